// Puts the editor's parts together.
#pragma once

#include <QMainWindow>

namespace tilewave {

class DockLayout;
class EditMenu;
class LandMenu;
class RulesMenu;
class CentralView;
class TeachMenu;
class ViewMenu;
struct EditorSession;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts by making an island.
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Opens a built-in source, a file or a lesson. What goes wrong is shown in the window.
    void open(const QString& location);

    EditorSession& session() const { return *session_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void createInterface();
    void deleteInterface();
    void setLanguage(int language);
    void createMenusAndDocks();
    void addMapSwitching();
    QToolBar* createToolBar(const char* name, const QString& title, Qt::ToolBarArea area);
    void createStatusBar();
    void showTitle();

    std::unique_ptr<EditorSession> session_;
    CentralView* central_ = nullptr;
    DockLayout* docks_ = nullptr;
    EditMenu* editMenu_ = nullptr;
    LandMenu* landMenu_ = nullptr;
    RulesMenu* rulesMenu_ = nullptr;
    ViewMenu* viewMenu_ = nullptr;
    TeachMenu* teachMenu_ = nullptr;
    int language_ = 0;
    bool mayClose_ = false;
};

}  // namespace tilewave
