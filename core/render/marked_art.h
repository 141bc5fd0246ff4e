// Art with two more tiles after its own: Error, for a cell with no option, and Unknown, for one
// that is still open.
#pragma once

#include <memory>

#include "core/render/cell_pictures.h"

namespace tilewave {

class MarkedArt final : public TileArt {
public:
    MarkedArt(std::shared_ptr<const TileArt> plain, std::size_t tileCount)
        : error(tileAt(tileCount)), unknown(tileAt(tileCount + 1)), plain_(std::move(plain)) {}

    int tileSize() const override { return plain_->tileSize(); }

    QImage draw(TileId tile, Look look, int pixels) const override {
        if (tile < error) return plain_->draw(tile, look, pixels);
        if (const QImage own = plain_->markFor(tile == error); !own.isNull())
            return own.scaled(pixels, pixels).convertToFormat(QImage::Format_ARGB32);
        return (tile == error ? errorCell(pixels) : openCell(pixels))
            .convertToFormat(QImage::Format_ARGB32);
    }

    double aspect() const override { return plain_->palette() != nullptr ? 1 : plain_->aspect(); }
    QImage drawShaped(TileId tile, Look look, QSize box) const override {
        return tile < error ? plain_->drawShaped(tile, look, box) : QImage();
    }

    QRgb colour(TileId tile) const override {
        return tile < error ? plain_->colour(tile) : draw(tile, 0, 1).pixel(0, 0);
    }

    const TileId error;
    const TileId unknown;

private:
    std::shared_ptr<const TileArt> plain_;
};

}  // namespace tilewave
