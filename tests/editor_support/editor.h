// The real main window, shown, with settings of its own, and the gestures that a user makes in it.
#pragma once

#include <QMessageBox>

#include "tests/support/scratch.h"
#include "widgets/canvas/map_canvas.h"
#include "widgets/files/editor_session.h"
#include "widgets/window/main_window.h"

namespace tilewave::test {

class Editor {
public:
    /// Returns once the island is on screen, with the command line's defaults. Recovery copies go
    /// to `dataFolder`, if it is given.
    explicit Editor(const QString& dataFolder = {});

    /// Closes the window, discarding any changes, and opens another on the same settings. It shows
    /// what a user sees first.
    void relaunch();

    const Scratch& files() const { return files_; }
    MainWindow& window() const { return *window_; }
    EditorSession& session() const { return window_->session(); }
    Document& document() const { return session().document; }
    const Project& project() const { return document().project(); }
    const Generator& generator() const { return document().generator(); }
    SolveController& solve() const { return session().solve; }
    MapCanvas& canvas() const { return child<MapCanvas>(); }
    TileMap tiles() const { return canvas().tiles(); }

    template <typename Child>
    Child& child(const QString& name = {}) const {
        auto* found = window_->findChild<Child*>(name);
        if (found == nullptr) qFatal("the window has no \"%s\"", qPrintable(name));
        return *found;
    }

    QString status() const;
    QString banner(const char* name = "banner") const;

    /// Clicks the visible button that has this text, in the window or in a dialog of it.
    void clickButton(const QString& text) const;

    /// Answers the question that is open.
    void answer(QMessageBox::StandardButton button) const;

    /// Clicks an item of a list.
    void clickItem(const char* list, int row) const;
    /// The item whose first line is this.
    void clickItem(const char* list, const char* text) const;
    /// Chooses from a combo box's list.
    void choose(const char* box, const QString& text) const;
    /// Brings a dock to the front of its tabs.
    void raise(const char* dock) const;

    /// These move the mouse over the canvas's cells, in one jump from each to the next.
    void hover(Point cell) const;
    void drag(const std::vector<Point>& cells, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) const;
    QPoint positionOf(Point cell) const;
    /// Drags the grip on that side of the map until the map takes in the cell, and settles.
    void dragEdge(const QString& side, Point cell) const;

    /// Presses the shortcut with the canvas in focus.
    void press(const QKeySequence& keys) const;

    /// Replaces a field's text, and presses Enter.
    void type(const QString& field, const QString& text) const;

    /// Fills in the file dialog that is open.
    void chooseFile(const QString& path) const;

    /// As the command line and File > New do.
    void open(const QString& location) const;

    /// Drops the file on the window.
    void drop(const QString& path) const;

    /// Waits until nothing is being read, made or written.
    void settle() const;

    /// The screen pixels of the canvas that the map covers, as RGB32.
    QImage shownMap() const;

    /// Whether the cached pages hold what drawing the project afresh would give. Only a run, a
    /// floor of a 3D map and land with autotiling off are taken from the boards instead.
    bool pagesAreFresh() const;

private:
    void launch();
    bool drawFromBoard(const Layer& layer, DrawnLayer& drawn) const;

    Scratch files_;
    std::unique_ptr<MainWindow> window_;
};

/// Runs the event loop until the condition holds. A wait of a minute is a hang, and fatal.
void waitUntil(const std::function<bool()>& condition);

}  // namespace tilewave::test
