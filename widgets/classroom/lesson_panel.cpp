#include "widgets/classroom/lesson_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>

#include "widgets/controls/form.h"

namespace tilewave {

LessonPanel::LessonPanel(const Stepper& stepper, QAction* reveal) {
    QLabel* title = wrappedLabel();
    QLabel* text = wrappedLabel();
    QLabel* question = wrappedLabel();
    QLabel* answer = wrappedLabel();
    QAbstractButton* button = buttonFor(reveal);
    answer->setObjectName("answer");
    QFont bold;
    bold.setBold(true);
    question->setFont(bold);
    bold.setPointSizeF(font().pointSizeF() * 1.3);
    title->setFont(bold);

    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    auto* column = boxLayout<QVBoxLayout>(widget(), {title, text, question, button, answer});
    column->setSpacing(12);
    column->addStretch();

    connect(reveal, &QAction::toggled, answer, &QWidget::setVisible);
    connect(&stepper, &Stepper::opened, this, [=, &stepper] {
        const Lesson& lesson = stepper.lesson();
        title->setText(lesson.title);
        text->setText(lesson.text.join(u"\n\n"));
        question->setText(lesson.question);
        answer->setText(lesson.answer);
        answer->hide();
        reveal->setChecked(false);
        reveal->setEnabled(!lesson.answer.isEmpty());
        button->setVisible(reveal->isEnabled());
    });
}

}  // namespace tilewave
