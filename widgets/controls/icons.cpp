#include "widgets/controls/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace tilewave {
namespace {

class GlyphEngine final : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, qreal opacity) : glyph_(glyph), opacity_(opacity) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_, opacity_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        painter->save();
        painter->setOpacity(opacity_);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 24.0, rect.height() / 24.0);
        painter->setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        drawGlyph(*painter, glyph_);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph glyph_;
    qreal opacity_;
};

}  // namespace

QIcon iconOf(Glyph glyph, qreal opacity) {
    return QIcon(new GlyphEngine(glyph, opacity));
}

}  // namespace tilewave
