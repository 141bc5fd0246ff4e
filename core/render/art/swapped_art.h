// Art in which some tiles have the user's pictures instead of their own.
#pragma once

#include <memory>

#include <QMap>

#include "core/engine/rules/model.h"
#include "core/render/art/picture_art.h"

namespace tilewave {

class SwappedArt final : public TileArt {
public:
    /// `paths` maps tile names to pictures, which are turned for each variant. Throws InputError.
    SwappedArt(std::shared_ptr<const TileArt> own, const std::vector<Tile>& tiles,
               const QMap<QString, QString>& paths);

    int tileSize() const override { return tileSize_; }
    Look lookAt(const TileMap& map, Point cell) const override { return own_->lookAt(map, cell); }
    QImage draw(TileId tile, Look look, int pixels) const override;
    void decorate(QPainter& painter, TileId tile, Look look) const override;
    QRgb colour(TileId tile) const override;

private:
    std::shared_ptr<const TileArt> own_;
    std::vector<std::optional<PictureArt>> swapped_;
    int tileSize_ = 0;
};

}  // namespace tilewave
