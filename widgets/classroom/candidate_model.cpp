#include "widgets/classroom/candidate_model.h"

#include <QWidget>

#include "core/explain/lessons/narration.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {

CandidateModel::CandidateModel(const Stepper& stepper, QWidget* view)
    : QAbstractTableModel(view), stepper_(stepper), view_(view) {}

void CandidateModel::refresh() {
    constexpr std::size_t mostInPlace = 8;
    std::vector<Row> rows;
    if (!stepper_.runs().empty()) {
        const Replay& replay = stepper_.runs()[stepper_.focus().run].replay;
        for (const StateId state : listOf(statesInPlay(replay.problem()))) rows.push_back({state});
        for (const Odds& odds : oddsAt(replay, stepper_.focus().cell))
            std::ranges::lower_bound(rows, odds.state, {}, &Row::state)->odds = odds;
        if (rows.size() > mostInPlace)
            std::ranges::stable_sort(rows, std::greater(), [](const Row& row) {
                return row.odds ? row.odds->chance : -1;
            });
    }
    const bool isResized = rows.size() != rows_.size();
    if (isResized) beginResetModel();
    rows_ = std::move(rows);
    if (isResized) return endResetModel();
    if (!rows_.empty()) emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int CandidateModel::pictureSize() const {
    return view_->fontMetrics().height() * 2 / 6 * 6;  // a multiple of 6, for patterns of 2 and 3
}

QVariant CandidateModel::data(const QModelIndex& cell, int role) const {
    const Row& row = rows_[cell.row()];
    const bool isLink = !row.odds && cell.column() == ChanceColumn;
    switch (role) {
    case Qt::DisplayRole: return textOf(row, cell.column());
    case Qt::ToolTipRole: return plainTip(textOf(row, cell.column()));
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter |
                   (cell.column() == TileColumn ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole:
        return view_->palette().color(row.odds ? QPalette::Text
                                      : isLink ? QPalette::Link
                                               : QPalette::PlaceholderText);
    case Qt::FontRole: {
        QFont font = view_->font();
        font.setStrikeOut(!row.odds && cell.column() == TileColumn);
        font.setUnderline(isLink);
        return font;
    }
    case Qt::DecorationRole:
        if (cell.column() != TileColumn) return {};
        return statePicture(*stepper_.runs()[stepper_.focus().run].generator.source, row.state,
                            pictureSize(), view_->devicePixelRatioF());
    default: return {};
    }
}

QVariant CandidateModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Option"), tr("Weight"), tr("Chance")}.value(section);
}

QString CandidateModel::textOf(const Row& row, int column) const {
    const Stepper::Run& run = stepper_.runs()[stepper_.focus().run];
    if (column == TileColumn) return nameOf(*run.generator.model, row.state);
    if (column == WeightColumn)
        return row.odds ? arithmeticOf(*row.odds, run.trace->problem) : tr("gone");
    if (!row.odds) return tr("Why?");
    return tr("%1%").arg(
        QLocale().toString(row.odds->chance * 100, 'f',
                           std::abs(row.odds->chance - 0.5) > 0.4 && row.odds->chance < 1 ? 1 : 0));
}

}  // namespace tilewave
