#include "widgets/panels/rule_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

#include "core/text/wording.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"
#include "widgets/controls/rule_delegates.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/panels/rule_table_model.h"

namespace tilewave {
namespace {

constexpr int sectionSize = RuleTableModel::pictureSize + 6;
constexpr int widestLabel = 130;

}  // namespace

RulePanel::RulePanel(Document& document)
    : document_(document),
      rules_(new RuleTableModel(document, this)),
      side_(control<QComboBox>(
          "side", tr("A tick lets the column's tile stand on this side of the row's tile."),
          tr("Neighbours"))),
      search_(searchField("findTile", tr("Find a tile"))),
      table_(control<QTableView>("rules", {}, tr("Rule table"))) {
    side_->addItem(tr("on every side"));
    connect(side_, &QComboBox::currentIndexChanged, this, [this] {
        const QVariant side = side_->currentData();
        rules_->setSide(side.isValid() ? std::optional(Direction(side.toInt())) : std::nullopt);
    });
    auto* label = new QLabel(tr("Neighbours"));
    label->setBuddy(side_);

    auto* reset = control<QPushButton>(
        "resetRules", tr("Go back to the source's own weights and pairs."), tr("Reset"));
    connect(reset, &QPushButton::clicked, this, [this] { document_.setRuleEdits({}); });
    connectAndCall(&document, &Document::rulesChanged, this,
                   [this, reset] { reset->setEnabled(!document_.ruleEdits().empty()); });

    auto* top = new QHBoxLayout;
    top->addWidget(label);
    top->addWidget(side_, 1);
    top->addWidget(reset);
    auto* layout = withoutMargins(new QVBoxLayout(this));
    layout->addLayout(top);

    connect(search_, &QLineEdit::textChanged, this, &RulePanel::filterRows);
    layout->addWidget(search_);
    layout->addWidget(table_);

    setUpTable();
    connectAndCall(&document, &Document::sourceChanged, this, &RulePanel::showSource);
}

void RulePanel::setUpTable() {
    table_->setModel(rules_);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setMinimumHeight(2 * sectionSize);
    table_->setItemDelegate(new PairDelegate(table_));
    table_->setItemDelegateForColumn(RuleTableModel::weightColumn, new WeightDelegate(table_));
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table_->setShowGrid(false);
    table_->setAlternatingRowColors(true);
    table_->setTabKeyNavigation(false);
    table_->setCornerButtonEnabled(false);
    table_->setMouseTracking(true);
    for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        header->setMinimumSectionSize(sectionSize);
        header->setDefaultSectionSize(sectionSize);
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setSectionsClickable(false);
        header->setHighlightSections(false);
    }
    table_->horizontalHeader()->setFixedHeight(sectionSize);
    table_->verticalHeader()->setSectionsClickable(true);
    connect(table_->verticalHeader(), &QHeaderView::sectionClicked, this,
            [this](int row) { emit statePicked(stateAt(row)); });
    table_->verticalHeader()->setTextElideMode(Qt::ElideMiddle);
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == RuleTableModel::weightColumn) table_->edit(cell);
    });
}

void RulePanel::showSource() {
    const Model& model = document_.model();
    listSides(*side_, model, {Direction::East, Direction::West, Direction::South, Direction::North},
              false);
    side_->setCurrentIndex(model.rules.sameOnEverySide() ? 0 : 1);
    constexpr std::size_t mostAtAGlance = 12;
    search_->clear();
    search_->setVisible(model.rules.stateCount() > mostAtAGlance);
    int labelWidth = 0;
    const std::size_t count = model.rules.stateCount();
    for (std::size_t i = model.window == 1 ? 0 : count - 1; i < count; ++i)
        labelWidth = std::max(
            labelWidth, fontMetrics().horizontalAdvance(captionOf(document_.source(), stateAt(i))));
    table_->verticalHeader()->setFixedWidth(std::min(labelWidth, widestLabel) + sectionSize + 12);
    table_->setColumnWidth(RuleTableModel::weightColumn,
                           fontMetrics().horizontalAdvance(tr("Weight")) + 16);
}

void RulePanel::filterRows() {
    table_->setUpdatesEnabled(false);
    for (int row = 0; row < rules_->rowCount(); ++row)
        table_->setRowHidden(row, !captionOf(document_.source(), stateAt(row))
                                       .contains(search_->text().trimmed(), Qt::CaseInsensitive));
    table_->setUpdatesEnabled(true);
}

}  // namespace tilewave
