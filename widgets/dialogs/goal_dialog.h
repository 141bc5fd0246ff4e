// Asks for one goal.
#pragma once

#include <QDialog>

#include "core/document/generator.h"
#include "core/engine/goals/goal_type.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QSpinBox;

namespace tilewave {

class GoalDialog : public QDialog {
    Q_OBJECT

public:
    /// The goal's cells and numbers, as far as it has them, are the first values of every type's
    /// fields. `area` is a box that the goal may be kept to, if it has none yet.
    GoalDialog(const Generator& generator, const Goal& goal,
               std::optional<std::array<Point, 2>> area, QWidget* parent);

    Goal goal() const;

private:
    /// The controls that only one type of goal has.
    struct Fields {
        QList<QWidget*> rows;
        std::vector<std::array<QSpinBox*, 3>> cells;
        std::vector<QSpinBox*> numbers;
        QComboBox* choice = nullptr;
    };

    void listTiles(const Generator& generator, const Goal& goal);
    Fields addFields(const GoalType& type, const Goal& goal, Extent size);
    QSpinBox* numberBox(const QString& name, const QString& toolTip, int most, int value);
    void addArea(const Goal& goal);
    void showKind();
    void tickWalkable(const Source& source);
    void tickOnly(const std::vector<std::string>& names);

    std::shared_ptr<const Model> model_;
    QFormLayout* form_;
    QComboBox* kind_;
    QListWidget* tiles_;
    QWidget* finding_ = nullptr;
    QCheckBox* byRoads_;
    std::optional<std::array<Point, 2>> area_;
    QComboBox* where_;
    std::vector<Fields> fields_;  // in the order of goalTypes
    QLabel* doubt_;
    QPushButton* ok_ = nullptr;
};

}  // namespace tilewave
