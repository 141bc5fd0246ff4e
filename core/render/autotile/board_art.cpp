#include "core/render/autotile/board_art.h"

#include "core/render/art/cell_drawing.h"
#include "core/render/art/coast_art.h"

namespace tilewave {
namespace {

class SheetBoardArt final : public TileArt {
public:
    explicit SheetBoardArt(std::shared_ptr<const Autotiles> tiles) : tiles_(std::move(tiles)) {}

    int tileSize() const override { return tiles_->art->tileSize(); }
    bool seesNeighbours() const override { return true; }

    Look lookAt(const TileMap& map, Point cell) const override {
        return ringAt(cell, [&](Point point) { return isLandAt(map, point); });
    }

    QImage draw(TileId tile, Look look, int pixels) const override {
        const auto ring = Ring(look);
        return drawCell(blankCell(pixels, ground()), [&](QPainter& painter) {
            painter.resetTransform();
            const auto put = [&](TileId shown, int x, int y) {
                if (shown != TileId::None)
                    painter.drawImage(x, y, tiles_->art->draw(shown, 0, pixels));
            };
            if (tiles_->kind != MaskKind::Corners)
                return put(tile == waterTile ? tiles_->offLand() : tiles_->tileOf(ring), 0, 0);
            const auto isLand = [&](Point at) {
                return at == Point{} ? tile != waterTile : holds(ring, at);
            };
            for (const Point corner : {Point{-1, -1}, {0, -1}, {-1, 0}, {0, 0}})
                put(tiles_->tileOf(cornersAt(corner, isLand)), corner.x * pixels + pixels / 2,
                    corner.y * pixels + pixels / 2);
        });
    }

    QRgb colour(TileId tile) const override {
        const TileId shown =
            tile == waterTile ? tiles_->offLand() : tiles_->tileOf(sideBits | cornerBits);
        return shown == TileId::None ? ground() : tiles_->art->colour(shown);
    }

private:
    QRgb ground() const { return tiles_->hasWater ? brightWater : 0; }

    std::shared_ptr<const Autotiles> tiles_;
};

}  // namespace

std::shared_ptr<const TileArt> boardArtOf(std::shared_ptr<const Autotiles> tiles) {
    if (!tiles->sheet) return tiles->art;
    return std::make_shared<SheetBoardArt>(std::move(tiles));
}

TileMap boardOf(const Region& land) {
    TileMap board(land.extent(), waterTile);
    land.forEachSet([&](Point point, bool) { board.at(point) = landTile; });
    return board;
}

}  // namespace tilewave
