#include "widgets/view3d/solid_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include "core/io/solid/solid_painter.h"
#include "widgets/edit/workbench.h"
#include "widgets/solve/solve_controller.h"
#include "widgets/tools/tool.h"

namespace tilewave {
namespace {

constexpr int glowMilliseconds = 350;

QVector3D tintOf(QRgb colour) {
    return QVector3D(float(qRed(colour)), float(qGreen(colour)), float(qBlue(colour))) / 255;
}

/// A frame that has too many triangles gets a block of its colour for each module instead.
void simplify(SolidFrame& frame) {
    constexpr std::size_t mostTriangles = 4'000'000;
    const SolidArt& art = *frame.art;
    std::size_t triangles = 0;
    for (std::size_t i = 0; i < frame.tiles.size(); ++i)
        triangles += frame.tiles[i].size() * triangleCount(art.solidOf(tileAt(i)).mesh);
    if (triangles <= mostTriangles) return;
    for (std::size_t i = 0; i < frame.tiles.size(); ++i) {
        const Bounds& bounds = art.boundsOf(tileAt(i));
        for (const Instance& copy : std::exchange(frame.tiles[i], {}))
            frame.blocks.push_back(
                {copy.position + bounds.low, bounds.size(), tintOf(art.colour(tileAt(i)))});
    }
}

}  // namespace

SolidView::SolidView(const Workbench& bench, const SolveController& solve, QWidget* parent)
    : OrbitView(parent), bench_(bench), board_(solve.board()) {
    setObjectName("solidView");
    setAccessibleName(tr("3D map"));
    clock_.start();
    fading_.setSingleShot(true);
    fading_.setInterval(16);
    fading_.callOnTimeout(this, &SolidView::redraw);
    const Document& document = bench.document();
    connect(&document, &Document::changed, this, &SolidView::followDocument);
    connect(&solve, &SolveController::boardReplaced, this, &SolidView::redraw);
    connect(&solve, &SolveController::partSolved, this, &SolidView::redraw);
    connect(&solve, &SolveController::boardChanged, this,
            [this](const std::vector<Cell>&, const std::vector<Cell>& reached) { light(reached); });
    connect(&bench, &Workbench::cutChanged, this, &SolidView::redraw);
    const auto repaintMarks = qOverload<>(&QWidget::update);
    connect(&document, &Document::noticeChanged, this, repaintMarks);
    connect(&bench, &Workbench::selectionChanged, this, repaintMarks);
    connect(&bench, &Workbench::cursorChanged, this, repaintMarks);
    connect(&bench.edits(), &EditQueue::doubtChanged, this, repaintMarks);
    followDocument();
}

bool SolidView::isAvailable() {
    if (!renderer_) renderer_ = GlRenderer::create();
    return *renderer_ != nullptr;
}

SolidShot SolidView::shot() const {
    SolidShot shot{camera(), size() * devicePixelRatioF(), bench_.shownFloors()};
    shot.camera.scale *= float(devicePixelRatioF());
    return shot;
}

void SolidView::setEffect(Effect effect, bool shown) {
    *std::array{&showsOpenCells_, &showsGlow_, &marks_.showsLastCell}[std::size_t(effect)] = shown;
    redraw();
}

void SolidView::setGridShown(bool shown) {
    marks_.showsGrid = shown;
    update();
}

void SolidView::setPinsShown(bool shown) {
    marks_.showsPins = shown;
    update();
}

const SolidArt& SolidView::art() const {
    return *bench_.document().source().solids;
}

void SolidView::followDocument() {
    settled_.reset();
    if (!bench_.document().model().isSolid()) return;
    const Extent size = bench_.document().settings().size;
    // Few maps reach their sky at a corner, so the view leaves room for half of the floors.
    setBounds({{},
               art().cellSize() *
                   QVector3D(float(size.width), float(size.depth + 1) / 2, float(size.height))});
    redraw();
}

void SolidView::light(const std::vector<Cell>& cells) {
    if (!isVisible()) return;
    for (const Cell cell : showsGlow_ ? cells : std::vector<Cell>())
        glowStarts_[cell] = clock_.elapsed();
    redraw();
}

void SolidView::redraw() {
    picture_ = {};
    update();
}

/// A block that shrinks as the cell's options do, and is bright while propagation has just been
/// there.
void SolidView::addOpenCell(SolidFrame& frame, Point cell) const {
    const Model& model = bench_.document().model();
    const Options options = board_.options.at(cell);
    const float share = float(optionsAreBits(model) ? std::popcount(options) : options) /
                        float(model.rules.stateCount());
    const qint64 start = glowStarts_.value(board_.tiles.extent().cellAt(cell), -glowMilliseconds);
    const float glow = std::max(0.0F, 1 - float(clock_.elapsed() - start) / glowMilliseconds);
    if (!showsOpenCells_ && glow == 0) return;
    const QVector3D side = QVector3D(1, 1, 1) * art().cellSize().x() *
                           (0.06F + 0.2F * std::sqrt(share) + 0.14F * glow);
    frame.blocks.push_back({art().boundsOfCell(cell).centre() - side / 2, side,
                            tintOf(0x66748f) * (1 - glow) + tintOf(0x78ccff) * glow});
}

SolidFrame SolidView::frame() {
    const SolidShot seen = shot();
    const QVector3D whole = bounds().size();
    SolidFrame frame{bench_.document().source().solids, seen.camera.matrixFor(seen.size), seen.size,
                     (3 * whole.length() + camera().target.length()) * seen.camera.scale};
    frame.tiles.resize(art().tileCount());
    const qreal margin = 3 * art().cellSize().length() * seen.camera.scale;
    const QRectF inView = QRectF({}, seen.size).adjusted(-margin, -margin, margin, margin);
    Extent shown = board_.tiles.extent();
    shown.depth = std::min(shown.depth, seen.floors);
    forEachPoint(shown, [&](Point cell) {
        const TileId tile = board_.tiles.at(cell);
        if (tile == TileId::None ? board_.options.values().empty() : art().isEmpty(tile)) return;
        if (!inView.contains(frame.view.map(art().positionOf(cell)).toPointF())) return;
        if (tile == TileId::None) return addOpenCell(frame, cell);
        frame.tiles[index(tile)].push_back({art().positionOf(cell)});
    });
    simplify(frame);
    if (!glowStarts_.isEmpty()) fading_.start();
    glowStarts_.removeIf([this](decltype(glowStarts_)::iterator glow) {
        return clock_.elapsed() - *glow > glowMilliseconds;
    });
    return frame;
}

void SolidView::paintEvent(QPaintEvent* /*event*/) {
    if (!bench_.document().model().isSolid() || !isAvailable()) return;
    if (picture_.size() != shot().size) picture_ = (*renderer_)->render(frame());
    if (picture_.isNull()) {
        renderer_->reset();
        emit failed();
    }
    QPainter painter(this);
    const bool isDark = palette().color(QPalette::Window).lightness() < 128;
    QLinearGradient sky(0, 0, 0, height());
    sky.setStops({{0, isDark ? 0x1b2536 : 0xcfe3f5}, {1, isDark ? 0x141a24 : 0xf2f5f7}});
    painter.fillRect(rect(), sky);
    painter.setRenderHint(QPainter::Antialiasing);
    marks_.paintGround(painter, matrix(), bench_);
    painter.drawImage(rect(), picture_);
    marks_.paint(painter, matrix(), bench_, board_);
}

/// In cells.
QVector3D SolidView::placeOn(int floor, QPointF position) const {
    const QMatrix4x4 back = matrix().inverted();
    const QVector3D start = back.map(QVector3D(position)) / art().cellSize();
    const QVector3D way = back.mapVector({0, 0, 1}) / art().cellSize();
    return start + way * ((float(floor) - start.y()) / way.y());
}

Point SolidView::cellOn(int floor, QPointF position) const {
    const QVector3D place = placeOn(floor, position);
    const Extent size = bench_.document().settings().size;
    const auto bounded = [](float along, int length) {
        return qFloor(std::clamp(along, -64.0F, float(length + 64)));
    };
    return {bounded(place.x(), size.width), bounded(place.z(), size.height), floor};
}

Point SolidView::cellAt(QPointF position) {
    if (bench_.cut()) return cellOn(bench_.floor(), position);
    const Project& project = bench_.document().project();
    if (!settled_) settled_ = project.map.toGrid();
    return cellUnder(art(), *settled_, matrix(), position).value_or(cellOn(0, position));
}

void SolidView::point(const QMouseEvent& event) {
    const QPointF position = event.position();
    if (event.type() == QEvent::MouseButtonRelease) {
        if (std::exchange(grabbed_, {})) emit released();
    } else if (event.type() != QEvent::MouseMove) {
        const Point cell = cellAt(position);
        grabbed_ = cell - cellOn(cell.z, position) + Point{0, 0, cell.z};
        emit pressed(cell, event.button(), event.modifiers());
    } else if (grabbed_) {
        emit dragged(cellOn(grabbed_->z, position) + Point{grabbed_->x, grabbed_->y});
    } else {
        const Point cell = cellAt(position);
        const QVector3D place = placeOn(cell.z, position);
        emit hovered(
            bench_.document().settings().size.contains(cell) ? std::optional(cell) : std::nullopt,
            nearestSide({place.x() - float(cell.x), place.z() - float(cell.y)}));
    }
}

void SolidView::leaveEvent(QEvent* /*event*/) {
    emit hovered({}, {});
}

}  // namespace tilewave
