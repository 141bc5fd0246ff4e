// The window in which a run is taught. It works on a copy, so nothing done here touches the
// editor's project.
#pragma once

#include <QMainWindow>

#include "widgets/classroom/class_menu.h"

class QLabel;

namespace tilewave {

class Banner;
class CellInspector;
class LessonMenu;

class Classroom : public QMainWindow {
    Q_OBJECT

public:
    explicit Classroom(QWidget* parent = nullptr);
    ~Classroom() override;

    /// Opens a lesson file, or a lesson on the generator, and shows the window.
    void open(const QString& lessonPath);
    void open(const Generator& generator);

    const Stepper& stepper() const { return stepper_; }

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
    LessonMenu* lessonMenu_;
    Banner* banner_;
    QLabel* question_ = nullptr;
    CellInspector* inspector_ = nullptr;
    QAction* present_ = nullptr;
    QAction* reveal_ = nullptr;
    QDockWidget* lessonDock_ = nullptr;
    QDockWidget* setupDock_ = nullptr;
    QDockWidget* sampleDock_ = nullptr;
};

}  // namespace tilewave
