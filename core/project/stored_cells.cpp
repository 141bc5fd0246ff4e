#include "core/project/stored_cells.h"

#include "core/files/size_limits.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

std::string wordOf(TileId tile) {
    return tile == TileId::None ? "-" : std::to_string(index(tile));
}

std::string wordOf(Pin pin) {
    return wordOf(pin.tile) + (pin.anyVariant ? "?" : "");
}

std::string wordOf(Shore shore) {
    return {"-.#"[static_cast<int>(shore)]};
}

std::string wordOf(bool isLand) {
    return wordOf(isLand ? Shore::Land : Shore::Water);
}

/// A number that is counted from 1, and is written from 0.
std::string wordOf(std::uint32_t number) {
    return number == 0 ? "-" : std::to_string(number - 1);
}

bool parse(QStringView word, std::size_t tileCount, std::uint32_t& number) {
    bool isNumber = false;
    const uint written = word.toUInt(&isNumber);
    number = isNumber ? written + 1 : 0;
    return isNumber ? written < tileCount : word == u"-";
}

bool parse(QStringView word, std::size_t tileCount, TileId& tile) {
    bool isNumber = false;
    const uint number = word.toUInt(&isNumber);
    tile = isNumber ? tileAt(number) : TileId::None;
    return isNumber ? number < tileCount : word == u"-";
}

bool parse(QStringView word, std::size_t tileCount, Pin& pin) {
    pin.anyVariant = word.endsWith(u'?');
    return parse(word.chopped(int(pin.anyVariant)), tileCount, pin.tile) &&
           (pin || !pin.anyVariant);
}

bool parse(QStringView word, std::size_t /*tileCount*/, Shore& shore) {
    shore = word == u"#" ? Shore::Land : word == u"." ? Shore::Water : Shore::Any;
    return shore != Shore::Any || word == u"-";
}

bool parse(QStringView word, std::size_t /*tileCount*/, bool& isLand) {
    isLand = word == u"#";
    return isLand || word == u".";
}

template <typename Value, Value Blank>
void readRow(const JsonField& row, Point start, ChunkedGrid<Value, Blank>& cells,
             std::size_t tileCount) {
    const int width = cells.extent().width;
    const QString text = row.text();
    int x = 0;
    for (const QStringView run : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        const qsizetype star = run.indexOf(u'*');
        const int count = star < 0 ? 1 : run.sliced(star + 1).toInt();
        Value value{};
        if (count < 1 || !parse(star < 0 ? run : run.first(star), tileCount, value))
            row.reject(Text::tr("a row of known values, and \"%1\" is not one").arg(run.left(20)));
        if (count > width - x) row.reject(Text::tr("a row of %1 cells").arg(width));
        for (int i = 0; i < count && value != Blank; ++i) cells.set(start + Point{x + i}, value);
        x += count;
    }
    if (x != width) row.reject(Text::tr("a row of %1 cells").arg(width));
}

}  // namespace

template <typename Value, Value Blank>
void writeCells(OutputFile& file, const ChunkedGrid<Value, Blank>& cells, Job& job) {
    if (!cells.hasCells()) return file.write("null");
    const Extent size = cells.extent();
    file.write(R"({"width": )" + std::to_string(size.width) + R"(, "height": )" +
               std::to_string(size.height) +
               (size.depth > 1 ? R"(, "depth": )" + std::to_string(size.depth) : "") +
               R"(, "rows": [)");
    for (int row = 0, rows = size.height * size.depth; row < rows; ++row) {
        job.report(row, rows);
        const int y = row % size.height;
        const int z = row / size.height;
        std::string text = row == 0 ? "\n  \"" : ",\n  \"";
        for (int x = 0, end = 0; x < size.width; x = end) {
            const Value value = cells.at({x, y, z});
            while (end < size.width && cells.at({end, y, z}) == value) ++end;
            text += wordOf(value);
            if (end - x > 1) text.append("*").append(std::to_string(end - x));
            text += end < size.width ? ' ' : '"';
        }
        file.write(text);
    }
    file.write("]}");
}

template <typename Value, Value Blank>
void readCells(const JsonField& field, ChunkedGrid<Value, Blank>& cells, std::size_t tileCount,
               Job& job) {
    if (field.equals(QJsonValue::Null)) return void(cells = {});
    const Extent size = readSize(field);
    cells = ChunkedGrid<Value, Blank>(size);
    const int rows = size.height * size.depth;
    int number = 0;
    for (const JsonField& row : field[u"rows"].items(rows)) {
        job.report(number, rows);
        readRow(row, {0, number % size.height, number / size.height}, cells, tileCount);
        ++number;
    }
}

template void writeCells(OutputFile&, const TileCells&, Job&);
template void writeCells(OutputFile&, const ChunkedGrid<Pin>&, Job&);
template void writeCells(OutputFile&, const ChunkedGrid<Shore>&, Job&);
template void writeCells(OutputFile&, const Region&, Job&);
template void writeCells(OutputFile&, const ChunkedGrid<std::uint32_t>&, Job&);
template void readCells(const JsonField&, TileCells&, std::size_t, Job&);
template void readCells(const JsonField&, ChunkedGrid<Pin>&, std::size_t, Job&);
template void readCells(const JsonField&, ChunkedGrid<Shore>&, std::size_t, Job&);
template void readCells(const JsonField&, Region&, std::size_t, Job&);
template void readCells(const JsonField&, ChunkedGrid<std::uint32_t>&, std::size_t, Job&);

}  // namespace tilewave
