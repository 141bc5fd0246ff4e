// The editor's view of a 3D map.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/render/3d/street_walk.h"
#include "widgets/canvas/overlay_item.h"
#include "widgets/view3d/gl_renderer.h"
#include "widgets/view3d/marks_3d.h"
#include "widgets/view3d/orbit_view.h"

namespace tilewave {

class SolveController;

class View3d : public OrbitView {
    Q_OBJECT

public:
    /// `toolState` and `solve` must outlive this.
    View3d(const ToolState& toolState, const SolveController& solve);

    /// Whether OpenGL is available. The first call probes for it.
    bool isAvailable();
    /// The current camera, size and floors, in screen pixels.
    Shot3d shot() const;

    void setEffect(Effect effect, bool shown);
    void setGridShown(bool shown);
    void setPinsShown(bool shown);
    void setShadowsShown(bool shown);
    /// While walking, the camera is at street level: arrows and WASD walk, and a drag looks round.
    void setWalking(bool isWalking);
    const std::optional<StreetWalk>& walk() const { return walk_; }
    /// Where the walker stands, or else the cell of the ground that is in the middle of the view.
    Point cellInFocus() const;
    /// Keeps the camera on the same cells, which have moved that far.
    void shiftView(Point shift);
    Camera camera() const override;
    void orbit(float yaw, float pitch) override;

signals:
    /// While upper floors are cut away, these signals give cells of the top floor shown. Otherwise
    /// they give the cell of the shape under the pointer, and a drag stays on the floor that it
    /// began on. `side` is the side of the cell that the pointer is nearest.
    void hovered(std::optional<tilewave::Point> cell, tilewave::Direction side);
    void pressed(tilewave::Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void dragged(tilewave::Point cell);
    void released();
    /// OpenGL has stopped working.
    void failed();
    void walkingChanged(bool isWalking);

protected:
    void redraw() override;
    void point(const QMouseEvent& event) override;
    void paintEvent(QPaintEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool isLookingAround() const override { return walk_.has_value(); }

private:
    const Art3d& art() const;
    void followDocument();
    void light(const std::vector<Cell>& cells);
    Frame3d frame();
    void addOpenCell(Frame3d& frame, Point cell) const;
    CellSpace space() const;
    const std::vector<Placement>& settled();
    Ray rayThrough(QPointF position) const;
    QVector3D placeOn(int floor, QPointF position) const;
    Point cellOn(int floor, QPointF position) const {
        return space().cellAt(placeOn(floor, position), floor);
    }
    /// The cell that the pointer means, and the side of it that the pointer is nearest.
    std::pair<Point, Direction> cellAt(QPointF position);

    const ToolState& toolState_;
    const SolveSnapshot& board_;
    std::optional<std::unique_ptr<GlRenderer>> renderer_;
    QImage picture_;  // null when it is out of date
    Marks3d marks_;
    bool showsOpenCells_ = true;
    bool showsGlow_ = true;
    bool showsShadows_ = true;
    std::optional<StreetWalk> walk_;
    std::shared_ptr<const Source> walked_;  // whose art the walk has
    std::optional<Point> world_;            // where the map last lay in an endless world
    QHash<Cell, qint64> glowStarts_;
    QElapsedTimer clock_;
    QTimer fading_{this};
    std::optional<std::vector<Placement>>
        settled_;  // the document's map, which previews do not change
    std::optional<Point>
        grabbed_;  // in a drag: x and y offsets to the pressed cell; z is its floor
};

}  // namespace tilewave
