// Draws the cells of a replay, for the classroom's screen and for its hand-outs.
#pragma once

#include <QCache>

#include "core/engine/map/footprint.h"
#include "core/engine/map/settings.h"
#include "core/engine/replay/inspection.h"
#include "core/render/art/tile_art.h"
#include "core/render/map_renderer.h"

namespace tilewave {

/// What an open cell shows.
enum class WaveView : std::uint8_t {
    Pictures,  // each of its candidates, or their count if they are too many
    Bars,      // a bar for each candidate, or their count if they are too many
    Counts,
    Blend,    // its candidates, mixed by weight
    Entropy,  // of its chances, as a disc's size and colour, and as a number
};

/// A board with no layers, which shows the map's floors side by side. Several floors are shown as
/// squares.
Drawing emptyBoardFor(const Settings& settings, const TileArt& art);

class WavePainter {
public:
    static constexpr std::size_t mostBars = 12;

    /// `size` is the map's. Views that write numbers need a QGuiApplication.
    WavePainter(std::shared_ptr<const Model> model, std::shared_ptr<const TileArt> art,
                const Problem& problem, Extent size, WaveView view, int cellPixels);

    int cellPixels() const { return pixels_; }
    const Footprint& footprint() const { return footprint_; }

    /// The picture of a cell of the map. It is valid until the next call.
    const QImage& pictureAt(const Replay& replay, Point point);

    /// Paints a cell of the map at its place on a board. See emptyBoardFor().
    void paint(QPainter& painter, const CellGeometry& board, const Replay& replay, Point point);

    /// Paints the whole map from the painter's origin, with its floors side by side.
    void paintAll(QPainter& painter, const CellGeometry& board, const Replay& replay);

private:
    QImage draw(const Replay& replay, Point point, double bits) const;
    QImage drawPictures(StateView states) const;
    QImage drawBars(StateView states) const;
    QImage drawCount(StateView states) const;
    QImage drawBlend(StateView states, Point point) const;
    QImage drawEntropy(double bits) const;

    std::shared_ptr<const Model> model_;
    std::shared_ptr<const TileArt> art_;
    Footprint footprint_;
    std::vector<StateId> inPlay_;
    double mostEntropy_;
    WaveView view_;
    int pixels_;
    std::map<TileId, QImage> shaped_;  // for cells that are not squares
    QCache<QByteArray, QImage> pictures_{qsizetype(64) << 20U};
};

}  // namespace tilewave
