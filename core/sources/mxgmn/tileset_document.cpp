#include "core/sources/mxgmn/tileset_document.h"

#include <cmath>

#include <QHash>
#include <QXmlStreamReader>

#include "core/files/input_file.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr qint64 maxXmlBytes = qint64(64) << 20U;

/// A tile's name where it is used. It is looked up last, as the sections may come in any order.
struct Mention {
    QString text;
    qint64 line = 0;
};

class Parser {
public:
    explicit Parser(const QString& path)
        : path_(path), file_(openInput(path, maxXmlBytes)), xml_(file_.get()) {}

    TilesetDocument parse() {
        if (xml_.readNextStartElement()) readSet();
        while (!xml_.atEnd()) xml_.readNext();
        if (xml_.hasError())
            throw InputError(here(),
                             Text::tr("The XML is malformed at column %1: %2")
                                 .arg(QString::number(xml_.columnNumber() + 1), xml_.errorString()),
                             Text::tr("Correct it in a text editor, and save it as UTF-8."));
        if (document_.tiles.empty())
            throw InputError({path_}, Text::tr("The tileset has no tiles."),
                             Text::tr("List them as <tile name=\"...\"/> inside <tiles>."));
        resolveMentions();
        return std::move(document_);
    }

private:
    Place here() const { return {path_, xml_.lineNumber()}; }

    QString optional(QStringView attribute) const {
        return xml_.attributes().value(attribute.toString()).trimmed().toString();
    }

    Mention required(QStringView attribute) const {
        const QString value = optional(attribute);
        if (value.isEmpty())
            throw InputError(here(),
                             Text::tr("This <%1> has no \"%2\".").arg(xml_.name(), attribute),
                             Text::tr("Add that attribute."));
        return {value, xml_.lineNumber()};
    }

    /// Calls `read` at each child of that name. It must leave the reader at the child's end.
    template <typename Read>
    void forEachChild(QStringView name, const Read& read) {
        while (xml_.readNextStartElement()) {
            if (xml_.name() == name)
                read();
            else
                xml_.skipCurrentElement();
        }
    }

    void readSet() {
        if (xml_.name() != u"set")
            throw InputError(
                here(), Text::tr("This is not a tileset: it begins with <%1>.").arg(xml_.name()),
                Text::tr("Open a file whose root element is <set>."));
        document_.unique = optional(u"unique").compare(u"true", Qt::CaseInsensitive) == 0;
        while (xml_.readNextStartElement()) {
            if (xml_.name() == u"tiles")
                forEachChild(u"tile", [this] { readTile(); });
            else if (xml_.name() == u"neighbors")
                forEachChild(u"neighbor", [this] { readPair(); });
            else if (xml_.name() == u"subsets")
                forEachChild(u"subset", [this] { readSubset(); });
            else
                xml_.skipCurrentElement();
        }
    }

    void readTile() {
        const QString name = required(u"name").text;
        if (positions_.contains(name))
            throw InputError(here(), Text::tr("There is already a tile called \"%1\".").arg(name),
                             Text::tr("Rename or remove one of them."));
        positions_.insert(name, document_.tiles.size());
        document_.tiles.push_back({name.toStdString(), readSymmetry(), readWeight()});
        document_.tileLines.push_back(xml_.lineNumber());
        xml_.skipCurrentElement();
    }

    Symmetry readSymmetry() {
        const QString letter = optional(u"symmetry").toUpper();
        const QStringList letters = {"X", "I", "\\", "T", "L", "F"};
        if (letters.contains(letter)) return static_cast<Symmetry>(letters.indexOf(letter));
        if (!letter.isEmpty())
            document_.warnings << Text::tr(
                                      "%1: The symmetry \"%2\" is unknown, so it counts as X. "
                                      "The letters are X, I, \\, T, L and F.")
                                      .arg(here().text(), letter);
        return Symmetry::X;
    }

    double readWeight() const {
        const QString text = optional(u"weight");
        if (text.isEmpty()) return 1;
        bool isNumber = false;
        const double weight = text.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(weight) || weight < 0)
            throw InputError(
                here(), Text::tr("\"%1\" is not a weight.").arg(text),
                Text::tr("Write a number of 0 or more with a decimal point, such as 0.5."));
        return weight;
    }

    void readPair() {
        pairs_.push_back({required(u"left"), required(u"right")});
        xml_.skipCurrentElement();
    }

    void readSubset() {
        document_.subsets.push_back({required(u"name").text, xml_.lineNumber(), {}});
        std::vector<Mention>& members = members_.emplace_back();
        forEachChild(u"tile", [&] {
            members.push_back(required(u"name"));
            xml_.skipCurrentElement();
        });
    }

    std::size_t positionOf(const Mention& mention) const {
        const auto found = positions_.constFind(mention.text);
        if (found == positions_.cend())
            throw InputError({path_, mention.line},
                             Text::tr("There is no tile called \"%1\".").arg(mention.text),
                             Text::tr("Correct the name, or add the tile to <tiles>."));
        return *found;
    }

    /// "name" or "name k". A name may itself hold spaces and digits.
    PlacedTile placedTile(const Mention& mention) const {
        const qsizetype gap = mention.text.lastIndexOf(u' ');
        bool isNumber = false;
        const int variant = mention.text.mid(gap + 1).toInt(&isNumber);
        if (gap < 0 || !isNumber || positions_.contains(mention.text)) return {positionOf(mention)};
        if (variant < 0 || variant >= orientationCount)
            throw InputError({path_, mention.line},
                             Text::tr("\"%1\" names a variant that no tile has.").arg(mention.text),
                             Text::tr("Use a number from 0 to 7."));
        return {positionOf({mention.text.left(gap).trimmed(), mention.line}), variant};
    }

    void resolveMentions() {
        for (const auto& [left, right] : pairs_)
            document_.pairs.push_back({placedTile(left), placedTile(right)});
        for (std::size_t i = 0; i < members_.size(); ++i) {
            std::vector<bool>& includes = document_.subsets[i].includes;
            includes.resize(document_.tiles.size());
            for (const Mention& member : members_[i]) includes[positionOf(member)] = true;
        }
    }

    QString path_;
    std::unique_ptr<QFile> file_;
    QXmlStreamReader xml_;
    TilesetDocument document_;
    QHash<QString, std::size_t> positions_;
    std::vector<std::array<Mention, 2>> pairs_;
    std::vector<std::vector<Mention>> members_;  // by subset
};

}  // namespace

TilesetDocument readTilesetDocument(const QString& path) {
    return Parser(path).parse();
}

}  // namespace tilewave
