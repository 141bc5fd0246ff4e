// The seed and size that the runs share, and how each of them goes about it.
#pragma once

#include <QWidget>

#include "widgets/classroom/stepper.h"

namespace tilewave {

class SetupPanel : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    SetupPanel(Stepper& stepper, QAction* newSeed, QAction* compare, QWidget* parent = nullptr);
};

}  // namespace tilewave
