// The lesson's title and text, and one of its questions with the means to answer it.
#pragma once

#include <QScrollArea>

#include "widgets/classroom/class_menu.h"

class QGridLayout;
class QLabel;

namespace tilewave {

class LessonPanel : public QScrollArea {
    Q_OBJECT

public:
    /// The stepper and the quiz must outlive this.
    LessonPanel(const Stepper& stepper, Quiz& quiz, const ClassMenu::Controls& controls);

    QSize sizeHint() const override { return {fontMetrics().averageCharWidth() * 45, 400}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* createQuestion(const ClassMenu::Controls& controls);
    void offerOptions();

    Quiz& quiz_;
    QLabel* title_;
    QGridLayout* options_;
};

}  // namespace tilewave
