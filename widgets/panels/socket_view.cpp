#include "widgets/panels/socket_view.h"

#include <numeric>

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>

#include "core/render/3d/painter_3d.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

constexpr qreal dotRadius = 9;

}  // namespace

QColor colourOfSocket(const QString& text) {
    static const QRegularExpression pose(R"(([<>]|@\d+)$)");
    const QString name = QString(text).remove(pose);
    if (name.toStdString() == airSocket) return 0xe6ebf0;
    const quint16 hash = qChecksum(name.toUtf8());
    return QColor::fromHsv(hash % 360, 110 + hash / 360 % 3 * 45, 245);
}

SocketView::SocketView() {
    setObjectName("socketView");
    setAccessibleName(tr("The module and its sockets"));
    setToolTip(tr("Faces of one colour fit. Click one dot and then another to join them."));
    setFixedSize(140, 124);
}

QVector3D SocketView::placeOf(Direction face) const {
    const CellSpace space = kit_->art->space();
    const std::vector<QVector3D> corners = space.faceOf({}, face);
    const QVector3D middle = space.positionOf({}) + QVector3D(0, space.storey() / 2, 0);
    const QVector3D centre =
        std::accumulate(corners.begin(), corners.end(), QVector3D()) / float(corners.size());
    return middle + (centre - middle) * 1.7F;
}

QPointF SocketView::dotOf(Direction face) const {
    return camera_.matrixFor(size()).map(placeOf(face)).toPointF();
}

void SocketView::showModule(std::shared_ptr<const Kit> kit, const KitRecipe& recipe,
                            std::size_t module) {
    if (std::exchange(kit_, std::move(kit)) != kit_ && std::exchange(chosen_, {}))
        emit choosingChanged(false);
    module_ = module;
    update();
    if (!kit_) return;
    const Art3d& art = *kit_->art;
    const std::vector<Placement> placed = {{{}, tileAt(module)}};
    std::vector<QVector3D> points = outlineOf(art, art.space(), placed);
    for (const Direction face : kit_->faces()) {
        points.push_back(placeOf(face));
        colours_[index(face)] = colourOfSocket(socketTextOf(recipe, *kit_, {module, face}));
    }
    camera_ =
        Camera{.yaw = kit_->set->shape == CellShape::Square ? 35.0F : 0.0F, .pitch = 30}.fittedTo(
            points, size(), dotRadius + 2);
    Shot3d shot{camera_, size() * devicePixelRatioF()};
    shot.camera.scale *= float(devicePixelRatioF());
    picture_ = Painter3d(art, art.space(), placed, shot).render({{}, shot.size});
}

void SocketView::paintEvent(QPaintEvent* /*event*/) {
    if (!kit_) return;
    const CellSpace space = kit_->art->space();
    const QMatrix4x4 view = camera_.matrixFor(size());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawImage(rect(), picture_);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    for (const Direction face : kit_->faces()) {
        const std::vector<QVector3D> corners = space.faceOf({}, face);
        const QVector3D centre =
            std::accumulate(corners.begin(), corners.end(), QVector3D()) / float(corners.size());
        QPolygonF frame;
        for (const QVector3D corner : corners)
            frame << view.map(centre + (corner - centre) * 0.9F).toPointF();
        painter.setPen(QPen(colours_[index(face)], 1.5));
        painter.drawPolygon(frame);
        painter.drawLine(view.map(centre).toPointF(), dotOf(face));
    }
    for (const Direction face : kit_->faces()) {
        painter.setPen(
            QPen(palette().windowText(), chosen_ == ModuleFace{module_, face} ? 3 : 0.6));
        painter.setBrush(colours_[index(face)]);
        painter.drawEllipse(dotOf(face), dotRadius, dotRadius);
        QString initials;
        for (const QString& word : titleOf(face, kit_->set->shape).split(u'-'))
            initials += word.front().toUpper();
        painter.setPen(Qt::black);
        painter.drawText(QRectF(dotOf(face), QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                         initials);
    }
}

void SocketView::mousePressEvent(QMouseEvent* event) {
    if (!kit_) return;
    const auto distanceTo = [&](Direction face) {
        return QLineF(dotOf(face), event->position()).length();
    };
    const ModuleFace face{module_, std::ranges::min(kit_->faces(), {}, distanceTo)};
    const bool isOnDot = distanceTo(face.side) <= dotRadius + 2;
    const std::optional<ModuleFace> first = std::exchange(chosen_, {});
    if (isOnDot && first && isVertical(first->side) == isVertical(face.side)) {
        if (first != face) emit joined(*first, face);
    } else if (isOnDot) {
        chosen_ = face;
    }
    emit choosingChanged(chosen_.has_value());
    update();
}

}  // namespace tilewave
