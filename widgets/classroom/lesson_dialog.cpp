#include "widgets/classroom/lesson_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

#include "widgets/controls/form.h"

namespace tilewave {
namespace {

QString summaryOf(const Question& question) {
    if (!question.task)
        return question.text.isEmpty() ? LessonDialog::tr("A question in words")
                                       : question.text.simplified();
    const Task& task = *question.task;
    if (task.kind == Task::Kind::Next)
        return LessonDialog::tr("Which cell is choice %1?").arg(task.choice + 1);
    return LessonDialog::tr("What does choice %1 take from a cell %2 away?")
        .arg(task.choice + 1)
        .arg(task.distance);
}

}  // namespace

LessonDialog::LessonDialog(Lesson lesson, std::size_t choice, QWidget* parent)
    : QDialog(parent),
      lesson_(std::move(lesson)),
      choice_(choice),
      title_(control<QLineEdit>("lessonTitle", {})),
      text_(control<QPlainTextEdit>("lessonWords", tr("Each line is a paragraph."))),
      list_(control<QListWidget>("questions", {}, tr("Questions"))),
      question_(control<QPlainTextEdit>("questionText", {})),
      answer_(control<QPlainTextEdit>("answerText", {})),
      choiceBox_(control<QSpinBox>(
          "taskChoice", tr("If this choice makes no exercise, the next that does is taken."))),
      distance_(
          control<QSpinBox>("taskDistance", tr("How many steps the cell is from the chosen one"))),
      run_(control<QComboBox>("taskRun", {})) {
    setWindowTitle(tr("Edit the Lesson"));
    title_->setText(lesson_.title);
    text_->setPlainText(lesson_.text.join(u"\n\n"));
    for (QPlainTextEdit* field : {text_, question_, answer_}) field->setTabChangesFocus(true);
    auto* questions = new QWidget;
    const QWidgetList halves = {createList(), createFields()};
    withoutMargins(boxLayout<QHBoxLayout>(questions, halves, halves));
    QDialogButtonBox* buttons =
        dialogButtons(this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setText(tr("Save…"));
    auto* form = new QFormLayout(this);
    addField(*form, tr("Title"), title_);
    addField(*form, tr("Text"), text_);
    addField(*form, tr("Questions"), questions);
    form->addRow(
        wrappedLabel(tr("The lesson also keeps the set-up, the view, the size of a step and the "
                        "class's choices, as they are now.")));
    form->addRow(buttons);
    resize(fontMetrics().height() * 50, fontMetrics().height() * 32);

    for (const Question& question : lesson_.questions) list_->addItem(summaryOf(question));
    connect(list_, &QListWidget::currentRowChanged, this, &LessonDialog::showQuestion);
    list_->setCurrentRow(0);
    showQuestion();
}

Lesson LessonDialog::lesson() const {
    Lesson edited = lesson_;
    edited.title = title_->text();
    edited.text = text_->toPlainText().split(u'\n', Qt::SkipEmptyParts);
    return edited;
}

QWidget* LessonDialog::createList() {
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto button = [this](const QString& text, const QString& tip,
                               const std::function<void()>& act) {
        auto* made = control<QPushButton>("", tip, text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    const auto adder = [&](const QString& text, const QString& tip, const Question& question) {
        QPushButton* made =
            button(text, tip, [=, this] { insertQuestion(question, list_->currentRow() + 1); });
        made->setEnabled(!question.task || !lesson_.isOnLand);
        return made;
    };
    QWidget* adding =
        rowOf({adder(tr("+ Words"), tr("Add a question that is answered in words"), {}),
               adder(tr("+ Losses"), tr("Add an exercise: what will a cell lose?"),
                     {.task = Task{Task::Kind::Loses, choice_}}),
               adder(tr("+ Next Cell"), tr("Add an exercise: which cell comes next?"),
                     {.task = Task{Task::Kind::Next, choice_}})});
    QWidget* arranging = rowOf({button(tr("Move Up"), {},
                                       [this] {
                                           const int row = list_->currentRow();
                                           if (row < 1) return;
                                           const Question moved = lesson_.questions[row];
                                           removeQuestion();
                                           insertQuestion(moved, row - 1);
                                       }),
                                button(tr("Remove"), {}, [this] { removeQuestion(); })});
    auto* page = new QWidget;
    withoutMargins(boxLayout<QVBoxLayout>(page, {list_, adding, arranging}));
    return page;
}

QWidget* LessonDialog::createFields() {
    choiceBox_->setRange(1, latestChoice);
    distance_->setRange(1, maxLessonSide);
    run_->addItems({tr("Run A"), tr("Run B")});
    auto* page = new QWidget;
    form_ = withoutMargins(new QFormLayout(page));
    addField(*form_, tr("Question"), question_);
    addField(*form_, tr("Answer"), answer_);
    addField(*form_, tr("Choice"), choiceBox_);
    addField(*form_, tr("Distance"), distance_);
    addField(*form_, tr("Run"), run_);
    for (QPlainTextEdit* field : {question_, answer_})
        connect(field, &QPlainTextEdit::textChanged, this, &LessonDialog::takeQuestion);
    for (QSpinBox* field : {choiceBox_, distance_})
        connect(field, &QSpinBox::valueChanged, this, &LessonDialog::takeQuestion);
    connect(run_, &QComboBox::activated, this, &LessonDialog::takeQuestion);
    return page;
}

void LessonDialog::insertQuestion(const Question& question, int row) {
    lesson_.questions.insert(lesson_.questions.begin() + row, question);
    list_->insertItem(row, summaryOf(question));
    list_->setCurrentRow(row);
}

void LessonDialog::removeQuestion() {
    const int row = list_->currentRow();
    if (row < 0) return;
    delete list_->item(row);
    lesson_.questions.erase(lesson_.questions.begin() + row);
    showQuestion();
}

void LessonDialog::showQuestion() {
    const QScopedValueRollback guard(isShowing_, true);
    const int row = list_->currentRow();
    const Question question = row < 0 ? Question() : lesson_.questions[row];
    const Task task = question.task.value_or(Task());
    question_->setPlainText(question.text);
    answer_->setPlainText(question.answer);
    choiceBox_->setValue(int(task.choice) + 1);
    distance_->setValue(task.distance);
    run_->setCurrentIndex(int(question.run));
    for (QWidget* field : {question_, answer_})
        form_->setRowVisible(field, row >= 0 && !question.task);
    form_->setRowVisible(choiceBox_, question.task.has_value());
    form_->setRowVisible(distance_, question.task && task.kind == Task::Kind::Loses);
    form_->setRowVisible(run_, question.task && lesson_.runs.size() > 1);
}

void LessonDialog::takeQuestion() {
    if (isShowing_ || list_->currentRow() < 0) return;
    Question& question = lesson_.questions[list_->currentRow()];
    question.text = question_->toPlainText();
    question.answer = answer_->toPlainText();
    question.run = std::size_t(run_->currentIndex());
    if (question.task)
        question.task = {question.task->kind, std::size_t(choiceBox_->value() - 1),
                         distance_->value()};
    list_->currentItem()->setText(summaryOf(question));
}

}  // namespace tilewave
