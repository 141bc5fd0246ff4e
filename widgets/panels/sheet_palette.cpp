#include "widgets/panels/sheet_palette.h"

#include <algorithm>

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include "core/files/pixels.h"
#include "core/formats/tiled/tile_notes.h"
#include "widgets/controls/commands.h"

namespace tilewave {
namespace {

constexpr std::array sheetCellWidths = {8, 12, 16, 24, 32, 48, 64, 96, 128};
constexpr int collectionColumns = 5;

}  // namespace

SheetPalette::SheetPalette(QWidget* parent) : QAbstractScrollArea(parent) {
    setObjectName("sheet");
    setAccessibleName(tr("The sheet's tiles"));
    setFocusPolicy(Qt::TabFocus);  // or a click would take the tools' keys
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

const TilesetList::Entry* SheetPalette::entry() const {
    const auto& entries = scene_.tilesets.entries();
    const auto found = std::ranges::find(entries, first_, &TilesetList::Entry::first);
    return found != entries.end() ? &*found : nullptr;
}

void SheetPalette::showTileset(const Scene& scene, Gid first) {
    if (scene == scene_ && first == first_) return;
    const auto before = entry() != nullptr ? entry()->set : nullptr;
    scene_ = scene;
    first_ = first;
    const auto set = entry() != nullptr ? entry()->set : nullptr;
    viewport()->update();
    if (set == before) return;

    ids_.clear();
    for (int id = 0; set && id < set->idCount(); ++id)
        if (set->has(id) || set->columns() > 0) ids_.push_back(id);
    columns_ = set && set->columns() > 0 ? set->columns() : collectionColumns;
    if (!set || !before || !set->isSameAs(*before)) {
        width_.reset();
        from_ = to_ = {};
        for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()}) bar->setValue(0);
    }
    layOut();
    search(search_);
}

void SheetPalette::mark(const std::vector<Gid>& gids) {
    marked_.clear();
    for (const Gid gid : gids) marked_ << (gid & numberBits);
    if (const auto only = gids.size() == 1
                              ? std::ranges::find(ids_, int((gids.front() & numberBits) - first_))
                              : ids_.end();
        only != ids_.end())
        reveal({int(only - ids_.begin()) % columns_, int(only - ids_.begin()) / columns_});
    viewport()->update();
}

bool SheetPalette::isFound(int id) const {
    if (search_.isEmpty()) return true;
    bool isNumber = false;
    const int number = search_.toInt(&isNumber);
    return isNumber ? id == number : matchesSearch(wordsOf(*entry(), id).join(u' '), search_);
}

void SheetPalette::search(const QString& words) {
    search_ = words.trimmed();
    const auto found =
        int(std::ranges::find_if(ids_, [this](int id) { return isFound(id); }) - ids_.begin());
    isAnyFound_ = search_.isEmpty() || found < std::ssize(ids_);
    if (!search_.isEmpty() && found < std::ssize(ids_))
        reveal({found % columns_, found / columns_});
    viewport()->update();
}

void SheetPalette::setCollisionShown(bool shown) {
    showsCollision_ = shown;
    viewport()->update();
}

void SheetPalette::zoomBy(int steps) {
    const QPoint middle = cellAt(viewport()->rect().center());
    const auto place =
        std::ranges::lower_bound(sheetCellWidths, cell_.width()) - sheetCellWidths.begin();
    const bool isBetween = !std::ranges::binary_search(sheetCellWidths, cell_.width());
    width_ = sheetCellWidths[std::clamp<int>(int(place) + steps - int(isBetween && steps > 0), 0,
                                             sheetCellWidths.size() - 1)];
    layOut();
    const QPoint off = rectOf(middle).center() - viewport()->rect().center();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + off.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + off.y());
}

QSize SheetPalette::gridSize() const {
    return {columns_, (int(ids_.size()) + columns_ - 1) / columns_};
}

/// Until the user zooms, the sheet fits the width, as long as its tiles can be told apart.
void SheetPalette::layOut() {
    const QSize tile =
        entry() != nullptr ? entry()->set->tileSize().expandedTo({1, 1}) : QSize(1, 1);
    const int width = width_.value_or(std::clamp(viewport()->width() / columns_, 16, 64));
    cell_ = {width, std::clamp(width * tile.height() / tile.width(), 4, 4 * width)};
    const auto setUp = [](QScrollBar* bar, int count, int step, int room) {
        bar->setRange(0, std::max(0, count * step - room));
        bar->setSingleStep(step);
        bar->setPageStep(room);
    };
    setUp(horizontalScrollBar(), gridSize().width(), cell_.width(), viewport()->width());
    setUp(verticalScrollBar(), gridSize().height(), cell_.height(), viewport()->height());
    viewport()->update();
}

QRect SheetPalette::rectOf(QPoint cell) const {
    return {QPoint(cell.x() * cell_.width() - horizontalScrollBar()->value(),
                   cell.y() * cell_.height() - verticalScrollBar()->value()),
            cell_};
}

