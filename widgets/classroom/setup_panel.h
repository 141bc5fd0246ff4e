// The seed and size that the classroom's runs share, and each run's own settings.
#pragma once

#include <QWidget>

#include "widgets/classroom/stepper.h"

namespace tilewave {

class SetupPanel : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    SetupPanel(Stepper& stepper, QAction* newSeed, QAction* compare);
};

}  // namespace tilewave
