// The focused cell as a table: a row for each state, with its chance or a note that it is gone.
// With few states the rows keep their order; with many, the likeliest come first.
#pragma once

#include <QAbstractTableModel>

#include "widgets/classroom/stepper.h"

namespace tilewave {

class CandidateModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { TileColumn, WeightColumn, ChanceColumn, ColumnCount };

    /// The stepper must outlive this.
    CandidateModel(const Stepper& stepper, QWidget* view);

    /// Call whenever the stepper has moved.
    void refresh();

    StateId stateIn(int row) const { return rows_.at(row).state; }
    bool isGone(int row) const { return !rows_.at(row).odds; }
    int pictureSize() const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(rows_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        StateId state;
        std::optional<Odds> odds{};
    };

    QString textOf(const Row& row, int column) const;

    const Stepper& stepper_;
    const QWidget* view_;
    std::vector<Row> rows_;
};

}  // namespace tilewave
