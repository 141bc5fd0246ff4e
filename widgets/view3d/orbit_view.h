// A widget whose camera orbits, pans and zooms round a box. The box is kept fitted to the widget
// until the user pans or zooms.
#pragma once

#include <QWidget>

#include "core/render/3d/camera.h"

namespace tilewave {

class OrbitView : public QWidget {
    Q_OBJECT

public:
    explicit OrbitView(QWidget* parent = nullptr);

    /// The camera, whose scale is in logical pixels.
    virtual Camera camera() const { return camera_; }
    QMatrix4x4 matrix() const { return camera().matrixFor(size()); }

    virtual void orbit(float yaw, float pitch);
    void setPerspective(bool hasPerspective);
    void zoomBy(float factor) { zoomAt(factor, QRectF(rect()).center()); }
    void fit();

    /// While pointing, the left and right buttons go to point() and do not move the camera.
    void setPointing(bool pointing);

signals:
    /// The camera has moved over the ground.
    void panned();

protected:
    void moveTarget(QVector3D by);
    /// Sets the box to orbit, and fits the view to it if it has changed.
    void setBounds(const Bounds& bounds);
    const Bounds& bounds() const { return bounds_; }

    /// Whether every drag moves the camera, even while pointing.
    virtual bool isLookingAround() const { return false; }
    /// Called when the camera has moved.
    virtual void redraw() = 0;
    /// Receives the mouse presses, moves and releases that do not move the camera.
    virtual void point(const QMouseEvent& event) = 0;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Orbit, Pan };

    Drag dragOf(const QMouseEvent& press) const;
    Camera fitted() const;
    void panBy(QPointF pixels);
    void zoomAt(float factor, QPointF position);

    Camera camera_;
    Bounds bounds_{{}, {1, 1, 1}};
    bool isFitted_ = true;
    bool isPointing_ = false;
    Drag drag_ = Drag::None;
    QPointF lastPosition_;
};

}  // namespace tilewave
