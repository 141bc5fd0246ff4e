#include "core/engine/design/piece.h"

#include <algorithm>
#include <climits>

#include "core/engine/rules/orientation.h"

namespace tilewave {

Piece turned(Piece piece, int turns, CellShape shape) {
    const auto turn = [&](Point step) { return oriented(step, turns, shape); };
    Point first{INT_MAX, INT_MAX};
    Point last{INT_MIN, INT_MIN};
    forEachPoint({2, 2}, [&](Point far) {
        const Point corner =
            turn({far.x * (piece.size.width - 1), far.y * (piece.size.height - 1)});
        first = {std::min(first.x, corner.x), std::min(first.y, corner.y)};
        last = {std::max(last.x, corner.x), std::max(last.y, corner.y)};
    });
    piece.size = {last.x - first.x + 1, last.y - first.y + 1};
    for (PlacedTile& tile : piece.tiles) {
        tile.at = turn(tile.at) - first;
        tile.variant = compose(tile.variant, turns, shape);
    }
    const Point middle{objectUnits / 2, objectUnits / 2};
    for (PlacedObject& object : piece.objects)
        object.at =
            turn(object.at - middle) + middle - Point{first.x * objectUnits, first.y * objectUnits};
    if (piece.door) piece.door = turn(*piece.door) - first;
    return piece;
}

}  // namespace tilewave
