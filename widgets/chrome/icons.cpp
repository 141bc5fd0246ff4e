#include "widgets/chrome/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace tilewave {
namespace {

/// Draws on a square of 24 units.
class Pencil {
public:
    explicit Pencil(QPainter& painter) : painter_(painter) {}

    void line(std::initializer_list<QPointF> points) { painter_.drawPolyline(QPolygonF(points)); }
    void box(const QRectF& rect) { painter_.drawRoundedRect(rect, 2.5, 2.5); }
    void ring(QPointF centre, qreal radius) { painter_.drawEllipse(centre, radius, radius); }
    void arc(const QRectF& rect, int from, int span) {
        painter_.drawArc(rect, from * 16, span * 16);
    }
    void dot(QPointF centre) { ring(centre, 0.6); }

    void solid(std::initializer_list<QPointF> points) {
        painter_.setBrush(painter_.pen().color());
        painter_.drawPolygon(QPolygonF(points));
        painter_.setBrush(Qt::NoBrush);
    }

private:
    QPainter& painter_;
};

void drawLens(Pencil& pencil) {
    pencil.ring({10.5, 10.5}, 6.5);
    pencil.line({{15.5, 15.5}, {20, 20}});
    pencil.line({{7.5, 10.5}, {13.5, 10.5}});
}

void draw(Pencil pencil, Glyph glyph) {
    switch (glyph) {
    case Glyph::Open:
        pencil.line({{18, 10},
                     {18, 7},
                     {11, 7},
                     {9, 5},
                     {3, 5},
                     {3, 19},
                     {18, 19},
                     {21, 11},
                     {6.5, 11},
                     {3, 19}});
        break;
    case Glyph::Export:
        pencil.line({{4, 14}, {4, 20}, {20, 20}, {20, 14}});
        pencil.line({{12, 15}, {12, 4}});
        pencil.line({{8, 8}, {12, 4}, {16, 8}});
        break;
    case Glyph::Generate:
        pencil.solid(
            {{13.5, 3}, {5.5, 13.5}, {11.5, 13.5}, {10.5, 21}, {18.5, 10.5}, {12.5, 10.5}});
        break;
    case Glyph::Dice:
        pencil.box({4, 4, 16, 16});
        for (const QPointF pip :
             {QPointF(8.5, 8.5), {15.5, 8.5}, {12, 12}, {8.5, 15.5}, {15.5, 15.5}})
            pencil.dot(pip);
        break;
    case Glyph::Play: pencil.solid({{7, 5}, {19, 12}, {7, 19}}); break;
    case Glyph::Pause:
        pencil.solid({{7, 5}, {9.5, 5}, {9.5, 19}, {7, 19}});
        pencil.solid({{14.5, 5}, {17, 5}, {17, 19}, {14.5, 19}});
        break;
    case Glyph::Step:
        pencil.solid({{6, 6}, {14.5, 12}, {6, 18}});
        pencil.line({{18, 5.5}, {18, 18.5}});
        break;
    case Glyph::Restart:
        pencil.arc({4.5, 4.5, 15, 15}, 150, -320);
        pencil.line({{4.5, 4}, {4.5, 9}, {9.5, 9}});
        break;
    case Glyph::ZoomIn:
        drawLens(pencil);
        pencil.line({{10.5, 7.5}, {10.5, 13.5}});
        break;
    case Glyph::ZoomOut: drawLens(pencil); break;
    case Glyph::Fit:
        pencil.line({{4, 9}, {4, 4}, {9, 4}});
        pencil.line({{15, 4}, {20, 4}, {20, 9}});
        pencil.line({{20, 15}, {20, 20}, {15, 20}});
        pencil.line({{9, 20}, {4, 20}, {4, 15}});
        break;
    case Glyph::Grid:
        for (const qreal at : {9.0, 15.0}) {
            pencil.line({{at, 4}, {at, 20}});
            pencil.line({{4, at}, {20, at}});
        }
        break;
    case Glyph::Close:
        pencil.line({{7, 7}, {17, 17}});
        pencil.line({{17, 7}, {7, 17}});
        break;
    }
}

class GlyphEngine final : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 24.0, rect.height() / 24.0);
        painter->setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(Qt::NoBrush);
        draw(Pencil(*painter), glyph_);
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
};

}  // namespace

QIcon iconOf(Glyph glyph) {
    return QIcon(new GlyphEngine(glyph));
}

}  // namespace tilewave
