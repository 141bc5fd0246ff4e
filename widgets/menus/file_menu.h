// Opening sources and exporting maps, both off the GUI thread.
#pragma once

#include <QMenu>

#include "core/io/sources/source.h"
#include "widgets/solve/background_task.h"

class QToolBar;

namespace tilewave {

class Document;
class SolveController;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    /// The document and the controller must outlive this.
    FileMenu(Document& document, const SolveController& solve, QWidget* window);

    void addToolsTo(QToolBar& tools) const;

    void open(const SourceRequest& request);

    BackgroundTask& opening() { return opening_; }
    BackgroundTask& exporting() { return exporting_; }

signals:
    void exported(const QString& notice);

private:
    void askToOpen();
    void askToExport(const QString& suffix, const QString& filter);
    void exportTo(const QString& path);
    void listRecentFiles();

    Document& document_;
    const SolveController& solve_;
    BackgroundTask opening_{this};
    BackgroundTask exporting_{this};
    QMenu* recent_;
    QAction* open_;
    QAction* exportPng_;
    QAction* exportJson_;
    int pictureScale_ = 1;
};

}  // namespace tilewave
