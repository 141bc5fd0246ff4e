#include "core/render/autotile/sheet_guess.h"

#include <numeric>

#include "core/files/input_error.h"
#include "core/render/autotile/sheet.h"

namespace tilewave {
namespace {

constexpr int smallestLikelyTile = 8;
constexpr int samplesASide = 32;

int difference(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
           std::abs(qBlue(a) - qBlue(b)) + std::abs(qAlpha(a) - qAlpha(b));
}

/// Whether a cell with ring `second` can stand one `step` east or south of one with ring `first`,
/// with land running from one into the other.
bool join(MaskKind kind, Ring first, Ring second, Point step) {
    const Point aside{step.y, step.x};
    const Point back = Point{} - step;
    if (kind != MaskKind::Corners && !(holds(first, step) && holds(second, back))) return false;
    return holds(first, step + aside) == holds(second, back + aside) &&
           holds(first, step - aside) == holds(second, back - aside);
}

double roughnessOf(const Autotiles& tiles, bool allPairs) {
    const int size = tiles.art->tileSize();
    std::vector<std::pair<Ring, QImage>> pictures;
    for (const unsigned mask : masksOf(tiles.kind))
        if (tiles.tileOfMask[mask] != TileId::None)
            pictures.emplace_back(ringOf(tiles.kind, mask),
                                  tiles.art->draw(tiles.tileOfMask[mask], 0, size));
    double sum = 0;
    double count = 0;
    for (const auto& [firstRing, first] : pictures) {
        for (const auto& [secondRing, second] : pictures) {
            const bool across = allPairs || join(tiles.kind, firstRing, secondRing, {1, 0});
            const bool down = allPairs || join(tiles.kind, firstRing, secondRing, {0, 1});
            for (int i = 0; i < size; i += size / samplesASide + 1) {
                if (across) sum += difference(first.pixel(size - 1, i), second.pixel(0, i));
                if (down) sum += difference(first.pixel(i, size - 1), second.pixel(i, 0));
                count += int(across) + int(down);
            }
        }
    }
    return sum / count / 4;
}

/// Scores a guess; lower is likelier. A guess that leaves much of the sheet unused scores worse.
double doubtOf(const QImage& sheet, const SheetRequest& request) {
    try {
        const Autotiles tiles = cutSheet(sheet, request);
        const double used = double(request.layout->size.cellCount()) * request.tileSize *
                            request.tileSize / sheet.width() / sheet.height();
        return (seamRoughness(tiles) + 1 + 2 * double(tiles.missingMasks.size())) / used;
    } catch (const InputError&) {
        return std::numeric_limits<double>::max();
    }
}

}  // namespace

int likelyTileSize(QSize sheet, const Layout& layout, Point origin) {
    const int common = std::gcd(sheet.width(), sheet.height());
    for (int size = common; size > 0; --size) {
        const int columns = sheet.width() / size - origin.x;
        const int rows = sheet.height() / size - origin.y;
        const bool hasRoom = layout.form == Layout::Form::Sequence
                                 ? columns > 0 && columns * rows >= int(layout.masks.size()) - 1
                                 : columns >= layout.size.width && rows >= layout.size.height;
        if (common % size == 0 && hasRoom) return size;
    }
    return 0;
}

double seamRoughness(const Autotiles& tiles) {
    return roughnessOf(tiles, false);
}

SheetRequest likelyRequest(const QImage& sheet, const QString& path, int tileSize) {
    SheetRequest best{path, &allLayouts().front(), tileSize == 0 ? 16 : tileSize};
    double leastDoubt = std::numeric_limits<double>::max();
    for (const Layout& layout : allLayouts()) {
        // Some tools put a column of plain ground before the block.
        for (const Point origin : {Point{0, 0}, Point{1, 0}}) {
            const SheetRequest request{
                path, &layout,
                tileSize == 0 ? likelyTileSize(sheet.size(), layout, origin) : tileSize, origin};
            if (request.tileSize < smallestLikelyTile) continue;
            if (const double doubt = doubtOf(sheet, request); doubt < leastDoubt) {
                leastDoubt = doubt;
                best = request;
            }
        }
    }
    return best;
}

bool joinsWell(const Autotiles& tiles) {
    return seamRoughness(tiles) <
           roughnessOf(tiles, true) * (tiles.art->tileSize() <= 48 ? 0.7 : 0.3);
}

}  // namespace tilewave
