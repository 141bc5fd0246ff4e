#include "widgets/view3d/view_3d.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include "core/render/3d/painter_3d.h"
#include "widgets/canvas/map_view.h"
#include "widgets/session/solve_controller.h"
#include "widgets/session/tool_state.h"

namespace tilewave {
namespace {

constexpr int glowMilliseconds = 350;

QVector3D tintOf(QRgb colour) {
    return QVector3D(float(qRed(colour)), float(qGreen(colour)), float(qBlue(colour))) / 255;
}

/// If the frame has too many triangles, replaces each module with a block of its colour.
void simplify(Frame3d& frame) {
    constexpr std::size_t mostTriangles = 4'000'000;
    const Art3d& art = *frame.art;
    std::size_t triangles = 0;
    for (std::size_t i = 0; i < frame.tiles.size(); ++i)
        triangles += frame.tiles[i].size() * triangleCount(art.shapeOf(tileAt(i)).mesh);
    if (triangles <= mostTriangles) return;
    for (std::size_t i = 0; i < frame.tiles.size(); ++i) {
        const Bounds& bounds = art.boundsOf(tileAt(i));
        for (const Instance& copy : std::exchange(frame.tiles[i], {}))
            frame.blocks.push_back(
                {copy.position + bounds.low, bounds.size(), tintOf(art.colour(tileAt(i)))});
    }
}

}  // namespace

View3d::View3d(const ToolState& toolState, const SolveController& solve)
    : toolState_(toolState), board_(solve.board()) {
    setObjectName("solidView");
    setAccessibleName(tr("3D map"));
    clock_.start();
    fading_.setSingleShot(true);
    fading_.setInterval(16);
    fading_.callOnTimeout(this, &View3d::redraw);
    const Document& document = toolState.document();
    connect(&document, &Document::changed, this, &View3d::followDocument);
    connect(&solve, &SolveController::boardReplaced, this, &View3d::redraw);
    connect(&solve, &SolveController::partSolved, this, &View3d::redraw);
    connect(&solve, &SolveController::boardChanged, this,
            [this](const std::vector<Cell>&, const std::vector<Cell>& reached) { light(reached); });
    connect(&toolState, &ToolState::cutChanged, this, &View3d::redraw);
    const auto repaintMarks = qOverload<>(&QWidget::update);
    connect(&document, &Document::noticeChanged, this, repaintMarks);
    connect(&toolState, &ToolState::selectionChanged, this, repaintMarks);
    connect(&toolState, &ToolState::cursorChanged, this, repaintMarks);
    connect(&toolState.edits(), &EditQueue::doubtChanged, this, repaintMarks);
    followDocument();
}

bool View3d::isAvailable() {
    if (!renderer_) renderer_ = GlRenderer::create();
    return *renderer_ != nullptr;
}

Shot3d View3d::shot() const {
    Shot3d shot{camera(), size() * devicePixelRatioF(), toolState_.shownFloors()};
    shot.camera.scale *= float(devicePixelRatioF());
    return shot;
}

void View3d::setEffect(Effect effect, bool shown) {
    *std::array{&showsOpenCells_, &showsGlow_, &marks_.showsLastCell}[std::size_t(effect)] = shown;
    redraw();
}

void View3d::setGridShown(bool shown) {
    marks_.showsGrid = shown;
    update();
}

void View3d::setPinsShown(bool shown) {
    marks_.showsPins = shown;
    update();
}

const Art3d& View3d::art() const {
    return *toolState_.document().source().shapes;
}

void View3d::followDocument() {
    settled_.reset();
    if (!toolState_.document().model().is3d()) return;
    const Extent size = toolState_.document().settings().size;
    // Few maps are built to the top at their corners, so the view is fitted to half of the floors.
    setBounds({{},
               art().cellSize() *
                   QVector3D(float(size.width), float(size.depth + 1) / 2, float(size.height))});
    redraw();
}

void View3d::light(const std::vector<Cell>& cells) {
    if (!isVisible()) return;
    for (const Cell cell : showsGlow_ ? cells : std::vector<Cell>())
        glowStarts_[cell] = clock_.elapsed();
    redraw();
}

void View3d::redraw() {
    picture_ = {};
    update();
}

/// Draws an undecided cell as a block that shrinks as its options do, and glows just after
/// propagation reaches it.
void View3d::addOpenCell(Frame3d& frame, Point cell) const {
    const Model& model = toolState_.document().model();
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

Frame3d View3d::frame() {
    const Shot3d seen = shot();
    const QVector3D whole = bounds().size();
    Frame3d frame{toolState_.document().source().shapes, seen.camera.matrixFor(seen.size),
                  seen.size, (3 * whole.length() + camera().target.length()) * seen.camera.scale};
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

void View3d::paintEvent(QPaintEvent* /*event*/) {
    if (!toolState_.document().model().is3d() || !isAvailable()) return;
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
    marks_.paintGround(painter, matrix(), toolState_);
    painter.drawImage(rect(), picture_);
    marks_.paint(painter, matrix(), toolState_, board_);
}

/// Where the ray through a point of the widget meets that floor, in units of cells.
QVector3D View3d::placeOn(int floor, QPointF position) const {
    const QMatrix4x4 back = matrix().inverted();
    const QVector3D start = back.map(QVector3D(position)) / art().cellSize();
    const QVector3D way = back.mapVector({0, 0, 1}) / art().cellSize();
    return start + way * ((float(floor) - start.y()) / way.y());
}

Point View3d::cellOn(int floor, QPointF position) const {
    const QVector3D place = placeOn(floor, position);
    const Extent size = toolState_.document().settings().size;
    const auto bounded = [](float along, int length) {
        return qFloor(std::clamp(along, -64.0F, float(length + 64)));
    };
    return {bounded(place.x(), size.width), bounded(place.z(), size.height), floor};
}

Point View3d::cellAt(QPointF position) {
    if (toolState_.cut()) return cellOn(toolState_.floor(), position);
    const Generator& generator = toolState_.document().generator();
    if (!settled_) settled_ = generator.map.toGrid();
    return cellUnder(art(), *settled_, matrix(), position).value_or(cellOn(0, position));
}

void View3d::point(const QMouseEvent& event) {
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
        emit hovered(toolState_.document().settings().size.contains(cell) ? std::optional(cell)
                                                                          : std::nullopt,
                     Direction::East);
    }
}

void View3d::leaveEvent(QEvent* /*event*/) {
    emit hovered({}, {});
}

}  // namespace tilewave
