// The real main window, shown, with settings of its own, and the gestures that a user makes in it.
#pragma once

#include "tests/support/scratch.h"
#include "widgets/canvas/map_canvas.h"
#include "widgets/main_window.h"
#include "widgets/solve/solve_controller.h"

namespace tilewave::test {

class Editor {
public:
    /// Returns once the first map is on screen.
    Editor();

    /// Closes the window and opens another on the same settings.
    void relaunch();

    const Scratch& files() const { return files_; }
    MainWindow& window() const { return *window_; }
    Document& document() const { return window_->document(); }
    SolveController& solve() const { return window_->solve(); }
    MapCanvas& canvas() const { return window_->canvas(); }
    TileMap tiles() const { return solve().board().tiles; }

    template <typename Child>
    Child& child(const QString& name = {}) const {
        auto* found = window_->findChild<Child*>(name);
        if (found == nullptr) qFatal("the window has no \"%s\"", qPrintable(name));
        return *found;
    }

    QString status() const;
    QString banner() const;

    /// Presses the shortcut with the canvas in focus.
    void press(const QKeySequence& keys) const;

    /// Replaces a field's text, and presses Enter.
    void type(const QString& field, const QString& text) const;

    /// Fills in the file dialog that is open.
    void chooseFile(const QString& path) const;

    /// Drops the file on the window.
    void drop(const QString& path) const;

    /// Waits until nothing is being read, made or written.
    void settle() const;

    /// The screen pixels of the canvas that the map covers, as RGB32.
    QImage shownMap() const;

private:
    void launch();

    Scratch files_;
    std::unique_ptr<MainWindow> window_;
};

/// Runs the event loop until the condition holds. A wait of a minute is a hang, and fatal.
void waitUntil(const std::function<bool()>& condition);

}  // namespace tilewave::test
