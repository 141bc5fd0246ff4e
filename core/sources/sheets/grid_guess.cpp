#include "core/sources/sheets/grid_guess.h"

#include <cmath>

#include <QHash>

#include "core/files/pixels.h"
#include "core/render/autotile/sheet.h"
#include "core/render/autotile/sheet_guess.h"

namespace tilewave {
namespace {

constexpr int smallestTile = 6;
constexpr int largestTile = 256;
constexpr int widestLikelyGutter = 8;
constexpr std::int64_t notFlat = -1;

/// Statistics for each column of a picture, or for each row.
struct Lines {
    Lines(const QImage& picture, bool areColumns) {
        const int count = areColumns ? picture.width() : picture.height();
        const int length = areColumns ? picture.height() : picture.width();
        const std::span<const QRgb> pixels = pixelsOf(picture);
        const auto at = [&](int line, int i) {
            return pixels[areColumns ? i * count + line : line * length + i];
        };
        for (int line = 0; line < count; ++line) {
            bool isFlat = true;
            int changes = 0;
            for (int i = 0; i < length; ++i) {
                isFlat = isFlat && at(line, i) == at(line, 0);
                changes += int(line > 0 && at(line, i) != at(line - 1, i));
            }
            flat.push_back(isFlat ? std::int64_t(at(line, 0)) : notFlat);
            change.push_back(double(changes) / length);
        }
    }

    /// Whether the lines between and round the tiles all have that colour.
    bool haveGutters(const SheetCut& cut, std::int64_t colour) const {
        const int pitch = cut.tileSize + cut.spacing;
        const int tiles = (int(flat.size()) - cut.margin + cut.spacing) / pitch;
        const int rest = int(flat.size()) - cut.margin - tiles * pitch + cut.spacing;
        if (tiles < 1 || (rest != cut.margin && rest != cut.spacing && rest != 0)) return false;
        for (int line = 0; line < int(flat.size()); ++line)
            if ((line < cut.margin || (line - cut.margin) % pitch >= cut.tileSize) &&
                flat[line] != colour)
                return false;
        return true;
    }

