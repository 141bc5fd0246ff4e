// The window in which a run is taught. It works on a copy, so nothing done here touches the
// editor's project.
#pragma once

#include <QMainWindow>

#include "widgets/classroom/class_menu.h"

namespace tilewave {

class Banner;
class CellInspector;
class LessonMenu;

class Classroom : public QMainWindow {
    Q_OBJECT

public:
    explicit Classroom(QWidget* parent = nullptr);
    ~Classroom() override;

    /// Opens a lesson file, or the lesson that `make` gives on a worker, and shows the window.
    void open(const QString& lessonPath);
    void open(const std::function<Lesson()>& make);

    const Stepper& stepper() const { return stepper_; }
    const Quiz& quiz() const { return quiz_; }

protected:
    bool event(QEvent* event) override;

private:
    void createCentralWidget(const ClassMenu& classMenu);
    void createDocks(const ClassMenu::Controls& controls);
    void createViewMenu(QToolBar& tools);
    void createStatusBar();
    void comeForward();
    void setPresenting(bool presenting);
    void arrange();
    void arrangeCentralWidget();

    Stepper stepper_;
    Quiz quiz_{stepper_, this};
    LessonMenu* lessonMenu_;
    Banner* banner_;
    QWidget* rules_ = nullptr;
    QWidget* algorithm_ = nullptr;
    QWidget* sample_ = nullptr;
    CellInspector* inspector_ = nullptr;
    QAction* present_ = nullptr;
    QAction* ideas_ = nullptr;
    QDockWidget* lessonDock_ = nullptr;
    QDockWidget* setupDock_ = nullptr;
    QDockWidget* algorithmDock_ = nullptr;  // in place of algorithm_ while two runs need the width
};

}  // namespace tilewave