QPoint SheetPalette::cellAt(QPoint position) const {
    const QPoint inSheet = position - rectOf({}).topLeft();
    return {std::clamp(inSheet.x() / cell_.width(), 0, columns_ - 1),
            std::clamp(inSheet.y() / cell_.height(), 0, std::max(0, gridSize().height() - 1))};
}

std::optional<int> SheetPalette::idAt(QPoint cell) const {
    const int position = cell.y() * columns_ + cell.x();
    return position < std::ssize(ids_) && entry()->set->has(ids_[position])
               ? std::optional(ids_[position])
               : std::nullopt;
}

void SheetPalette::reveal(QPoint cell) {
    const QRect own = rectOf(cell);
    const QRect seen = viewport()->rect();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + std::min(0, own.left()) +
                                    std::max(0, own.right() - seen.right()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, own.top()) +
                                  std::max(0, own.bottom() - seen.bottom()));
}

void SheetPalette::paintTile(QPainter& painter, QPoint cell, int id) const {
    const QRect box = rectOf(cell);
    const QImage picture = entry()->set->pictureOf(id);
    QRect target({}, picture.size().scaled(cell_, Qt::KeepAspectRatio));
    target.moveCenter(box.center());
    if (entry()->set->isSheet()) target = box;
    painter.fillRect(box, QColor((cell.x() + cell.y()) % 2 == 0 ? 0x8d949e : 0x848b95));
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          picture.width() > target.width() * devicePixelRatioF());
    painter.drawImage(target, picture);
    if (showsCollision_ && !collisionOf(first_ + id, scene_).isEmpty())
        painter.fillRect(box, QColor(255, 40, 60, 115));
    if (!isFound(id)) painter.fillRect(box, QColor(20, 26, 36, 215));
}

void SheetPalette::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const QRect cells(cellAt(event->rect().topLeft()), cellAt(event->rect().bottomRight()));
    const QRect dragged = QRect::span(from_, to_);
    QRegion chosen;
    forEachPoint({cells.width(), cells.height()}, [&](Point step) {
        const QPoint cell = cells.topLeft() + QPoint(step.x, step.y);
        const std::optional<int> id = idAt(cell);
        if (!id) return;
        paintTile(painter, cell, *id);
        if (isDragging_ ? dragged.contains(cell) : marked_.contains(first_ + *id))
            chosen += rectOf(cell);
    });
    QPainterPath outline;
    outline.addRegion(chosen);
    outline = outline.simplified();
    painter.fillPath(outline, QColor(255, 213, 74, 50));
    painter.strokePath(outline, QPen(QColor(0x141a24), 4));
    painter.strokePath(outline, QPen(QColor(0xffd54a), 2));
    painter.setPen(Qt::white);
    if (!isAnyFound_)
        painter.drawText(
            viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("No tile here has that as its id, class, terrain, property or file name."));
}

void SheetPalette::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void SheetPalette::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    if (event->angleDelta().y() != 0) zoomBy(event->angleDelta().y() > 0 ? 1 : -1);
}

void SheetPalette::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) panFrom_ = event->pos();
    if (event->button() != Qt::LeftButton || ids_.empty()) return;
    from_ = to_ = cellAt(event->pos());
    isDragging_ = true;
    viewport()->update();
}

void SheetPalette::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_) {
        const QPoint by = std::exchange(*panFrom_, event->pos()) - event->pos();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + by.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + by.y());
    }
    if (!isDragging_) return;
    to_ = cellAt(event->pos());
    if (!viewport()->rect().contains(event->pos())) reveal(to_);
    viewport()->update();
}

void SheetPalette::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    panFrom_.reset();
    if (std::exchange(isDragging_, false)) pick();
}

/// The arrows choose a tile, and with Shift a block.
void SheetPalette::keyPressEvent(QKeyEvent* event) {
    const auto sign = [&](Qt::Key less, Qt::Key more) {
        return int(event->key() == more) - int(event->key() == less);
    };
    const QPoint by(sign(Qt::Key_Left, Qt::Key_Right), sign(Qt::Key_Up, Qt::Key_Down));
    if (by.isNull() || ids_.empty()) return QAbstractScrollArea::keyPressEvent(event);
    to_ = cellAt(rectOf(to_ + by).center());
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) from_ = to_;
    reveal(to_);
    pick();
}

void SheetPalette::pick() {
    const QRect block = QRect::span(from_, to_);
    const Extent size{block.width(), block.height()};
    ChunkedGrid<CellValue> cells(size);
    // A stamp leaves the map alone where its part of the sheet is blank, unless all of it is.
    for (const bool takesBlank : {false, true}) {
        if (!cells.isBlank()) break;
        forEachPoint(size, [&](Point at) {
            const std::optional<int> id = idAt(block.topLeft() + QPoint(at.x, at.y));
            if (id && (takesBlank || !isTransparent(entry()->set->pictureOf(*id))))
                cells.set(at, first_ + *id);
        });
    }
    if (!cells.isBlank()) emit picked({size, scene_, {{cells}}});
    viewport()->update();
}

}  // namespace tilewave
