// An item as a card that fills its view's grid cell: a picture over a name, framed when selected.
// The picture keeps its own colours.
#pragma once

#include <QStyledItemDelegate>

class QListView;

namespace tilewave {

class CardDelegate final : public QStyledItemDelegate {
public:
    /// Makes the view a grid of such cards, whose pictures are pixmaps or images of up to that
    /// size.
    static void install(QListView& view, QSize picture, int leastWidth = 0);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& cell) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override;

private:
    using QStyledItemDelegate::QStyledItemDelegate;
};

}  // namespace tilewave
