#include "core/formats/godot/resource_file.h"

#include <cmath>

#include "core/text/text.h"

namespace tilewave {

namespace {

constexpr int oldestGodotFormat = 3;
constexpr int newestGodotFormat = 4;

class SectionParser {
public:
    SectionParser(const QString& text, const QString& path, Job& job)
        : text_(text), path_(path), job_(job) {}

    std::vector<GodotSection> sections() {
        std::vector<GodotSection> found;
        if (!text_.sliced(skipSpace()).startsWith(u"[gd_"))
            throw InputError({path_},
                             Text::tr("This is not a scene or a resource in Godot's text format."),
                             Text::tr("Save it from Godot 4 as .tscn or .tres."));
        while (skipSpace() < text_.size()) {
            job_.report(at_, text_.size());
            if (text_[at_] == u'[')
                found.push_back(header());
            else
                found.back().values.push_back(assignment(false));
            found.back().span.end = at_;
        }
        return found;
    }

private:
    [[noreturn]] void fail(qint64 line, const QString& problem) const {
        throw InputError(
            {path_, line}, problem,
            Text::tr("Correct it in a text editor, or restore the file from a backup."));
    }

    void advance() { line_ += int(text_[at_++] == u'\n'); }

    /// Skips comments too, and returns the position reached.
    qsizetype skipSpace() {
        for (bool isComment = false; at_ < text_.size(); advance()) {
            isComment = text_[at_] == u';' || (isComment && text_[at_] != u'\n');
            if (!isComment && !text_[at_].isSpace()) break;
        }
        return at_;
    }

    GodotSection header() {
        GodotSection section{.tag = {}, .span = {at_++}, .place = {path_, line_}};
        while (at_ < text_.size() && (text_[at_].isLetterOrNumber() || text_[at_] == u'_'))
            section.tag += text_[at_++];
        while (skipSpace() < text_.size() && text_[at_] != u']')
            section.attributes.push_back(assignment(true));
        if (at_++ == text_.size())
            fail(section.place.line,
                 Text::tr("The section that starts here has no closing bracket."));
        return section;
    }

    GodotValue assignment(bool isInHeader) {
        GodotValue value{{}, {}, {}, at_, {path_, line_}};
        if (text_[at_] == u'"') skipString();
        while (at_ < text_.size() && text_[at_] != u'=' && text_[at_] != u'\n') ++at_;
        if (at_ == text_.size() || text_[at_] != u'=')
            fail(line_, Text::tr("This line should be a key, \"=\" and a value."));
        value.key = text_.sliced(value.keyBegin, at_ - value.keyBegin).trimmed().toString();
        for (++at_; at_ < text_.size() && (text_[at_] == u' ' || text_[at_] == u'\t');) ++at_;
        value.span.begin = at_;
        skipValue(isInHeader);
        value.span.end = at_;
        value.text = text_.sliced(value.span.begin, at_ - value.span.begin).toString();
        if (value.text.isEmpty())
            fail(line_, Text::tr("This line should be a key, \"=\" and a value."));
        return value;
    }

    /// Goes to the first white space outside all brackets and strings.
    void skipValue(bool isInHeader) {
        const qint64 first = line_;
        qsizetype depth = 0;
        while (at_ < text_.size()) {
            const QChar letter = text_[at_];
            if (depth == 0 &&
                (letter.isSpace() || letter == u';' || (isInHeader && letter == u']')))
                return;
            depth += int(letter == u'(' || letter == u'[' || letter == u'{') -
                     int(letter == u')' || letter == u']' || letter == u'}');
            if (depth < 0) break;
            letter == u'"' ? skipString() : advance();
        }
        if (depth != 0)
            fail(first, Text::tr("The brackets of the value that starts here do not match."));
    }

    void skipString() {
        const qint64 first = line_;
        for (++at_; at_ < text_.size() && text_[at_] != u'"'; advance())
            if (text_[at_] == u'\\' && at_ + 1 < text_.size()) ++at_;
        if (at_++ == text_.size()) fail(first, Text::tr("The string that starts here has no end."));
    }

