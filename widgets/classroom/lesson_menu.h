// The classroom's Lesson menu: opening, editing and saving lessons, and exporting hand-outs.
#pragma once

#include <QMenu>

#include "widgets/classroom/stepper.h"

namespace tilewave {

/// Adds an action for each built-in lesson, and one to open a file. `open` gets the lesson's path.
void addLessonsTo(QMenu& menu, const std::function<void(const QString&)>& open);

class LessonMenu : public QMenu {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    LessonMenu(Stepper& stepper, QWidget* window);

    void open(const QString& path);
    /// Opens the lesson that `make` gives, which it does on a worker.
    void open(const std::function<Lesson()>& make);

    BackgroundTask& reading() { return reading_; }
    BackgroundTask& writing() { return writing_; }

signals:
    void written(const QString& notice);

private:
    void addCourse();
    void edit();
    void save();
    void addHandouts();
    void write(const QString& path, const std::function<void(Job&)>& work);

    Stepper& stepper_;
    QString place_;  // in the course: the file that was last asked for, or saved
    BackgroundTask reading_{this};
    BackgroundTask writing_{this};
};

}  // namespace tilewave
