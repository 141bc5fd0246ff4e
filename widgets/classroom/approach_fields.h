// The settings of one classroom run: cell order, coherence, dead-end remedy and propagation reach.
#pragma once

#include <QGroupBox>

#include "widgets/classroom/stepper.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace tilewave {

/// A combo box of the remedies for a dead end, in the order of Remedy.
QComboBox* remedyBox(const char* name);

class ApproachFields : public QGroupBox {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    ApproachFields(Stepper& stepper, std::size_t run);

private:
    void showApproach();
    void apply();

    Stepper& stepper_;
    std::size_t run_;
    QComboBox* order_;
    QDoubleSpinBox* coherence_;
    QComboBox* remedy_;
    QCheckBox* neighboursOnly_;
};

}  // namespace tilewave
