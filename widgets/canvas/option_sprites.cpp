#include "widgets/canvas/option_sprites.h"

#include "core/render/cell_pictures.h"

namespace tilewave {

void OptionSprites::setTiles(const Model& model, const TileArt& art) {
    sprites_.clear();
    barColours_.clear();
    digits_ = int(QString::number(model.rules.stateCount()).size());
    if (!optionsAreBits(model)) return;
    for (std::size_t i = 0; i < model.tiles.size(); ++i) barColours_ << art.colour(tileAt(i));
}

const QPixmap& OptionSprites::sprite(Options options, int pixels) {
    const std::pair key(options, pixels);
    if (const QPixmap* known = sprites_.object(key)) return *known;
    const QImage picture = barColours_.isEmpty()
                               ? lettered(openCell(pixels), QString::number(options), digits_)
                               : barsCell(barColours_, options, pixels);
    sprites_.insert(key, new QPixmap(QPixmap::fromImage(picture)), picture.sizeInBytes());
    return *sprites_.object(key);
}

}  // namespace tilewave
