#include "widgets/dialogs/ladder_dialog.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

#include "core/render/art/smooth_art.h"
#include "widgets/controls/form.h"
#include "widgets/controls/rule_delegates.h"

namespace tilewave {

LadderDialog::LadderDialog(const std::vector<OwnTerrain>& ladder, QWidget* parent)
    : QDialog(parent), table_(new QTableWidget(0, ColumnCount)) {
    setWindowTitle(tr("Your Own Terrains"));
    table_->setObjectName("ladder");
    table_->setAccessibleName(tr("Terrains"));
    table_->setHorizontalHeaderLabels({tr("Name"), tr("Colour"), tr("Weight"), tr("Water")});
    table_->horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setItemDelegateForColumn(Weight, new WeightDelegate(table_));
    table_->setMinimumSize(480, 280);
    showLadder(ladder, 0);

    QList<QWidget*> changes;
    for (const auto& [text, change] :
         QList<std::pair<QString, std::function<void()>>>{{tr("Add"), [this] { add(); }},
                                                          {tr("Remove"), [this] { remove(); }},
                                                          {tr("Move Up"), [this] { move(-1); }},
                                                          {tr("Move Down"), [this] { move(1); }}}) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, change);
        changes << button;
    }
    QLabel* problem = wrappedLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QLabel* help = wrappedLabel(
        tr("List them from the deepest to the highest. Each may touch itself and those next to it "
           "in the list. Rules > Swap the Tile's Art gives one a picture."));
    boxLayout<QVBoxLayout>(this, {help, table_, rowOf(changes), problem, buttons}, {table_});

    connect(table_, &QTableWidget::cellClicked, this, [this](int row, int field) {
        if (field == Colour) askForColour(row);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [this, problem] {
        problem->setText(fault());
        if (fault().isEmpty()) accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::vector<OwnTerrain> LadderDialog::ladder() const {
    std::vector<OwnTerrain> terrains;
    for (int row = 0; row < table_->rowCount(); ++row)
        terrains.push_back(
            {{table_->item(row, Name)->text().trimmed().toStdString(),
              table_->item(row, Weight)->data(Qt::EditRole).toDouble(),
              table_->item(row, Water)->checkState() == Qt::Checked},
             table_->item(row, Colour)->data(Qt::DecorationRole).value<QColor>().rgb()});
    return terrains;
}

void LadderDialog::showLadder(const std::vector<OwnTerrain>& ladder, int current) {
    table_->setRowCount(int(ladder.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        for (int field = 0; field < ColumnCount; ++field)
            table_->setItem(row, field, new QTableWidgetItem);
        table_->item(row, Name)->setText(QString::fromStdString(ladder[row].rung.name));
        table_->item(row, Colour)->setData(Qt::DecorationRole, QColor(ladder[row].colour));
        table_->item(row, Colour)->setFlags(Qt::ItemIsEnabled);
        table_->item(row, Weight)->setData(Qt::EditRole, ladder[row].rung.weight);
        table_->item(row, Water)
            ->setCheckState(ladder[row].rung.isWater ? Qt::Checked : Qt::Unchecked);
        table_->item(row, Water)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
    }
    table_->setCurrentCell(std::min(current, table_->rowCount() - 1), Name);
}

void LadderDialog::add() {
    std::vector<OwnTerrain> terrains = ladder();
    if (terrains.size() == maxTerrains) return;
    const int row = table_->currentRow() + 1;
    const OwnTerrain below = terrains[std::max(0, row - 1)];
    terrains.insert(
        terrains.begin() + row,
        {{tr("terrain %1").arg(terrains.size() + 1).toStdString(), 1, below.rung.isWater},
         QColor(below.colour).lighter(135).rgb()});
    showLadder(terrains, row);
    table_->editItem(table_->item(row, Name));
}

void LadderDialog::move(int rungs) {
    std::vector<OwnTerrain> terrains = ladder();
    const int row = std::max(0, table_->currentRow());
    const int to = std::clamp(row + rungs, 0, table_->rowCount() - 1);
    std::swap(terrains[row], terrains[to]);
    showLadder(terrains, to);
}

void LadderDialog::remove() {
    if (table_->rowCount() > 1) table_->removeRow(table_->currentRow());
}

void LadderDialog::askForColour(int row) {
    auto* dialog = new QColorDialog(QColor(ladder()[row].colour), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this, row](const QColor& colour) {
        table_->item(row, Colour)->setData(Qt::DecorationRole, colour);
    });
    dialog->open();
}

QString LadderDialog::fault() const {
    const std::vector<OwnTerrain> terrains = ladder();
    std::set<std::string> names = {""};
    for (const OwnTerrain& terrain : terrains)
        if (!names.insert(terrain.rung.name).second)
            return tr("Give each terrain a name of its own.");
    if (!std::ranges::is_partitioned(
            terrains, [](const OwnTerrain& terrain) { return terrain.rung.isWater; }))
        return tr("Put the water before the land.");
    return {};
}

}  // namespace tilewave
