// The lesson's title, text and question. Its answer stays hidden until it is asked for.
#pragma once

#include <QScrollArea>

#include "widgets/classroom/stepper.h"

namespace tilewave {

class LessonPanel : public QScrollArea {
    Q_OBJECT

public:
    /// The stepper must outlive this. `reveal` is checked while the answer is shown.
    LessonPanel(const Stepper& stepper, QAction* reveal);

    QSize sizeHint() const override { return {310, 400}; }
};

}  // namespace tilewave
