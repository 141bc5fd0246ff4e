// The status bar: the run's progress, the cell under the pointer, the zoom, and background work.
#pragma once

#include <optional>

#include <QStatusBar>

#include "core/engine/grid/lattice.h"

class QLabel;

namespace tilewave {

class BackgroundTask;
class CentralView;
struct EditorSession;

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    /// The arguments must outlive this.
    StatusBar(EditorSession& session, const CentralView& central);

    /// Shows the task's progress whenever it runs.
    void watch(BackgroundTask& task);

    /// Shows a line beside the status for a few seconds.
    void notify(const QString& text);

private:
    void showRun();
    void showCell(std::optional<Point> cell);
    QString describeRun() const;
    QString describeBoard(Point cell) const;

    const EditorSession& session_;
    QLabel* run_;
    QLabel* notice_;
    QLabel* cell_;
    QTimer* noticeTimer_;
    std::optional<Point> hovered_;
    std::optional<std::size_t> brokenSeams_;  // while they are shown
};

}  // namespace tilewave