    QStringView text_;
    const QString& path_;
    Job& job_;
    qsizetype at_ = 0;
    qint64 line_ = 1;
};

const GodotValue* valueWithKey(const std::vector<GodotValue>& values, QStringView key) {
    const auto found = std::ranges::find(values, key, &GodotValue::key);
    return found == values.end() ? nullptr : &*found;
}

}  // namespace

QString GodotValue::string() const {
    const qsizetype first = text.indexOf(u'"');
    if (first < 0) return text;
    QString plain;
    for (qsizetype i = first + 1; i < text.size() && text[i] != u'"'; ++i) {
        const bool isEscaped = text[i] == u'\\';
        i += qsizetype(isEscaped);
        if (!isEscaped || i == text.size() || !QStringView(u"ntru").contains(text[i])) {
            plain += text.mid(i, 1);
        } else if (text[i] == u'u') {
            plain += QChar(text.mid(i + 1, 4).toUShort(nullptr, 16));
            i += 4;
        } else {
            plain += QStringView(u"\n\t\r")[QStringView(u"ntr").indexOf(text[i])];
        }
    }
    return plain;
}

QStringView GodotValue::arguments() const {
    const qsizetype open = text.indexOf(u'(');
    if (open < 0 || !text.endsWith(u')'))
        reject(Text::tr("a type's name, and its values in brackets"));
    return QStringView(text).sliced(open + 1).chopped(1).trimmed();
}

std::vector<double> GodotValue::numbers() const {
    std::vector<double> found;
    for (const QStringView word : arguments().tokenize(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        found.push_back(word.trimmed().toDouble(&isNumber));
        if (!isNumber || !std::isfinite(found.back())) reject(Text::tr("a list of numbers"));
    }
    return found;
}

double GodotValue::number(double least, double most) const {
    bool isNumber = false;
    const double found = text.toDouble(&isNumber);
    if (!isNumber || std::isnan(found) || found < least || found > most)
        reject(Text::tr("a number from %1 to %2").arg(least).arg(most));
    return found;
}

int GodotValue::integer(int least, int most) const {
    return int(number(least, most));
}

QPointF GodotValue::pair(double least, double most) const {
    const std::vector<double> found = numbers();
    if (found.size() != 2 || std::ranges::min(found) < least || std::ranges::max(found) > most)
        reject(Text::tr("two numbers from %1 to %2").arg(least).arg(most));
    return {found[0], found[1]};
}

QColor GodotValue::colour() const {
    const std::vector<double> parts = numbers();
    if (parts.size() != 4) reject(Text::tr("a colour such as Color(1, 0.5, 0, 1)"));
    // Godot allows colours that are brighter than white.
    const auto part = [&](std::size_t i) { return float(std::clamp(parts[i], 0.0, 1.0)); };
    return QColor::fromRgbF(part(0), part(1), part(2), part(3));
}

void GodotValue::reject(const QString& expected) const {
    throw InputError(place, Text::tr("The value of \"%1\" is wrong.").arg(key),
                     Text::tr("It should be %1.").arg(expected));
}

const GodotValue* GodotSection::findAttribute(QStringView key) const {
    return valueWithKey(attributes, key);
}

const GodotValue* GodotSection::find(QStringView key) const {
    return valueWithKey(values, key);
}

QString GodotSection::attribute(QStringView key) const {
    return findAttribute(key) != nullptr ? findAttribute(key)->string() : QString();
}

QString GodotSection::string(QStringView key) const {
    return find(key) != nullptr ? find(key)->string() : QString();
}

bool GodotSection::flag(QStringView key, bool usual) const {
    return find(key) != nullptr ? find(key)->text == u"true" : usual;
}

int GodotSection::integer(QStringView key, int least, int most, int usual) const {
    return find(key) != nullptr ? find(key)->integer(least, most) : usual;
}

QPointF GodotSection::pair(QStringView key, double least, double most, QPointF usual) const {
    return find(key) != nullptr ? find(key)->pair(least, most) : usual;
}

QColor GodotSection::colour(QStringView key) const {
    return find(key) != nullptr ? find(key)->colour() : QColor(Qt::white);
}

ResourceFile::ResourceFile(QString path, const QByteArray& bytes, Job& job)
    : SplicedText(path, bytes),
      path_(std::move(path)),
      sections_(SectionParser(text(), path_, job).sections()) {
    const GodotValue* given = header().findAttribute(u"format");
    const int format = given != nullptr ? given->integer(0, INT_MAX) : oldestGodotFormat;
    if (format < oldestGodotFormat)
        throw InputError(header().place, Text::tr("This file is from Godot 3 or earlier."),
                         Text::tr("Open the project in Godot 4, and save it there."));
    if (format > newestGodotFormat)
        throw InputError(header().place,
                         Text::tr("This file is from a newer Godot, in format %1.").arg(format),
                         Text::tr("Get a newer Tilewave."));
}

const GodotSection* ResourceFile::find(QStringView tag, const QString& id) const {
    const auto found = std::ranges::find_if(sections_, [&](const GodotSection& section) {
        return section.tag == tag && section.attribute(u"id") == id;
    });
    return found == sections_.end() ? nullptr : &*found;
}

Splice ResourceFile::setting(const GodotSection& section, const QString& key,
                             const QString& value) const {
    if (const GodotValue* old = section.find(key))
        return {value.isEmpty() ? Span{spaceBefore(old->keyBegin).begin, old->span.end} : old->span,
                value};
    return {{section.span.end, section.span.end},
            value.isEmpty() ? value : withOwnNewlines(u'\n' + key + " = " + value)};
}

Splice ResourceFile::addingAfter(const GodotSection& section, const QString& paragraph) const {
    return {{section.span.end, section.span.end}, withOwnNewlines("\n\n" + paragraph)};
}

QString godotString(QString text) {
    return u'"' +
           text.replace(u'\\', "\\\\")
               .replace(u'"', "\\\"")
               .replace(u'\n', "\\n")
               .replace(u'\r', "\\r") +
           u'"';
}

QString godotNumber(double number) {
    constexpr int digits = 9;
    return QString::number(number, 'g', digits);
}

QString godotVector(QPointF vector) {
    return "Vector2(" + godotNumber(vector.x()) + ", " + godotNumber(vector.y()) + u')';
}

QString godotVector(QPoint vector) {
    return QString::asprintf("Vector2i(%d, %d)", vector.x(), vector.y());
}

QString godotColour(const QColor& colour) {
    return QString::asprintf("Color(%.4g, %.4g, %.4g, %.4g)", colour.redF(), colour.greenF(),
                             colour.blueF(), colour.alphaF());
}

}  // namespace tilewave
