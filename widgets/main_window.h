// Puts the editor's parts together, and remembers how the user laid them out.
#pragma once

#include <QMainWindow>

namespace tilewave {

class Banner;
class Document;
class FileMenu;
class MapCanvas;
class MapMenu;
class SolveController;
class ViewMenu;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts by making an island.
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Opens a built-in source or a file. What goes wrong is shown in the window.
    void open(const QString& location);

    Document& document() const { return *document_; }
    SolveController& solve() const { return *solve_; }
    MapCanvas& canvas() const { return *canvas_; }

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void createMenus(QWidget& legend);
    void createDocks();
    void createStatusBar();
    void addDock(const char* name, const QString& title, QWidget* content);
    void routeMessages();
    void restoreLayout();

    std::unique_ptr<Document> document_;
    std::unique_ptr<SolveController> solve_;
    MapCanvas* canvas_;
    Banner* banner_;
    FileMenu* fileMenu_ = nullptr;
    MapMenu* mapMenu_ = nullptr;
    ViewMenu* viewMenu_ = nullptr;
};

}  // namespace tilewave
