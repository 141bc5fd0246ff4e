// New, open, save and export.
#pragma once

#include <QMenu>

#include "core/export/map_format.h"

class QToolBar;

namespace tilewave {

class ProjectFiles;
class SolveController;
class CentralView;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    /// The files and the controller must outlive this.
    FileMenu(ProjectFiles& files, const SolveController& solve, const CentralView& central,
             QWidget* window);

    void addToolsTo(QToolBar& tools) const;

    /// What exported pictures multiply the tiles' own pixels by.
    int pictureScale() const { return pictureScale_; }

signals:
    /// The user wants this source, project, lesson or picture opened.
    void chosen(const QString& location);

private:
    void addOpening();
    void addExports();
    void askToExport(const MapFormat& format);
    void exportTo(const QString& path);
    quint64 shownMap() const;
    void listRecentFiles();
    void listLevels();
    void enableExports();

    ProjectFiles& files_;
    const SolveController& solve_;
    const CentralView& central_;
    QMenu* recent_ = nullptr;
    QMenu* levels_ = nullptr;
    QAction* again_ = nullptr;
    QHash<quint64, QString> lastExports_;  // by the id of an open map
    QList<QAction*> tools_;
    std::vector<std::pair<MapFormat, QAction*>> exports_;
    int pictureScale_ = 1;
};

}  // namespace tilewave
