// Puts the editor's parts together.
#pragma once

#include <QMainWindow>

namespace tilewave {

class DockLayout;
class EditMenu;
class KitEditor;
class LandMenu;
class MapMenu;
class RulesMenu;
class SolidMenu;
class Stage;
class TeachMenu;
class ToolsMenu;
class ViewMenu;
struct Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts by making an island.
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Opens a built-in source, a file or a lesson. What goes wrong is shown in the window.
    void open(const QString& location);

    Workspace& workspace() const { return *workspace_; }

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void createInterface();
    void deleteInterface();
    void setLanguage(int language);
    void createMenus();
    void createHelpMenu();
    QToolBar* createToolBar(const char* name, const QString& title, Qt::ToolBarArea area);
    void createStatusBar();
    void showTitle();

    std::unique_ptr<Workspace> workspace_;
    Stage* stage_ = nullptr;
    DockLayout* docks_ = nullptr;
    EditMenu* editMenu_ = nullptr;
    ToolsMenu* toolsMenu_ = nullptr;
    MapMenu* mapMenu_ = nullptr;
    LandMenu* landMenu_ = nullptr;
    RulesMenu* rulesMenu_ = nullptr;
    KitEditor* kit_ = nullptr;
    SolidMenu* solidMenu_ = nullptr;
    ViewMenu* viewMenu_ = nullptr;
    TeachMenu* teachMenu_ = nullptr;
    int language_ = 0;
    bool mayClose_ = false;
};

}  // namespace tilewave
