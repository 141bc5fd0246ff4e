#include "widgets/classroom/lesson_menu.h"

#include <QDir>

#include "core/explain/lessons/handouts.h"
#include "core/explain/lessons/lesson_file.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"

namespace tilewave {

void addLessonsTo(QMenu& menu, const std::function<void(const QString&)>& open) {
    int number = 0;
    for (const QString& path : builtInLessons())
        addActionTo(menu,
                    {qPrintable(QFileInfo(path).baseName()),
                     QStringLiteral("&%1  %2").arg(++number).arg(titleOfLesson(path)),
                     LessonMenu::tr("Open this lesson in the classroom")},
                    [=] { open(path); });
    menu.addSeparator();
    addActionTo(menu,
                {"openLesson", LessonMenu::tr("&Open a Lesson…"),
                 LessonMenu::tr("Open a lesson of your own")},
                [&menu, open] {
                    askToOpen(menu.parentWidget(), LessonMenu::tr("Open a Lesson"),
                              LessonMenu::tr("Lessons (*.lesson)"), open);
                });
}

LessonMenu::LessonMenu(Stepper& stepper, QWidget* window)
    : QMenu(tr("&Lesson"), window), stepper_(stepper) {
    addLessonsTo(*this, [this](const QString& path) { open(path); });
    addActionTo(*this,
                {"saveLesson", tr("&Save a Copy…"),
                 tr("Write this lesson, as it is set up now, to edit or hand out. The class's "
                    "choices are not in it."),
                 QKeySequence::Save},
                [this, window] {
                    askToWrite(window, tr("Save the Lesson"), tr("Lessons (*.lesson)"),
                               tr("my") + ".lesson", [this](const QString& path) {
                                   write(path, [path, lesson = stepper_.lesson()](Job& job) {
                                       saveLesson(path, lesson, job);
                                   });
                               });
                });
    addSeparator();
    addHandouts();
    addSeparator();
    addActionTo(*this, {"closeClassroom", tr("&Close"), tr("Go back to the editor"), tr("Ctrl+W")},
                [window] { window->close(); });
}

void LessonMenu::open(const QString& path) {
    reading_.start(tr("Reading %1").arg(QFileInfo(path).fileName()), [this, path](Job& job) {
        return [this, lesson = loadLesson(path, job)] { stepper_.open(lesson); };
    });
}

void LessonMenu::open(const Generator& generator) {
    reading_.start({}, [this, generator](Job&) {
        return [this, lesson = lessonOn(generator)] { stepper_.open(lesson); };
    });
}

/// Adds the export actions. When two runs are compared, they export the focused one.
void LessonMenu::addHandouts() {
    const auto run = [this]() -> const Stepper::Run& {
        return stepper_.runs()[stepper_.focus().run];
    };
    QAction* frames = addActionTo(
        *this,
        {"exportFrames", tr("Export &Frames…"), tr("Write a numbered picture after each choice")},
        [this, run] {
            askForFolder(parentWidget(), tr("Choose a Folder for the Frames"),
                         [this, generator = run().generator, trace = run().trace,
                          view = stepper_.lesson().view](const QString& folder) {
                             write(folder, [=](Job& job) {
                                 writeFrames(folder, generator, trace, view, 1, job);
                             });
                         });
        });
    QAction* log = addActionTo(
        *this,
        {"exportLog", tr("Export the &Event Log…"), tr("Write every event, with its sentence")},
        [this, run] {
            askToWrite(
                parentWidget(), tr("Export the Event Log"), tr("JSON lines (*.jsonl)"),
                tr("run") + ".jsonl",
                [this, generator = run().generator, trace = run().trace](const QString& path) {
                    write(path, [=](Job& job) { writeEventLog(path, generator, trace, job); });
                });
        });
    connect(&stepper_, &Stepper::recorded, this, [=, this] {
        for (QAction* action : {frames, log}) action->setEnabled(!stepper_.runs().empty());
    });
}

void LessonMenu::write(const QString& path, const std::function<void(Job&)>& work) {
    writing_.enqueue(tr("Writing %1").arg(QFileInfo(path).fileName()), [=, this](Job& job) {
        work(job);
        return [this, path] { emit written(tr("Wrote %1").arg(QDir::toNativeSeparators(path))); };
    });
}

}  // namespace tilewave
