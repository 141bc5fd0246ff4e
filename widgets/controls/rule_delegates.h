// How the rule table's two kinds of cell are drawn and edited.
#pragma once

#include <QStyledItemDelegate>

namespace tilewave {

/// The role in which a model says whether the user has changed a pair.
inline constexpr int exceptionRole = Qt::UserRole;

/// Draws a centred check box, with a dot if the user has changed the pair. A click anywhere in the
/// cell, or Space, toggles it.
class PairDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& cell) override;
};

/// Edits a weight in a spin box, and commits each step at once.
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
