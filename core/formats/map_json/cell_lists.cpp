#include "core/formats/map_json/cell_lists.h"

#include <charconv>

namespace tilewave {
namespace {

const char* afterSpaces(const char* at, const char* end) {
    return std::find_if(at, end,
                        [](char c) { return c != ' ' && c != '\n' && c != '\r' && c != '\t'; });
}

/// `at` follows the opening quote.
const char* afterString(const char* at, const char* end) {
    while (at != end) {
        const char c = *at++;
        if (c == '"') break;
        if (c == '\\' && at != end) ++at;
    }
    return at;
}

/// The value that follows a key, if it is nested lists of whole numbers, or else nothing.
QByteArrayView numberListsAfter(const char* at, const char* end) {
    at = afterSpaces(at, end);
    if (at == end || *at != ':') return {};
    const char* const first = afterSpaces(at + 1, end);
    if (first == end || *first != '[') return {};
    qsizetype depth = 0;
    for (at = first; at != end; ++at) {
        const char c = *at;
        if (c == '[')
            ++depth;
        else if (c == ']' && --depth == 0)
            return {first, at + 1};
        else if ((c < '0' || c > '9') && c != ',' && c != ']' && c != '-' &&
                 afterSpaces(at, at + 1) == at)
            break;
    }
    return {};
}

class CellListReader {
public:
    CellListReader(QByteArrayView text, std::size_t tileCount, TileMap& map)
        : at_(text.begin()),
          end_(text.end()),
          tileCount_(int(tileCount)),
          next_(map.values().data()) {}

    /// `lengths` has that of the outermost list first.
    bool readList(std::span<const int> lengths) {
        for (int i = 0; i < lengths.front(); ++i)
            if (!take(i == 0 ? '[' : ',') ||
                !(lengths.size() > 1 ? readList(lengths.subspan(1)) : readCell()))
                return false;
        return take(']');
    }

private:
    bool take(char mark) {
        at_ = afterSpaces(at_, end_);
        if (at_ == end_) return false;
        return *at_++ == mark;
    }

    bool readCell() {
        int tile = 0;
        const auto [after, error] = std::from_chars(afterSpaces(at_, end_), end_, tile);
        at_ = after;
        *next_++ = tile < 0 ? TileId::None : tileAt(tile);
        return error == std::errc() && tile >= -1 && tile < tileCount_;
    }

    const char* at_;
    const char* end_;
    int tileCount_;
    TileId* next_;
};

}  // namespace

SplitJson splitOffCells(QByteArrayView text) {
    SplitJson split;
    qsizetype depth = 0;
    const char* kept = text.begin();
    for (const char* at = kept; at != text.end();) {
        const char* const start = at++;
        depth += int(*start == '{') - int(*start == '}');
        if (*start != '"') continue;
        at = afterString(at, text.end());
        const std::string_view key(start, at);
        if (key != R"("cells")" && key != R"("bits4")" && key != R"("bits8")") continue;
        const QByteArrayView lists = numberListsAfter(at, text.end());
        if (lists.isEmpty()) continue;
        split.rest.append(QByteArrayView(kept, lists.begin()))
            .append("null")
            .append(lists.count('\n'), '\n');
        kept = at = lists.end();
        if (depth == 1 && key == R"("cells")") split.cells = lists;
    }
    split.rest.append(QByteArrayView(kept, text.end()));
    return split;
}

bool readCellLists(QByteArrayView text, std::size_t tileCount, TileMap& map) {
    const std::array lengths = {map.extent().depth, map.height(), map.width()};
    return CellListReader(text, tileCount, map)
        .readList(std::span(lengths).last(lengths[0] > 1 ? 3 : 2));
}

}  // namespace tilewave
