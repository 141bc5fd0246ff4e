// How the rule table's two kinds of cell are drawn and edited.
#pragma once

#include <QStyledItemDelegate>

namespace tilewave {

/// The role in which a model says whether the user has changed a pair.
inline constexpr int exceptionRole = Qt::UserRole;

/// A tick in the middle of the cell, with a dot if it is the user's own. A click anywhere in it, or
/// Space, changes it.
class PairDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& cell) override;
};

/// A spin box whose every step takes effect at once.
class WeightDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& cell) const override;
    void setEditorData(QWidget* editor, const QModelIndex& cell) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& cell) const override;
};

}  // namespace tilewave
