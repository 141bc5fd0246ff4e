#include "widgets/controls/card_delegate.h"

#include <QListView>
#include <QPainter>

namespace tilewave {
namespace {

constexpr int inset = 5;

}  // namespace

void CardDelegate::install(QListView& view, QSize picture, int leastWidth) {
    view.setViewMode(QListView::IconMode);
    view.setMovement(QListView::Static);
    view.setResizeMode(QListView::Adjust);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
    view.setSelectionRectVisible(false);
    view.setUniformItemSizes(true);
    view.setIconSize(picture);
    view.setGridSize({std::max(picture.width() + 2 * inset, leastWidth),
                      picture.height() + view.fontMetrics().height() + 2 * inset});
    view.setItemDelegate(new CardDelegate(&view));
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& /*cell*/) const {
    return static_cast<const QListView*>(parent())->gridSize();
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& cell) const {
    painter->save();
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
        QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(accent, 2));
        accent.setAlpha(50);
        painter->setBrush(accent);
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);
    }
    const QRect inside = option.rect.adjusted(inset, inset, -inset, 2 - inset);
    const QRect room = inside.adjusted(0, 0, 0, -2 - option.fontMetrics.height());
    const auto picture = cell.data(Qt::DecorationRole).value<QPixmap>();
    if (picture.isNull())
        painter->fillRect(room, QColor(128, 128, 128, 40));
    else
        painter->drawPixmap(QStyle::alignedRect(option.direction, Qt::AlignCenter,
                                                picture.deviceIndependentSize().toSize(), room)
                                .topLeft(),
                            picture);
    painter->setPen(option.palette.color(QPalette::Text));
    painter->drawText(
        inside, Qt::AlignHCenter | Qt::AlignBottom,
        option.fontMetrics.elidedText(cell.data().toString(), Qt::ElideMiddle, inside.width()));
    painter->restore();
}

}  // namespace tilewave
