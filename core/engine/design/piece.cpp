#include "core/engine/design/piece.h"

#include "core/engine/rules/orientation.h"

namespace tilewave {

Piece turned(Piece piece, int turns) {
    for (; turns > 0; --turns) {
        const int width = piece.size.width;
        for (PlacedTile& tile : piece.tiles) {
            tile.at = {tile.at.y, width - 1 - tile.at.x};
            tile.variant = compose(tile.variant, 1);
        }
        for (PlacedObject& object : piece.objects)
            object.at = {object.at.y, width * objectUnits - object.at.x};
        if (piece.door) piece.door = Point{piece.door->y, width - 1 - piece.door->x};
        std::swap(piece.size.width, piece.size.height);
    }
    return piece;
}

}  // namespace tilewave