    std::vector<std::int64_t> flat;  // the colour of a line that has only one
    std::vector<double> change;      // the share of its pixels that differ from the last line's
};

/// The grid with the smallest tiles whose gutters all have one colour, if there is one.
std::optional<SheetCut> cutWithGutters(const Lines& columns, const Lines& rows, SheetCut cut) {
    const int side = int(std::max(columns.flat.size(), rows.flat.size()));
    for (cut.tileSize = smallestTile; cut.tileSize <= std::min(largestTile, side / 2);
         ++cut.tileSize) {
        for (cut.spacing = widestLikelyGutter; cut.spacing > 0; --cut.spacing) {
            for (cut.margin = 0; cut.margin <= widestLikelyGutter; ++cut.margin) {
                const Lines& longer = columns.flat.size() >= rows.flat.size() ? columns : rows;
                const std::size_t first = cut.margin + cut.tileSize;
                const std::int64_t colour =
                    first < longer.flat.size() ? longer.flat[first] : notFlat;
                // The padding round sprites looks like gutters too. It is told by a pitch that is a
                // multiple of 8 when the tile size is not.
                const bool isSprites = cut.margin > 0 && (cut.tileSize + cut.spacing) % 8 == 0 &&
                                       cut.tileSize % 8 != 0;
                if (colour != notFlat && !isSprites && columns.haveGutters(cut, colour) &&
                    rows.haveGutters(cut, colour))
                    return cut;
            }
        }
    }
    return std::nullopt;
}

/// The share of the tiles' sides, `inset` pixels in, that another tile has too.
double repetitionAt(const QImage& picture, int size, int inset) {
    QHash<std::size_t, int> counts;
    int sides = 0;
    forEachPoint({std::min(picture.width() / size, 48), std::min(picture.height() / size, 48)},
                 [&](Point cell) {
                     for (const bool isColumn : {true, false}) {
                         for (const int depth : {inset, size - 1 - inset}) {
                             const QImage line = picture.copy(
                                 isColumn ? QRect(cell.x * size + depth, cell.y * size, 1, size)
                                          : QRect(cell.x * size, cell.y * size + depth, size, 1));
                             if (isTransparent(line)) continue;
                             ++counts[qHash(bytesOf(line), std::size_t(isColumn))];
                             ++sides;
                         }
                     }
                 });
    return sides == 0 ? 0 : 1 - double(counts.size()) / sides;
}

/// How much more, or less, the picture changes on the grid's lines than between them.
double contrastAt(const Lines& lines, int size) {
    std::array<double, 2> sums{};
    std::array<int, 2> counts{};
    for (int line = 1; line < int(lines.change.size()); ++line) {
        sums[int(line % size == 0)] += lines.change[line];
        ++counts[int(line % size == 0)];
    }
    return counts[1] == 0 ? 0 : std::abs(sums[1] / counts[1] - sums[0] / counts[0]);
}

/// Scores each size that divides the picture. Multiples of the true size look as good as it does,
/// so sizes that give few tiles score less.
int likeliestSize(const QImage& picture, const Lines& columns, const Lines& rows) {
    int best = std::min({16, picture.width(), picture.height()});
    double bestScore = -1;
    const auto opaque = double(
        std::ranges::count_if(pixelsOf(picture), [](QRgb pixel) { return qAlpha(pixel) > 0; }));
    for (int size = 8; size <= std::min({largestTile, picture.width(), picture.height()}); ++size) {
        if (picture.width() % size != 0 || picture.height() % size != 0) continue;
        const double tiles = opaque / size / size;
        if (tiles < 3) continue;
        const double habit = (size % 8 == 0 ? 0.2 : 0) + (size == 16 ? 0.1 : 0);
        const double score =
            (repetitionAt(picture, size, 0) - repetitionAt(picture, size, size * 3 / 8) +
             contrastAt(columns, size) + contrastAt(rows, size) + habit) *
            (1 - 2.0 / std::sqrt(tiles + 4));
        if (score > bestScore) std::tie(best, bestScore) = std::pair(size, score);
    }
    return best;
}

/// Guesses the colour key of an opaque picture: pure magenta, cyan or green, if much of the picture
/// has it.
std::optional<QRgb> likelyKey(const QImage& picture) {
    const std::span<const QRgb> pixels = pixelsOf(picture);
    if (std::ranges::any_of(pixels, [](QRgb pixel) { return qAlpha(pixel) < 255; }))
        return std::nullopt;
    for (const QRgb key : {0xffff00ff, 0xff00ffff, 0xff00ff00})
        if (std::size_t(std::ranges::count(pixels, key)) > pixels.size() / 50) return key;
    return std::nullopt;
}

}  // namespace

std::optional<SheetRequest> evidentLayout(const QImage& picture) {
    constexpr int largestBlock = 1024;
    if (std::max(picture.width(), picture.height()) > largestBlock || isTransparent(picture))
        return std::nullopt;
    const SheetRequest guess = likelyRequest(picture, {});
    if (guess.tileSize % 8 != 0 ||
        picture.size() !=
            QSize(guess.layout->size.width, guess.layout->size.height) * guess.tileSize)
        return std::nullopt;
    const Autotiles tiles = cutSheet(picture, guess);
    return joinsWell(tiles) && tiles.missingMasks.empty() ? std::optional(guess) : std::nullopt;
}

SheetCut likelyCut(const QImage& picture, const QString& path) {
    const Lines columns(picture, true);
    const Lines rows(picture, false);
    SheetCut cut{.path = path, .key = likelyKey(picture)};
    if (const std::optional<SheetCut> spaced = cutWithGutters(columns, rows, cut)) return *spaced;
    const std::optional<SheetRequest> layout = evidentLayout(picture);
    cut.tileSize = layout ? layout->tileSize : likeliestSize(picture, columns, rows);
    return cut;
}

}  // namespace tilewave
