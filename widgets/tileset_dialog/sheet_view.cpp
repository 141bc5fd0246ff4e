#include "widgets/tileset_dialog/sheet_view.h"

#include <QPainter>

#include "core/formats/tiled/scene.h"
#include "widgets/controls/glyphs.h"

namespace tilewave {
namespace {

/// Where a mark lies in the box of a hexagon or a diamond, from 0 to 1 each way. See Marks.
QPointF placeOfNinth(Point ninth, const SheetCut& cut) {
    const CellLayout layout = Scene::onGrid(cut.grid(), cut.box()).layoutOf({});
    const QPointF middle = layout.centreOf({});
    const auto towards = [&](Direction side) { return layout.sideOf({}, side).center() - middle; };
    return middle + towards(Direction::East) * (ninth.x - 1) +
           towards(Direction::South) * (ninth.y - 1);
}

Point ninthAt(QPointF place, const SheetCut& cut) {
    const auto third = [](double along) { return std::min(2, int(3 * along)); };
    if (cut.shape == GridKind::Square) return {third(place.x()), third(place.y())};
    std::vector<Point> ninths;
    forEachPoint({3, 3}, [&](Point ninth) {
        if (cut.shape != GridKind::Hex || ninth.x != ninth.y || ninth.x == 1)
            ninths.push_back(ninth);
    });
    return std::ranges::min(
        ninths, {}, [&](Point ninth) { return QLineF(place, placeOfNinth(ninth, cut)).length(); });
}

void paintMarks(QPainter& painter, const QRectF& box, const Marks& marks, const SheetCut& cut) {
    const qreal side = std::min(box.width() / 4, 18.0);
    QFont font;
    font.setBold(true);
    font.setPixelSize(std::max(1, int(side * 0.85)));
    painter.setFont(font);
    painter.setPen(Qt::black);
    forEachPoint({3, 3}, [&](Point at) {
        const char mark = marks[at.y * 3 + at.x];
        if (mark == noMark) return;
        QRectF place(
            box.topLeft() + QPointF(1, 1) + QPointF(at.x, at.y) * (box.width() - side - 2) / 2,
            QSizeF(side, side));
        if (cut.shape != GridKind::Square) {
            const QPointF off = (placeOfNinth(at, cut) - QPointF(0.5, 0.5)) * 0.78;
            place.moveCenter(box.center() + QPointF(off.x() * box.width(), off.y() * box.height()));
        }
        painter.fillRect(place, colourOfMark(mark));
        if (side >= 8) painter.drawText(place, Qt::AlignCenter, QString(QChar(mark)));
    });
}

void paintTurnAndMirrorIcons(QPainter& painter, const QRectF& box, const TileNote& note) {
    const qreal side = std::min(box.width() / 3, 20.0);
    QPointF corner = box.center() - QPointF(side * (int(note.turns) + int(note.mirrors)), side) / 2;
    for (const auto& [isOn, glyph] :
         {std::pair(note.turns, Glyph::Restart), {note.mirrors, Glyph::Mirror}}) {
        if (!isOn) continue;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(corner);
        painter.scale(side / 24, side / 24);
        painter.fillRect(0, 0, 24, 24, QColor(20, 26, 36, 190));
        painter.setPen(QPen(Qt::white, 2));
        drawGlyph(painter, glyph);
        painter.restore();
        corner.rx() += side;
    }
}

}  // namespace

QColor colourOfMark(char mark) {
    return std::array<QRgb, 8>{0x8fd3ff, 0xffd54a, 0xff9d8a, 0x9be58a,
                               0xd9b3ff, 0xffffff, 0xffb35c, 0x7fe8d8}
        .at(mark - firstMark);
}

/// MapView's cells are the sheet's pixels here, not its tiles.
SheetView::SheetView(const TilesetEditSession& session, QWidget* parent)
    : MapView(parent), session_(session) {
    setAccessibleName(tr("Sheet"));
    setPointing(true);
    setMinimumSize(380, 200);
    connect(&session, &TilesetEditSession::changed, this, [this] {
        if (const SheetPicture* sheet = session_.sheet()) setMapSize(sheet->picture().size(), 1);
        viewport()->update();
    });
    connect(this, &MapView::pressed, this,
            [this](QPoint pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
                pointer_ = {{},
                            {},
                            {},
                            true,
                            button == Qt::RightButton,
                            modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)};
                point(pixel);
            });
    connect(this, &MapView::dragged, this, &SheetView::point);
}

QRectF SheetView::boxOf(Point cell) const {
    return viewportTransform().mapRect(QRectF(session_.sheet()->rectOf(cell)));
}

QPoint SheetView::positionIn(Point cell, QPointF inside) const {
    return (boxOf(cell).topLeft() +
            QPointF(inside.x() * boxOf(cell).width(), inside.y() * boxOf(cell).height()))
        .toPoint();
}

void SheetView::point(QPoint pixel) {
    const SheetPicture* sheet = session_.sheet();
    if (sheet == nullptr) return;
    const QPoint from = pixel - sheet->rectOf({}).topLeft();
    const QPoint pitch = sheet->rectOf({1, 1}).topLeft() - sheet->rectOf({}).topLeft();
    const Point cell{from.x() / pitch.x(), from.y() / pitch.y()};
    if (from.x() < 0 || from.y() < 0 || !sheet->cells().contains(cell)) return;
    const QSize box = sheet->cut().box();
    pointer_.cell = cell;
    pointer_.ninth = ninthAt(
        {(from.x() % pitch.x() + 0.5) / box.width(), (from.y() % pitch.y() + 0.5) / box.height()},
        sheet->cut());
    if (pointer_.isPress) pointer_.from = cell;
    emit pointed(pointer_);
    pointer_.isPress = false;
}

void SheetView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const SheetPicture* sheet = session_.sheet();
    if (sheet == nullptr) return;
    painter->save();
    painter->resetTransform();
    const QRectF whole = viewportTransform().mapRect(QRectF(sheet->picture().rect()));
    painter->fillRect(whole, QColor(0x8d97a5));
    painter->fillRect(whole, QBrush(QColor(0x7c8694), Qt::DiagCrossPattern));
    painter->drawImage(whole, sheet->picture());
    std::map<std::string_view, const TileNote*> notes;
    for (const TileNote& note : session_.recipe().tiles) notes[note.name] = &note;
    forEachPoint(sheet->cells(), [&](Point cell) {
        if (boxOf(cell).intersects(viewport()->rect()) && !sheet->nameAt(cell).empty())
            paintTile(*painter, cell, notes[sheet->nameAt(cell)]);
    });
    painter->restore();
}

void SheetView::paintTile(QPainter& painter, Point cell, const TileNote* note) const {
    const QRectF box = boxOf(cell);
    const std::string& name = session_.sheet()->nameAt(cell);
    painter.setPen(QColor(20, 26, 36, 150));
    painter.drawRect(box);
    if (note == nullptr || !note->isUsed) {
        painter.fillRect(box, QColor(40, 46, 56, 160));
        painter.drawLine(box.topRight(), box.bottomLeft());
    } else {
        paintMarks(painter, box, session_.tiles().marksOf(*note), session_.sheet()->cut());
        paintTurnAndMirrorIcons(painter, box, *note);
    }
    if (!session_.selection().contains(name)) return;
    painter.setPen(QPen(QColor(0xffd54a), 2));
    painter.drawRect(box.adjusted(1, 1, -1, -1));
}

}  // namespace tilewave
