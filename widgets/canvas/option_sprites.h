// Pictures of undecided cells: a small bar for each tile that is still possible or, if the model
// has many tiles, a count of the options.
#pragma once

#include <QCache>
#include <QPixmap>

#include "core/render/art/tile_art.h"
#include "widgets/session/solve_snapshot.h"

namespace tilewave {

class OptionSprites {
public:
    void setTiles(const Model& model, const TileArt& art);

    /// The fewest logical pixels a cell at which a picture can be made out.
    int smallestUseful() const { return barColours_.isEmpty() ? 14 : 9; }

    const QPixmap& sprite(Options options, int pixels);

private:
    QList<QRgb> barColours_;  // empty when counts are shown
    int digits_ = 1;
    QCache<std::pair<Options, int>, QPixmap> sprites_{qsizetype(64) << 20U};
};

}  // namespace tilewave
