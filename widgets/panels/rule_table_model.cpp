#include "widgets/panels/rule_table_model.h"

#include <QGuiApplication>

#include "core/document/pair_edits.h"
#include "core/explain/findings.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/controls/rule_delegates.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {
namespace {

StateId rowState(const QModelIndex& cell) {
    return stateAt(cell.row());
}

StateId columnState(const QModelIndex& cell) {
    return stateAt(cell.column() - 1);
}

}  // namespace

RuleTableModel::RuleTableModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::sourceChanged, this, [this] {
        beginResetModel();
        endResetModel();
    });
    connect(&document, &Document::rulesChanged, this, &RuleTableModel::announceAll);
}

void RuleTableModel::setSide(std::optional<Direction> side) {
    side_ = side;
    announceAll();
}

int RuleTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(document_.model().rules.stateCount());
}

int RuleTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rowCount() + 1;
}

QVariant RuleTableModel::data(const QModelIndex& cell, int role) const {
    const Model& model = document_.model();
    if (cell.column() == weightColumn) {
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return model.rules.givenWeight(rowState(cell));
        if (role == Qt::TextAlignmentRole) return int(Qt::AlignCenter);
        if (role == Qt::ToolTipRole) return tr("How likely the tile is. Click to change it.");
        return {};
    }
    if (role == Qt::CheckStateRole) return tickOf(rowState(cell), columnState(cell));
    if (role == exceptionRole)
        return std::ranges::any_of(sides(), [&](Direction side) {
            return model.rules.allows(rowState(cell), side, columnState(cell)) !=
                   document_.source().model.rules.allows(rowState(cell), side, columnState(cell));
        });
    if (role != Qt::ToolTipRole) return {};
    QStringList origins;
    for (const Direction side : sides())
        origins << originOf(document_.generator(), rowState(cell), side, columnState(cell));
    origins.removeAll({});
    origins.removeDuplicates();
    const QString pair = tr("%1 and %2")
                             .arg(captionOf(document_.source(), rowState(cell)),
                                  captionOf(document_.source(), columnState(cell)));
    return plainTip(origins.isEmpty() ? pair : pair + ": " + origins.join(u"; "));
}

QVariant RuleTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isColumn = orientation == Qt::Horizontal;
    if (isColumn && section == weightColumn)
        return role == Qt::DisplayRole ? tr("Weight") : QVariant();
    const int position = isColumn ? section - 1 : section;
    if (position < 0 || position >= rowCount()) return {};
    const StateId state = stateAt(position);
    if (role == Qt::DecorationRole)
        return statePicture(document_.source(), state, pictureSize, qApp->devicePixelRatio());
    if (role == Qt::ToolTipRole) return plainTip(captionOf(document_.source(), state));
    if (role == Qt::AccessibleTextRole || (role == Qt::DisplayRole && !isColumn))
        return captionOf(document_.source(), state);
    return {};
}

Qt::ItemFlags RuleTableModel::flags(const QModelIndex& cell) const {
    if (!cell.isValid()) return {};
    if (cell.column() == weightColumn) return Qt::ItemIsEnabled | Qt::ItemIsEditable;
    const bool tickable = std::ranges::any_of(sides(), [&](Direction side) {
        return canAllow(document_.source().model, rowState(cell), side, columnState(cell));
    });
    return tickable ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable : Qt::ItemIsEnabled;
}

bool RuleTableModel::setData(const QModelIndex& cell, const QVariant& value, int role) {
    const bool isWeight = cell.column() == weightColumn;
    if (role != (isWeight ? Qt::EditRole : Qt::CheckStateRole)) return false;
    Generator generator = document_.generator();
    if (isWeight)
        generator.ruleEdits.setWeight(generator.source->model, rowState(cell), value.toDouble());
    else
        for (const Direction side : sides())
            generator.ruleEdits = editsWithPair(generator, rowState(cell), side, columnState(cell),
                                                value == Qt::Checked);
    document_.setRuleEdits(generator.ruleEdits);
    return true;
}

std::vector<Direction> RuleTableModel::sides() const {
    if (side_ && document_.model().rules.has(*side_)) return {*side_};
    const auto all = document_.model().rules.directions();
    return {all.begin(), all.end()};
}

Qt::CheckState RuleTableModel::tickOf(StateId state, StateId other) const {
    const auto allowed = [&](Direction side) {
        return document_.model().rules.allows(state, side, other);
    };
    if (std::ranges::all_of(sides(), allowed)) return Qt::Checked;
    return std::ranges::any_of(sides(), allowed) ? Qt::PartiallyChecked : Qt::Unchecked;
}

void RuleTableModel::announceAll() {
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

}  // namespace tilewave
