// Edits a lesson's title, text and questions. The rest of a lesson is what the classroom shows.
#pragma once

#include <QDialog>

#include "core/explain/lessons/lesson.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace tilewave {

class LessonDialog : public QDialog {
    Q_OBJECT

public:
    /// A new exercise is set at `choice`, counted from 0.
    LessonDialog(Lesson lesson, std::size_t choice, QWidget* parent);

    Lesson lesson() const;

private:
    QWidget* createList();
    QWidget* createFields();
    void insertQuestion(const Question& question, int row);
    void removeQuestion();
    void showQuestion();
    void takeQuestion();

    Lesson lesson_;
    std::size_t choice_;
    QLineEdit* title_;
    QPlainTextEdit* text_;
    QListWidget* list_;
    QFormLayout* form_ = nullptr;
    QPlainTextEdit* question_;
    QPlainTextEdit* answer_;
    QSpinBox* choiceBox_;
    QSpinBox* distance_;
    QComboBox* run_;
    bool isShowing_ = false;
};

}  // namespace tilewave
