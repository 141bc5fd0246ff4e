// The document's rules as a table: a row for each state, with its weight and then a tick for each
// state that may stand beside it. Nothing is stored by cell, so thousands of states cost nothing.
#pragma once

#include <QAbstractTableModel>

#include "widgets/session/document.h"

namespace tilewave {

class RuleTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int weightColumn = 0;
    static constexpr int pictureSize = 24;

    /// The document must outlive this.
    explicit RuleTableModel(Document& document, QObject* parent = nullptr);

    /// Chooses the side of the row's state that the ticks are about. Nothing means all sides.
    void setSide(std::optional<Direction> side);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;

private:
    std::vector<Direction> sides() const;
    Qt::CheckState tickOf(StateId state, StateId other) const;
    void announceAll();

    Document& document_;
    std::optional<Direction> side_;
};

}  // namespace tilewave
