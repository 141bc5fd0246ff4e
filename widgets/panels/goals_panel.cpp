#include "widgets/panels/goals_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

#include "core/document/goal_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/text/goal_wording.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/dialogs/goal_dialog.h"

namespace tilewave {
namespace {

QString wordingOf(Goal goal, const Generator& generator) {
    for (std::string& name : goal.tiles) name = captionOf(*generator.source, name).toStdString();
    return describe(goal, *generator.model);
}

/// The first and the last cell of the box round the selection.
std::optional<std::array<Point, 2>> cornersOf(const Region& selection) {
    const std::optional<Box> box = boundsOf(selection);
    if (!box) return std::nullopt;
    const Extent size = box->extent;
    return std::array{box->origin,
                      box->origin + Point{size.width - 1, size.height - 1, size.depth - 1}};
}

/// The values that the dialog starts with for a new goal. A route runs between the selection's
/// corners if there is one, or else between two pins, to the only pin, or across the map.
Goal proposedGoal(const ToolState& toolState) {
    const Settings& settings = toolState.document().settings();
    const Extent size = settings.size;
    Goal goal{.type = goalTypes.front(),
              .cells = {{0, size.height / 2}, {size.width - 1, size.height / 2}},
              .numbers = {1, size.cellCount() / 20 + 1}};
    std::vector<Point> pins;
    settings.pins.forEachSet([&](Point cell, Pin) { pins.push_back(cell); });
    if (const auto corners = cornersOf(toolState.selection()))
        pins.assign(corners->begin(), corners->end());
    if (pins.size() > 1) goal.cells[0] = pins.front();
    if (!pins.empty()) goal.cells[1] = pins.back();
    return goal;
}

}  // namespace

GoalsPanel::GoalsPanel(ToolState& toolState, QAction* add, QWidget* parent)
    : QWidget(parent),
      toolState_(toolState),
      document_(toolState.document()),
      list_(control<QListWidget>("goals", {})),
      onGoal_{control<QPushButton>("editGoal", tr("Change the chosen goal")),
              control<QPushButton>("removeGoal", tr("Do without the chosen goal"))},
      repair_(control<QPushButton>(
          "repairGoals", tr("Change as little of the map as it takes to meet the goals again"),
          tr("Repair the Map"))) {
    list_->setAccessibleName(tr("Goals"));
    list_->setWordWrap(true);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_->setMinimumHeight(3 * fontMetrics().height());
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    onGoal_[0]->setText(tr("Edit…"));
    onGoal_[1]->setText(tr("Remove"));
    QLabel* hint = wrappedLabel(
        tr("Every map that is generated meets these exactly, or says which it could not."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_, 1);
    column->addWidget(rowOf({buttonFor(add), onGoal_[0], onGoal_[1]}));
    column->addWidget(repair_);
    column->addWidget(hint);
    connect(this, &GoalsPanel::checked, hint, [this, hint](int unmet) {
        hint->setVisible(unmet == 0);
        repair_->setVisible(unmet > 0);
    });
    connect(repair_, &QAbstractButton::clicked, this, &GoalsPanel::repair);

    const auto edit = [this] { ask(list_->currentRow()); };
    connect(add, &QAction::triggered, this, [this] { ask(document_.settings().goals.size()); });
    connect(onGoal_[0], &QAbstractButton::clicked, this, edit);
    connect(list_, &QListWidget::activated, this, edit);
    connect(onGoal_[1], &QAbstractButton::clicked, this, &GoalsPanel::remove);
    connect(&document_, &Document::settingsChanged, this, &GoalsPanel::listGoals);
    connect(&document_, &Document::mapChanged, this, &GoalsPanel::check);
    listGoals();
    check();
}

void GoalsPanel::listGoals() {
    checking_.abandon();
    const int row = list_->currentRow();
    list_->clear();
    for (const Goal& goal : document_.settings().goals)
        list_->addItem(wordingOf(goal, document_.generator()));
    list_->setCurrentRow(std::min(std::max(0, row), list_->count() - 1));
    for (QAbstractButton* button : onGoal_) button->setEnabled(list_->count() > 0);
    emit checked(0);
}

void GoalsPanel::check() {
    if (list_->count() == 0 || !document_.generator().hasMap()) return;
    checking_.start({}, [this, generator = document_.generator()](Job& job) {
        const TileMap map = generator.map.toGrid();
        QStringList lines;
        QStringList unmet;
        for (const Goal& goal : generator.settings.goals) {
            job.checkpoint();
            const GoalCheck found =
                checkGoal(*generator.model, map, generator.settings.lattice(), goal);
            const QString wording = wordingOf(goal, generator);
            if (!found.holds) unmet << wording;
            lines << QStringLiteral("%1 %2 (%3)")
                         .arg(QString(QChar(found.holds ? 0x2713 : 0x2717)), wording,
                              describe(found, goal));
        }
        return [=, this] {
            for (int row = 0; row < lines.size(); ++row) list_->item(row)->setText(lines[row]);
            emit checked(int(unmet.size()));
            if (!unmet.isEmpty() && document_.notice().text.isEmpty())
                document_.tell(
                    {tr("The map no longer meets the goal \"%1\".").arg(unmet.join(u"\", \"")),
                     {},
                     {{tr("Repair the Map"), [self = QPointer(this)] {
                           if (self) self->repair();
                       }}}});
        };
    });
}

/// Opens the dialog on the goal at that position, or on a new goal if there is none there.
void GoalsPanel::ask(std::size_t position) {
    const std::vector<Goal>& goals = document_.settings().goals;
    auto* dialog = new GoalDialog(
        document_.generator(), position < goals.size() ? goals[position] : proposedGoal(toolState_),
        cornersOf(toolState_.selection()), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, position] {
        Settings settings = document_.settings();
        (position < settings.goals.size() ? settings.goals[position]
                                          : settings.goals.emplace_back()) = dialog->goal();
        document_.setSettings(settings);
    });
    dialog->open();
}

void GoalsPanel::repair() {
    toolState_.edits().submit({.label = tr("Repair"),
                               .edit = EditQueue::onGenerator(repairGoals),
                               .layer = document_.ruledLayer()});
}

void GoalsPanel::remove() {
    Settings settings = document_.settings();
    settings.goals.erase(settings.goals.begin() + list_->currentRow());
    document_.setSettings(settings);
}

}  // namespace tilewave
