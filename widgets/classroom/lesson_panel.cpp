#include "widgets/classroom/lesson_panel.h"

#include <QEvent>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/controls/sentence_label.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {

LessonPanel::LessonPanel(const Stepper& stepper, Quiz& quiz, const ClassMenu::Controls& controls)
    : quiz_(quiz), title_(wrappedLabel()), options_(new QGridLayout) {
    QLabel* text = wrappedLabel();
    text->setObjectName("lessonText");
    QWidget* question = createQuestion(controls);
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = boxLayout<QVBoxLayout>(widget(), {title_, text, question});
    column->setSpacing(12);
    column->addStretch();

    connect(&stepper, &Stepper::reworded, this, [=, this, &stepper] {
        const Lesson& lesson = stepper.lesson();
        title_->setText(lesson.title);
        text->setText(lesson.text.join(u"\n\n"));
        question->setVisible(!lesson.questions.empty());
    });
    connect(&quiz, &Quiz::posed, this, &LessonPanel::offerOptions);
    // A long answer pushes the text up, rather than falling off the end.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [=, this](int, int most) {
        const bool isAnswering = quiz_.number() > 0 || !quiz_.verdict().marked.isEmpty();
        verticalScrollBar()->setValue(isAnswering ? std::min(most, text->geometry().bottom()) : 0);
    });
    QEvent initial(QEvent::FontChange);
    LessonPanel::changeEvent(&initial);
}

void LessonPanel::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() != QEvent::FontChange) return;
    QFont heading = font();
    heading.setBold(true);
    heading.setPointSizeF(fontInfo().pointSizeF() * 1.3);
    title_->setFont(heading);
}

QWidget* LessonPanel::createQuestion(const ClassMenu::Controls& controls) {
    QLabel* number = wrappedLabel();
    auto* question = new ParagraphLabel("question");
    auto* answer = new ParagraphLabel("answer");
    QFont bold;
    bold.setBold(true);
    question->setFont(bold);
    auto* heading = new QWidget;
    auto* row = withoutMargins(boxLayout<QHBoxLayout>(heading, {number}, {number}));
    for (QAction* action : {controls.lastQuestion, controls.nextQuestion}) {
        auto* arrow = control<QToolButton>("", {});
        arrow->setDefaultAction(action);
        row->addWidget(arrow);
    }
    auto* page = new QWidget;
    auto* column = withoutMargins(
        boxLayout<QVBoxLayout>(page, {heading, question, buttonFor(controls.check), answer}));
    column->insertLayout(2, options_);
    connect(&quiz_, &Quiz::changed, this, [=, this] {
        number->setText(tr("Question %1 of %2").arg(quiz_.number() + 1).arg(quiz_.count()));
        question->setSentence(quiz_.question(), quiz_.source());
        answer->setSentence(quiz_.verdict(), quiz_.source());
        answer->setVisible(!answer->text().isEmpty());
    });
    return page;
}

/// A button for each of the cell's options, which is struck out while it is marked.
void LessonPanel::offerOptions() {
    qDeleteAll(findChildren<QPushButton*>("option"));
    if (quiz_.exercise() == nullptr) return;
    const int side = fontMetrics().height() * 4 / 3;
    const std::vector<StateId>& states = quiz_.exercise()->options;
    const int columns = states.size() > 6 ? 3 : 2;
    for (const StateId state : states) {
        const QString name = nameOf(quiz_.source()->model, state);
        auto* button =
            control<QPushButton>("option", plainTip(name), QString(name).replace(u'&', "&&"));
        button->setCheckable(true);
        button->setIcon(statePicture(*quiz_.source(), state, side, devicePixelRatioF()));
        button->setIconSize({side, side});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::toggled, this, [this, button, state](bool isMarked) {
            QFont type;
            type.setStrikeOut(isMarked);
            button->setFont(type);
            quiz_.mark(state, isMarked);
        });
        options_->addWidget(button, options_->count() / columns, options_->count() % columns);
    }
}

}  // namespace tilewave
