#include "core/explain/lessons/wave_painter.h"

#include <cmath>

#include <QLocale>

#include "core/engine/grid/floor_sheet.h"
#include "core/render/art/cell_drawing.h"
#include "core/render/cell_pictures.h"
#include "core/render/shaped_cells.h"

namespace tilewave {

WavePainter::WavePainter(std::shared_ptr<const Model> model, std::shared_ptr<const TileArt> art,
                         const Problem& problem, Extent size, WaveView view, int cellPixels)
    : model_(std::move(model)),
      art_(std::move(art)),
      footprint_({size, problem.lattice.wrap}, model_->window),
      inPlay_(listOf(statesInPlay(problem))),
      mostEntropy_(std::log2(std::max<double>(2, double(inPlay_.size())))),
      view_(view),
      pixels_(cellPixels) {}

const QImage& WavePainter::pictureAt(const Replay& replay, Point point) {
    const StateView states = replay.cells().at(footprint_.ownerCell(point));
    const Point offset = point - footprint_.ownerOf(point);
    // The chances depend on more than the states.
    const double bits =
        view_ == WaveView::Entropy ? entropyOf(oddsAt(replay, footprint_.ownerCell(point))) : 0;
    const QByteArray key =
        QByteArray(reinterpret_cast<const char*>(states.data()), qsizetype(states.size_bytes())) +
        char(offset.x) + char(offset.y) + char(offset.z) + QByteArray::number(bits, 'f', 2);
    if (const QImage* known = pictures_.object(key)) return *known;
    const QImage picture = draw(replay, point, bits);
    pictures_.insert(key, new QImage(picture),
                     std::min(picture.sizeInBytes() + key.size(), pictures_.maxCost()));
    return *pictures_.object(key);
}

Drawing emptyBoardFor(const Settings& settings, const TileArt& art) {
    const bool isSquare = settings.size.depth > 1 || settings.topology.kind == GridKind::Square;
    return {FloorSheet(settings.size).size(),
            isSquare ? Scene{{art.tileSize(), art.tileSize()}} : sceneOf(art, settings.topology)};
}

void WavePainter::paint(QPainter& painter, const CellGeometry& board, const Replay& replay,
                        Point point) {
    const Point place = FloorSheet(footprint_.map()).placeOf(point);
    const StateId only = onlyState(replay.cells().at(footprint_.ownerCell(point)));
    if (board.isSquare() || only == StateId::None) {
        if (!board.isSquare()) board.fillCell(painter, place, openCell(8).pixelColor(2, 2));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !board.isSquare());
        return painter.drawImage(board.innerOf(place), pictureAt(replay, point));
    }
    const Topology& grid = board.layout().grid();
    const TileId tile = footprint_.tileAt(*model_, only, point);
    QImage& picture = shaped_[tile];
    if (picture.isNull())
        picture = pictureInBox(
            *art_, tile, 0, board.pixelsOf({0, 0, 1, 1}, {1, 1}).size().expandedTo({1, 1}), grid);
    grid.kind == GridKind::Irregular ? paintOnQuad(painter, board.outlineOf(place), picture)
                                     : painter.drawImage(board.cornerOf(place), picture);
}

void WavePainter::paintAll(QPainter& painter, const CellGeometry& board, const Replay& replay) {
    forEachPoint(footprint_.map(), [&](Point at) { paint(painter, board, replay, at); });
}

QImage WavePainter::draw(const Replay& replay, Point point, double bits) const {
    const StateView states = replay.cells().at(footprint_.ownerCell(point));
    const bool isOwner = footprint_.ownerOf(point) == point;
    if (const StateId only = onlyState(states); only != StateId::None)
        return art_->draw(footprint_.tileAt(*model_, only, point), 0, pixels_);
    if (countStates(states) == 0) return errorCell(pixels_);
    if (view_ == WaveView::Blend) return drawBlend(states, point);
    // With patterns, the map's last rows and columns have no solver cell of their own.
    if (!isOwner) return openCell(pixels_);
    switch (view_) {
    case WaveView::Pictures: return drawPictures(states);
    case WaveView::Bars: return drawBars(states);
    case WaveView::Entropy: return drawEntropy(bits);
    default: return drawCount(states);
    }
}

