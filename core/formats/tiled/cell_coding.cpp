#include "core/formats/tiled/cell_coding.h"

#include <QRegularExpression>
#include <QtEndian>

#include "core/files/size_limits.h"
#include "core/formats/tiled/compression.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// Calls `visit(whole, number)` for each cell of CSV text. Here a cell is nothing but its number.
template <typename Visit>
void forEachCsvWord(const QString& text, const Visit& visit) {
    const auto parts = [](QChar letter) { return letter == u',' || letter.isSpace(); };
    for (const QChar* at = text.begin();
         (at = std::find_if_not(at, text.end(), parts)) != text.end();) {
        const QChar* begin = std::exchange(at, std::find_if(at, text.end(), parts));
        visit(QStringView(begin, at), QStringView(begin, at));
    }
}

/// Calls `visit(whole, number)` for each <tile>. `whole` is the tag up to the end of its gid.
template <typename Visit>
void forEachTileTag(const QString& text, const Visit& visit) {
    static const QRegularExpression form(R"(<tile\b(?:\s+gid\s*=\s*["']([^"']*)["'])?)");
    for (const auto& match : form.globalMatch(text))
        visit(QStringView(text).sliced(match.capturedStart(), match.capturedLength()),
              match.capturedStart(1) < 0 ? QStringView(u"0") : match.capturedView(1));
}

QString tileTagOf(Gid gid) {
    return gid == 0 ? QStringLiteral("<tile") : QStringLiteral("<tile gid=\"%1\"").arg(gid);
}

}  // namespace

CellCoding::CellCoding(const Element& data) {
    const qsizetype encoding =
        QStringList{"", "csv", "base64"}.indexOf(data.value(u"encoding").trimmed());
    const qsizetype compression =
        QStringList{"", "zlib", "gzip", "zstd"}.indexOf(data.value(u"compression").trimmed());
    if (encoding < 0) data.reject(u"encoding", Text::tr("one of %1").arg("csv, base64"));
    kind_ = Kind(encoding);
    if (kind_ != Kind::Base64) return;
    if (compression < 0) data.reject(u"compression", Text::tr("one of %1").arg("zlib, gzip, zstd"));
    kind_ = Kind(encoding + compression);
}

std::vector<Gid> CellCoding::read(const Element& holder, std::size_t count,
                                  const QString& layer) const {
    const auto fail = [&](const QString& problem, qsizetype at = 0) {
        return InputError(
            {holder.place.file, holder.place.line + holder.text.left(at).count(u'\n')},
            Text::tr("The layer \"%1\" is damaged: %2.").arg(layer, problem),
            Text::tr("Go back to a copy of the map that Tiled opens."));
    };
    const QString tooMany = Text::tr("it has more than its %1 cells").arg(Text::count(count));
    std::vector<Gid> gids;
    const auto add = [&](QStringView whole, QStringView word) {
        bool isNumber = false;
        gids.push_back(word.toUInt(&isNumber));
        if (!isNumber || gids.size() > count)
            throw fail(
                isNumber ? tooMany : Text::tr("\"%1\" is not a tile's number").arg(word.left(20)),
                whole.data() - holder.text.data());
    };
    if (kind_ == Kind::Elements) forEachTileTag(holder.text, add);
    if (kind_ == Kind::Csv) forEachCsvWord(holder.text, add);
    if (kind_ >= Kind::Base64) {
        std::optional<QByteArray> bytes = QByteArray::fromBase64(holder.text.toLatin1());
        const auto room = qsizetype(count) * qsizetype(sizeof(Gid));
        if (kind_ != Kind::Base64)
            bytes = (kind_ == Kind::Zstd ? inflateZstd : inflateZlib)(*bytes, room + 1);
        if (!bytes) throw fail(Text::tr("its data cannot be decompressed"));
        if (bytes->size() > room) throw fail(tooMany);
        gids.resize(bytes->size() / sizeof(Gid));
        if (!gids.empty())
            qFromLittleEndian<Gid>(bytes->constData(), qsizetype(gids.size()), gids.data());
    }
    if (gids.size() != count)
        throw fail(Text::tr("it has only %1 of its %2 cells")
                       .arg(Text::count(gids.size()), Text::count(count)));
    return gids;
}

QString CellCoding::rewrite(const Element& holder, std::span<const Gid> gids) const {
    const QString& old = holder.text;
    QString text;
    const QChar* copied = old.begin();
    const auto replace = [&](QStringView part, const QString& other) {
        text.append(QStringView(std::exchange(copied, part.end()), part.begin())).append(other);
    };
    auto next = gids.begin();
    const auto update = [&](QStringView whole, QStringView word) {
        const Gid gid = *next++;
        if (word.toUInt() != gid)
            replace(whole, kind_ == Kind::Csv ? QString::number(gid) : tileTagOf(gid));
    };
    if (kind_ == Kind::Elements) forEachTileTag(old, update);
    if (kind_ == Kind::Csv) forEachCsvWord(old, update);
    if (kind_ >= Kind::Base64) replace(QStringView(old).trimmed(), packed(gids));
    return text.append(QStringView(copied, old.end()));
}

void CellCoding::write(Element& holder, std::span<const Gid> gids, int width) const {
    QString cells = "\n";
    if (kind_ >= Kind::Base64) cells += packed(gids);
    for (std::size_t i = 0; i < gids.size() && kind_ < Kind::Base64; ++i) {
        if (i > 0 && kind_ == Kind::Csv) cells += u',';
        if (i > 0 && i % width == 0) cells += u'\n';
        cells += kind_ == Kind::Csv ? QString::number(gids[i]) : tileTagOf(gids[i]) + "/>";
    }
    holder.text = cells += u'\n';
    holder.hasRawText = true;
    holder.isList = kind_ == Kind::Csv;
}

QString CellCoding::packed(std::span<const Gid> gids) const {
    QByteArray bytes(qsizetype(gids.size_bytes()), 0);
    qToLittleEndian<Gid>(gids.data(), qsizetype(gids.size()), bytes.data());
    if (kind_ == Kind::Zstd) bytes = deflateZstd(bytes);
    if (kind_ == Kind::Zlib || kind_ == Kind::Gzip) bytes = deflateZlib(bytes, kind_ == Kind::Gzip);
    return QString::fromLatin1(bytes.toBase64());
}

QRect cellRectOf(const Element& element, QSize usual) {
    constexpr int farthestCell = 1 << 28;
    return {element.integer(u"x", -farthestCell, farthestCell, 0),
            element.integer(u"y", -farthestCell, farthestCell, 0),
            element.integer(u"width", 1, maxSide, usual.width()),
            element.integer(u"height", 1, maxSide, usual.height())};
}

}  // namespace tilewave
