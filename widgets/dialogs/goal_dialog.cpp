#include "widgets/dialogs/goal_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

#include "core/engine/goals/passages.h"
#include "core/engine/guides/shares.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {

GoalDialog::GoalDialog(const Generator& generator, const Goal& goal, QWidget* parent)
    : QDialog(parent),
      model_(generator.model),
      form_(new QFormLayout(this)),
      kind_(control<QComboBox>("goalKind", tr("What must hold of the tiles"))),
      tiles_(control<QListWidget>("goalTiles", tr("Tick the tiles that the goal is about."))),
      byRoads_(control<QCheckBox>(
          "byRoads",
          tr("Two tiles are joined only where a road leaves one and enters the other."))),
      least_(control<QSpinBox>("least", tr("At least this many"))),
      most_(control<QSpinBox>("most", tr("At most this many"))),
      countRow_(rowOf({least_, new QLabel(QChar(0x2013)), most_})),
      doubt_(wrappedLabel()) {
    setWindowTitle(tr("Goal"));
    kind_->addItems({tr("The tiles form one piece"), tr("They lead from one cell to another"),
                     tr("There are so many of them")});
    kind_->setCurrentIndex(int(goal.kind));
    listTiles(generator, goal);
    byRoads_->setText(tr("Only by their road sides"));
    byRoads_->setChecked(goal.byRoads);
    const Extent size = generator.settings.size;
    for (const auto& [box, value] : {std::pair(least_, goal.least), {most_, goal.most}}) {
        box->setRange(0, int(size.cellCount()));
        box->setValue(int(value));
        box->setAccessibleName(box->toolTip());
        connect(box, &QSpinBox::valueChanged, this, &GoalDialog::showKind);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    doubt_->setForegroundRole(QPalette::PlaceholderText);
    addField(*form_, tr("Goal"), kind_);
    addField(*form_, tr("Tiles"), tiles_);
    addField(*form_, tr("Joined"), byRoads_);
    addField(*form_, tr("From"), cellRow(0, goal.from, size));
    addField(*form_, tr("To"), cellRow(1, goal.to, size));
    addField(*form_, tr("Cells"), countRow_);
    form_->addRow(doubt_);
    form_->addRow(buttons);

    connect(kind_, &QComboBox::currentIndexChanged, this, &GoalDialog::showKind);
    connect(tiles_, &QListWidget::itemChanged, this, &GoalDialog::showKind);
    connect(byRoads_, &QCheckBox::toggled, this, &GoalDialog::showKind);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showKind();
    resize(QSize(26, 24) * fontMetrics().height());
}

void GoalDialog::listTiles(const Generator& generator, const Goal& goal) {
    for (const TileId tile : TileNames(*model_).firstTiles) {
        const std::string& name = model_->tiles[index(tile)].name;
        auto* item = new QListWidgetItem(nameOf(*model_, tile), tiles_);
        item->setData(Qt::DecorationRole,
                      tilePicture(*generator.source, tile, 22, devicePixelRatioF()));
        item->setData(Qt::UserRole, QString::fromStdString(name));
        item->setCheckState(std::ranges::count(goal.tiles, name) > 0 ? Qt::Checked : Qt::Unchecked);
    }
}

QWidget* GoalDialog::cellRow(std::size_t end, Point cell, Extent size) {
    const QStringList tips = {tr("Column"), tr("Row"), tr("Floor")};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const QString name = QString(end == 0 ? "from" : "to") + QChar("XYZ"[axis]);
        QSpinBox* box = ends_[end][axis] =
            control<QSpinBox>(qPrintable(name), tips[qsizetype(axis)]);
        box->setAccessibleName(box->toolTip());
        box->setPrefix(box->toolTip() + u' ');
        box->setRange(0, size[axis] - 1);
        box->setValue(cell[axis]);
    }
    endRows_[end] = rowOf({ends_[end][0], ends_[end][1], ends_[end][2]});
    ends_[end][2]->setVisible(size.depth > 1);
    return endRows_[end];
}

Goal GoalDialog::goal() const {
    Goal goal{Goal::Kind(kind_->currentIndex())};
    for (int row = 0; row < tiles_->count(); ++row)
        if (tiles_->item(row)->checkState() == Qt::Checked)
            goal.tiles.push_back(tiles_->item(row)->data(Qt::UserRole).toString().toStdString());
    if (goal.kind == Goal::Kind::Count) {
        goal.least = least_->value();
        goal.most = most_->value();
        return goal;
    }
    goal.byRoads = byRoads_->isChecked();
    for (std::size_t axis = 0; axis < 3 && goal.kind == Goal::Kind::Route; ++axis) {
        goal.from[axis] = ends_[0][axis]->value();
        goal.to[axis] = ends_[1][axis]->value();
    }
    return goal;
}

void GoalDialog::showKind() {
    const Goal now = goal();
    form_->setRowVisible(byRoads_,
                         now.kind != Goal::Kind::Count && !model_->terrain && model_->window == 1);
    for (QWidget* row : endRows_) form_->setRowVisible(row, now.kind == Goal::Kind::Route);
    form_->setRowVisible(countRow_, now.kind == Goal::Kind::Count);
    QString doubt;
    if (now.tiles.empty())
        doubt = tiles_->toolTip();
    else if (now.least > now.most)
        doubt = tr("The first number is larger than the second.");
    else if (std::ranges::max(passagesOf(*model_, now)) == 0)
        doubt = tr("The rules show no side by which a road leaves these tiles.");
    doubt_->setText(doubt);
    ok_->setEnabled(doubt.isEmpty());
}

}  // namespace tilewave
