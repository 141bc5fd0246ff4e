#include "core/render/art/swapped_art.h"

#include <QPainter>
#include <QPainterPath>

#include "core/files/input_file.h"

namespace tilewave {

SwappedArt::SwappedArt(std::shared_ptr<const TileArt> own, const std::vector<Tile>& tiles,
                       const QMap<QString, QString>& paths)
    : own_(std::move(own)), swapped_(tiles.size()) {
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const QString path = paths.value(QString::fromStdString(tiles[i].name));
        if (path.isEmpty()) continue;
        tileSize_ =
            std::max(tileSize_, swapped_[i]
                                    .emplace(std::vector{oriented(
                                        readTilePicture(path, 0, tiles.size()), tiles[i].variant)})
                                    .tileSize());
    }
    if (!std::ranges::all_of(swapped_, [](const auto& art) { return art.has_value(); }))
        tileSize_ = std::max(tileSize_, own_->tileSize());
}

QImage SwappedArt::draw(TileId tile, Look look, int pixels) const {
    const std::optional<PictureArt>& art = swapped_[index(tile)];
    return art ? art->draw(tileAt(0), 0, pixels) : own_->draw(tile, look, pixels);
}

void SwappedArt::decorate(QPainter& painter, TileId tile, Look look) const {
    const std::optional<PictureArt>& art = swapped_[index(tile)];
    if (!art) return own_->decorate(painter, tile, look);
    // At a smooth border the painter is scaled down, and the picture's corners are rounded off.
    if (painter.transform().isTranslating() && painter.transform().dx() != 0) {
        QPainterPath rounded;
        rounded.addRoundedRect(QRectF(0, 0, 1, 1), 0.35, 0.35);
        painter.setClipPath(rounded);
    }
    painter.drawImage(QRectF(0, 0, 1, 1), art->draw(tileAt(0), 0, art->tileSize()));
}

QRgb SwappedArt::colour(TileId tile) const {
    const std::optional<PictureArt>& art = swapped_[index(tile)];
    return art ? art->colour(tileAt(0)) : own_->colour(tile);
}

}  // namespace tilewave