QImage WavePainter::drawPictures(StateView states) const {
    constexpr std::size_t mostPlaces = 16;
    constexpr int smallestPicture = 7;
    // With few enough states each has a place of its own, which stays empty once it is gone.
    std::vector<StateId> places = inPlay_;
    if (places.size() > mostPlaces)
        std::erase_if(places, [&](StateId state) { return !contains(states, state); });
    const int columns = int(std::ceil(std::sqrt(double(places.size()))));
    const int pitch = pixels_ * 15 / 16 / columns;
    if (places.size() > mostPlaces || pitch < smallestPicture * model_->window)
        return drawBars(states);

    const int rows = (int(places.size()) + columns - 1) / columns;
    const int side = (pitch - std::max(1, pitch / 8)) / model_->window * model_->window;
    const QPoint first =
        (QPoint(pixels_ - side, pixels_ - side) - QPoint(columns - 1, rows - 1) * pitch) / 2;
    QImage cell = openCell(pixels_);
    QPainter painter(&cell);
    for (int i = 0; i < int(places.size()); ++i) {
        const QRect place(first + QPoint(i % columns, i / columns) * pitch, QSize(side, side));
        painter.fillRect(place, QColor(0x161d29));
        if (!contains(states, places[i])) continue;
        painter.fillRect(place.adjusted(-1, -1, 1, 1), QColor(255, 255, 255, 70));
        painter.drawImage(place.topLeft(), pictureOfState(*model_, *art_, places[i], side));
    }
    painter.end();
    return cell;
}

QImage WavePainter::drawBars(StateView states) const {
    if (inPlay_.size() > mostBars || model_->window > 1) return drawCount(states);
    QList<QRgb> colours;
    Word bits = 0;
    for (const StateId state : inPlay_) {
        bits |= Word(contains(states, state)) << colours.size();
        colours << art_->colour(model_->tileOf(state));
    }
    return barsCell(colours, bits, pixels_);
}

QImage WavePainter::drawCount(StateView states) const {
    return lettered(openCell(pixels_), QString::number(countStates(states)),
                    int(QString::number(inPlay_.size()).size()));
}

QImage WavePainter::drawBlend(StateView states, Point point) const {
    std::map<TileId, double> weights;
    double total = 0;
    forEachState(states, [&](StateId state) {
        const double weight = std::max<Weight>(1, model_->rules.weights()[index(state)]);
        weights[footprint_.tileAt(*model_, state, point)] += weight;
        total += weight;
    });
    const int side = art_->tileSize() == 1 ? 1 : pixels_;
    std::vector<double> sums(std::size_t(side) * side * 4);
    for (const auto& [tile, weight] : weights) {
        const QImage picture =
            art_->draw(tile, 0, side).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (std::size_t i = 0; i < sums.size(); ++i)
            sums[i] += picture.constBits()[i] * weight / total;
    }
    QImage blend = blankCell(side, 0);
    std::ranges::transform(sums, blend.bits(), [](double sum) { return uchar(std::lround(sum)); });
    // The ground's line is left showing, to tell an open cell from a decided one.
    QImage cell = openCell(pixels_);
    const int inset = pixels_ < 6 ? 0 : std::max(1, pixels_ / 24);
    QPainter(&cell).drawImage(QRect(0, 0, pixels_ - inset, pixels_ - inset), blend);
    return cell;
}

QImage WavePainter::drawEntropy(double bits) const {
    const double share = std::min(1.0, bits / mostEntropy_);
    const QColor heat = QColor::fromHsvF(float(std::fmod(0.72 + 0.42 * share, 1.0)),
                                         float(0.75 - 0.1 * share), float(0.55 + 0.45 * share));
    const QImage disc = drawCell(openCell(pixels_), [&](QPainter& painter) {
        painter.setBrush(heat);
        const double radius = 0.2 + 0.27 * share;
        painter.drawEllipse(QPointF(0.485, 0.485), radius, radius);
    });
    return lettered(disc, QLocale().toString(bits, 'f', 2), 5,
                    share > 0.7 ? 0xff141a24 : 0xffffffff);
}

}  // namespace tilewave
