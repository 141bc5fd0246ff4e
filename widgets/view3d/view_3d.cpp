#include "widgets/view3d/view_3d.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>
#include <QtMath>

#include "core/render/3d/painter_3d.h"
#include "widgets/canvas/map_view.h"
#include "widgets/session/solve_controller.h"
#include "widgets/session/tool_state.h"

namespace tilewave {
namespace {

constexpr int glowMilliseconds = 350;
constexpr float stride = 0.12F;  // of a walker, in cells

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
    Shot3d shot{camera(), size() * devicePixelRatioF(), walk_ ? INT_MAX : toolState_.shownFloors(),
                showsShadows_};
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

void View3d::setShadowsShown(bool shown) {
    showsShadows_ = shown;
    redraw();
}

void View3d::setWalking(bool isWalking) {
    if (isWalking == walk_.has_value()) return;
    walk_.reset();
    if (isWalking && isVisible() && !settled().empty()) {
        walk_.emplace(art(), space(), settled());
        walked_ = toolState_.document().generator().source;
        setFocus();
    }
    emit walkingChanged(walk_.has_value());
    redraw();
}

Point View3d::cellInFocus() const {
    return space().cellAt(walk_ ? walk_->eye() : placeOn(0, QRectF(rect()).center()), 0);
}

void View3d::shiftView(Point shift) {
    if (!walk_) moveTarget(space().positionOf(shift) - space().positionOf({}));
}

Camera View3d::camera() const {
    return walk_ ? walk_->cameraFor(size()) : OrbitView::camera();
}

void View3d::orbit(float yaw, float pitch) {
    if (!walk_) return OrbitView::orbit(yaw, pitch);
    walk_->turn(yaw, pitch);
    redraw();
}

/// A walker's keys are taken from the tools, which have them as shortcuts.
bool View3d::event(QEvent* event) {
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!walk_ || (!isPress && event->type() != QEvent::ShortcutOverride))
        return OrbitView::event(event);
    const auto& press = *static_cast<QKeyEvent*>(event);
    const auto sign = [&](Qt::Key less, Qt::Key more) {
        return float(int(press.key() == more) - int(press.key() == less));
    };
    const QVector3D move(sign(Qt::Key_Down, Qt::Key_Up) + sign(Qt::Key_S, Qt::Key_W),
                         sign(Qt::Key_A, Qt::Key_D), sign(Qt::Key_Right, Qt::Key_Left));
    const bool ends = press.key() == Qt::Key_Escape;
    if ((move.isNull() && !ends) || press.modifiers().testFlag(Qt::ControlModifier))
        return OrbitView::event(event);
    event->accept();
    if (!isPress) return true;
    walk_->step(move.x() * stride, move.y() * stride);
    emit panned();
    ends ? setWalking(false) : orbit(6 * move.z(), 0);
    return true;
}

void View3d::wheelEvent(QWheelEvent* event) {
    if (!walk_) return OrbitView::wheelEvent(event);
    walk_->step(
        2 * stride * float(event->angleDelta().y()) / float(QWheelEvent::DefaultDeltasPerStep), 0);
    emit panned();
    redraw();
}

CellSpace View3d::space() const {
    const Settings& settings = toolState_.document().settings();
    return art().spaceOn(settings.topology, settings.size);
}

const std::vector<Placement>& View3d::settled() {
    if (!settled_) settled_ = placementsOf(art(), toolState_.document().generator().map.toGrid());
    return *settled_;
}

const Art3d& View3d::art() const {
    return *toolState_.document().source().shapes;
}

void View3d::followDocument() {
    settled_.reset();
    const Generator& generator = toolState_.document().generator();
    const std::optional<Point> before = std::exchange(world_, generator.settings.world);
    const Point shift = before && world_ ? *before - *world_ : Point();
    // A walk goes on if only the window has moved, and the walker is still in it.
    if (walk_ && shift != Point() && generator.source == walked_ && generator.hasMap() &&
        generator.settings.size.contains(cellInFocus() + shift))
        walk_->carryOver(space(), settled(), space().positionOf(shift) - space().positionOf({}));
    else
        setWalking(false);
    if (!toolState_.document().model().is3d()) return;
    const Extent size = toolState_.document().settings().size;
    // Few maps are built to the top at their corners, so the view is fitted to half of the floors.
    Bounds box = space().ground();
    box.high.setY(space().storey() * float(size.depth + 1) / 2);
    setBounds(box);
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
    frame.blocks.push_back(
        {space().positionOf(cell) + QVector3D(0, art().cellSize().y() / 2, 0) - side / 2, side,
         tintOf(0x66748f) * (1 - glow) + tintOf(0x78ccff) * glow});
}

Frame3d View3d::frame() {
    const Shot3d seen = shot();
    const CellSpace cells = space();
    Frame3d frame{toolState_.document().source().shapes, seen, cells.ground()};
    frame.bounds.low -= art().cellSize();
    frame.bounds.high += art().cellSize() * QVector3D(1, float(board_.tiles.extent().depth + 1), 1);
    frame.tiles.resize(art().tileCount());
    const QMatrix4x4 view = seen.camera.matrixFor(seen.size);
    // What is out of view may cast its shadow into it.
    const float margin = (showsShadows_ ? 6 : 3) * art().cellSize().length() * seen.camera.scale;
    const auto isInView = [&](QVector3D place) {
        const QVector4D at = view * QVector4D(place, 1);
        return std::min({at.x(), at.y(), at.w() * float(seen.size.width()) - at.x(),
                         at.w() * float(seen.size.height()) - at.y()}) > -margin;
    };
    Extent shown = board_.tiles.extent();
    shown.depth = std::min(shown.depth, seen.floors);
    forEachPoint(shown, [&](Point cell) {
        const TileId tile = board_.tiles.at(cell);
        if (tile == TileId::None ? board_.options.values().empty() : art().isEmpty(tile)) return;
        if (!isInView(cells.positionOf(cell))) return;
        if (tile == TileId::None) return addOpenCell(frame, cell);
        frame.tiles[index(tile)].push_back(
            {.position = cells.positionOf(cell), .bend = cells.bendOf(cell)});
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
    if (!walk_) marks_.paintGround(painter, matrix(), toolState_);
    painter.drawImage(rect(), picture_);
    if (!walk_) return marks_.paint(painter, matrix(), toolState_, board_);
    const QRect strip(0, height() - 2 * fontMetrics().height(), width(),
                      2 * fontMetrics().height());
    painter.fillRect(strip, QColor(20, 26, 36, 170));
    painter.setPen(Qt::white);
    painter.drawText(strip, Qt::AlignCenter,
                     tr("Arrows or WASD walk. Drag to look round. Esc ends the walk."));
}

Ray View3d::rayThrough(QPointF position) const {
    return camera().rayThrough(position, size(),
                               3 * bounds().size().length() + camera().target.length());
}

/// Where the ray through a point of the widget meets that floor.
QVector3D View3d::placeOn(int floor, QPointF position) const {
    constexpr float leastFall = 1e-3F;  // a ray above the horizon counts as one just below it
    const Ray ray = rayThrough(position);
    return ray.at((float(floor) * art().cellSize().y() - ray.start.y()) /
                  std::min(ray.way.y(), -leastFall));
}

std::pair<Point, Direction> View3d::cellAt(QPointF position) {
    const CellSpace cells = space();
    const Ray ray = rayThrough(position);
    if (const auto hit = toolState_.cut() ? std::nullopt : firstHit(art(), cells, settled(), ray))
        return {hit->cell, cells.nearestSide(ray.at(hit->distance))};
    const QVector3D place = placeOn(toolState_.floor(), position);
    return {cells.cellAt(place, toolState_.floor()), cells.nearestSide(place)};
}

void View3d::point(const QMouseEvent& event) {
    const QPointF position = event.position();
    if (event.type() == QEvent::MouseButtonRelease) {
        if (std::exchange(grabbed_, {})) emit released();
    } else if (event.type() != QEvent::MouseMove) {
        const auto [cell, side] = cellAt(position);
        grabbed_ = cell - cellOn(cell.z, position) + Point{0, 0, cell.z};
        emit hovered(toolState_.document().settings().size.contains(cell) ? std::optional(cell)
                                                                          : std::nullopt,
                     side);
        emit pressed(cell, event.button(), event.modifiers());
    } else if (grabbed_) {
        emit dragged(cellOn(grabbed_->z, position) + Point{grabbed_->x, grabbed_->y});
    } else if (!walk_) {
        const auto [cell, side] = cellAt(position);
        emit hovered(toolState_.document().settings().size.contains(cell) ? std::optional(cell)
                                                                          : std::nullopt,
                     side);
    }
}

void View3d::leaveEvent(QEvent* /*event*/) {
    emit hovered({}, {});
}

}  // namespace tilewave
