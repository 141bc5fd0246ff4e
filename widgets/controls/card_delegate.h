// Draws a list item as a card: a picture above a name. Selection frames the card and leaves the
// picture untinted.
#pragma once

#include <QStyledItemDelegate>

class QListView;

namespace tilewave {

class CardDelegate final : public QStyledItemDelegate {
public:
    /// Makes the view a grid of cards, with room for pictures of size `picture`.
    static void install(QListView& view, QSize picture, int leastWidth = 0);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& cell) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override;

private:
    using QStyledItemDelegate::QStyledItemDelegate;
};

}  // namespace tilewave
