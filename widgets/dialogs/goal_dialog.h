// Asks for one goal.
#pragma once

#include <QDialog>

#include "core/document/generator.h"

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
    GoalDialog(const Generator& generator, const Goal& goal, QWidget* parent);

    Goal goal() const;

private:
    void listTiles(const Generator& generator, const Goal& goal);
    QWidget* cellRow(std::size_t end, Point cell, Extent size);
    void showKind();

    std::shared_ptr<const Model> model_;
    QFormLayout* form_;
    QComboBox* kind_;
    QListWidget* tiles_;
    QCheckBox* byRoads_;
    std::array<std::array<QSpinBox*, 3>, 2> ends_{};
    std::array<QWidget*, 2> endRows_{};
    QSpinBox* least_;
    QSpinBox* most_;
    QWidget* countRow_;
    QLabel* doubt_;
    QPushButton* ok_ = nullptr;
};

}  // namespace tilewave
