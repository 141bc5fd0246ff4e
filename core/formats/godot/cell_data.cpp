#include "core/formats/godot/cell_data.h"

#include <QtEndian>

#include "core/text/text.h"

namespace tilewave {

namespace {

// Every spelling stands for the same bytes: six little-endian 16-bit numbers a cell. A TileMapLayer
// has its version before them.
constexpr qsizetype bytesACell = 12;
constexpr qsizetype versionBytes = 2;

template <typename Number>
void appendLittleEndian(QByteArray& bytes, Number number) {
    bytes.resize(bytes.size() + qsizetype(sizeof(Number)));
    qToLittleEndian(number, bytes.end() - sizeof(Number));
}

QByteArray bytesIn(const GodotValue& data) {
    const CellSpelling spelling = spellingOf(data);
    if (spelling == CellSpelling::Base64) {
        const auto decoded = QByteArray::fromBase64Encoding(
            data.string().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded) data.reject(Text::tr("bytes in Base64"));
        return *decoded;
    }
    const bool isBytes = spelling == CellSpelling::Bytes;
    QByteArray bytes;
    for (const double number : data.numbers()) {
        if (number < (isBytes ? 0 : INT_MIN) || number > (isBytes ? UCHAR_MAX : UINT_MAX))
            data.reject(Text::tr("a list of numbers that fit its type"));
        isBytes ? appendLittleEndian(bytes, quint8(number))
                : appendLittleEndian(bytes, quint32(qint64(number)));
    }
    return bytes;
}

}  // namespace

CellSpelling spellingOf(const GodotValue& data) {
    if (!data.text.startsWith(u"PackedByteArray")) return CellSpelling::Integers;
    return data.arguments().startsWith(u'"') ? CellSpelling::Base64 : CellSpelling::Bytes;
}

std::vector<GodotCell> readGodotCells(const GodotValue& data) {
    const QByteArray bytes = bytesIn(data);
    const qsizetype first =
        spellingOf(data) == CellSpelling::Integers || bytes.isEmpty() ? 0 : versionBytes;
    const auto word = [&](qsizetype at) { return qFromLittleEndian<quint16>(bytes.data() + at); };
    if (first > 0 && bytes.size() >= first && word(0) != 0)
        throw InputError(data.place,
                         Text::tr("These cells are from a newer Godot, in format %1.").arg(word(0)),
                         Text::tr("Get a newer Tilewave."));
    if ((bytes.size() - first) % bytesACell != 0)
        data.reject(Text::tr("a whole number of cells, of 12 bytes each"));
    std::vector<GodotCell> cells;
    for (qsizetype at = first; at < bytes.size(); at += bytesACell)
        cells.push_back({{qint16(word(at)), qint16(word(at + 2))},
                         {word(at + 4), word(at + 6), word(at + 8), word(at + 10)}});
    return cells;
}

QString godotCellsText(const std::vector<GodotCell>& cells, CellSpelling spelling) {
    const bool isIntegers = spelling == CellSpelling::Integers;
    QByteArray bytes(isIntegers ? 0 : versionBytes, 0);
    for (const auto& [at, tile] : cells)
        for (const int number : {at.x, at.y, tile.source, tile.column, tile.row, tile.alternative})
            appendLittleEndian(bytes, quint16(number));
    if (spelling == CellSpelling::Base64) return "PackedByteArray(\"" + bytes.toBase64() + "\")";
    QByteArray text = isIntegers ? "PackedInt32Array(" : "PackedByteArray(";
    for (qsizetype at = 0; at < bytes.size(); at += isIntegers ? 4 : 1)
        text.append(at > 0 ? ", " : "")
            .append(QByteArray::number(isIntegers
                                           ? qFromLittleEndian<qint32>(bytes.constData() + at)
                                           : quint8(bytes.at(at))));
    return text + ')';
}

}  // namespace tilewave
