#include "widgets/classroom/lesson_menu.h"

#include <QDir>

#include "core/explain/handouts/run_files.h"
#include "core/explain/handouts/slides.h"
#include "core/explain/handouts/worksheet.h"
#include "core/explain/lessons/lesson_file.h"
#include "widgets/classroom/lesson_dialog.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/form.h"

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
    addCourse();
    addSeparator();
    addActionTo(*this,
                {"editLesson", tr("E&dit…"),
                 tr("Change this lesson's text and questions, and save it"), tr("Ctrl+E")},
                [this] { edit(); });
    addActionTo(
        *this,
        {"saveLesson", tr("&Save a Copy…"),
         tr("Write this lesson as it is set up now, with the class's choices"), QKeySequence::Save},
        [this] { save(); });
    addSeparator();
    addHandouts();
    addSeparator();
    addActionTo(*this, {"closeClassroom", tr("&Close"), tr("Go back to the editor"), tr("Ctrl+W")},
                [window] { window->close(); });
}

void LessonMenu::open(const QString& path) {
    place_ = path;
    reading_.start(tr("Reading %1").arg(QFileInfo(path).fileName()), [this, path](Job& job) {
        return [this, lesson = loadLesson(path, job)] { stepper_.open(lesson); };
    });
}

void LessonMenu::open(const std::function<Lesson()>& make) {
    place_.clear();
    reading_.start(
        {}, [this, make](Job&) { return [this, lesson = make()] { stepper_.open(lesson); }; });
}

/// A course is the lessons of one folder.
void LessonMenu::addCourse() {
    const auto add = [this](const ActionSpec& spec, qsizetype step) {
        const auto neighbour = [this, step] {
            const QFileInfo own(place_);
            const QStringList course = own.exists() ? courseIn(own.path()) : QStringList();
            return course.value(course.indexOf(own.dir().filePath(own.fileName())) + step);
        };
        QAction* action = addActionTo(*this, spec, [=, this] {
            if (!neighbour().isEmpty()) open(neighbour());
        });
        const auto enable = [=] { action->setEnabled(!neighbour().isEmpty()); };
        connect(&reading_, &BackgroundTask::stopped, action, enable);
        connect(this, &LessonMenu::written, action, enable);
    };
    add({"nextLesson", tr("&Next Lesson"), tr("Open the next lesson of this course"), tr("L")}, 1);
    add({"lastLesson", tr("&Previous Lesson"), tr("Open the lesson before this one"),
         tr("Shift+L")},
        -1);
}

void LessonMenu::edit() {
    const std::size_t choice =
        stepper_.runs().empty() ? 0 : stepper_.runs().front().replay.choicesMade();
    auto* dialog = new LessonDialog(stepper_.lesson(), choice, parentWidget());
    openDialog(dialog, [this, dialog] {
        stepper_.reword(dialog->lesson());
        save();
    });
}

void LessonMenu::save() {
    askToWrite(parentWidget(), tr("Save the Lesson"), tr("Lessons (*.lesson)"),
               QFileInfo(place_).isWritable() ? place_ : tr("my") + ".lesson",
               [this](const QString& path) {
                   place_ = path;
                   write(path, [path, lesson = stepper_.lesson()](Job& job) {
                       saveLesson(path, lesson, job);
                   });
               });
}

/// Adds the export actions. When two runs are compared, the event log is the focused one's.
void LessonMenu::addHandouts() {
    const auto run = [this]() -> const Stepper::Run& {
        return stepper_.runs()[stepper_.focus().run];
    };
    const auto addPaper = [this](const ActionSpec& spec, Paper paper, const QString& name) {
        addActionTo(*this, spec, [=, this] {
            const Lesson& lesson = stepper_.lesson();
            askToWrite(parentWidget(), withoutMnemonic(spec.text).remove(QChar(0x2026)),
                       tr("PDF documents (*.pdf)"),
                       name + u'-' + QString::number(lesson.generator.settings.seed) + ".pdf",
                       [=, this](const QString& path) {
                           write(path, [=](Job& job) { writePaper(path, lesson, paper, job); });
                       });
        });
    };
    addPaper({"exportWorksheet", tr("Export a &Worksheet…"),
              tr("Write the questions as a PDF. Each seed gives other exercises.")},
             Paper::Worksheet, tr("worksheet"));
    addPaper({"exportKey", tr("Export the Answer &Key…"),
              tr("Write this seed's worksheet with its answers")},
             Paper::AnswerKey, tr("key"));
    QAction* frames = addActionTo(
        *this,
        {"exportFrames", tr("Export &Frames…"), tr("Write a captioned picture of each step")},
        [this] {
            askForFolder(parentWidget(), tr("Choose a Folder for the Frames"),
                         [this, lesson = stepper_.lesson()](const QString& folder) {
                             write(folder, [=](Job& job) {
                                 writeSlides(folder, lesson, strideForSlides(lesson), job);
                             });
                         });
        });
    QAction* animation = addActionTo(
        *this,
        {"exportAnimation", tr("Export an &Animation…"),
         tr("Write those pictures as a GIF, for slides")},
        [this] {
            askToWrite(parentWidget(), tr("Export an Animation"), tr("GIF animations (*.gif)"),
                       tr("run") + ".gif", [this, lesson = stepper_.lesson()](const QString& path) {
                           write(path, [=](Job& job) {
                               writeAnimation(path, lesson, strideForSlides(lesson), job);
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
        for (QAction* action : {frames, animation, log})
            action->setEnabled(!stepper_.runs().empty());
    });
}

void LessonMenu::write(const QString& path, const std::function<void(Job&)>& work) {
    writing_.enqueue(tr("Writing %1").arg(QFileInfo(path).fileName()), [=, this](Job& job) {
        work(job);
        return [this, path] { emit written(tr("Wrote %1").arg(QDir::toNativeSeparators(path))); };
    });
}

}  // namespace tilewave
