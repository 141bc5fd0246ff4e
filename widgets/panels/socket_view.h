// A module in its cell, with each face's socket as a coloured dot. Faces of one colour fit. A click
// on one dot and then on another, of any module, asks for the two to be joined.
#pragma once

#include <QWidget>

#include "core/render/3d/camera.h"
#include "core/sources/kit/kit.h"
#include "core/sources/kit/socket_text.h"

namespace tilewave {

class SocketView : public QWidget {
    Q_OBJECT

public:
    SocketView();

    /// With no kit it shows nothing. A dot that was clicked stays chosen when the module changes.
    void showModule(std::shared_ptr<const Kit> kit, const KitRecipe& recipe, std::size_t module);
    QPointF dotOf(Direction face) const;

signals:
    void joined(tilewave::ModuleFace first, tilewave::ModuleFace second);
    /// A first face has been clicked, or the choice has ended.
    void choosingChanged(bool isChoosing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QVector3D placeOf(Direction face) const;

    std::shared_ptr<const Kit> kit_;
    std::size_t module_ = 0;
    std::array<QColor, directionCount> colours_;
    Camera camera_;
    QImage picture_;
    std::optional<ModuleFace> chosen_;
};

/// The colour of a socket, whichever way it lies.
QColor colourOfSocket(const QString& text);

}  // namespace tilewave
