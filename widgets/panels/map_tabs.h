// The tabs of the open maps. It is hidden while there is only one.
#pragma once

#include <QTabBar>

namespace tilewave {

class ProjectFiles;

class MapTabs : public QTabBar {
    Q_OBJECT

public:
    /// The files must outlive this.
    explicit MapTabs(ProjectFiles& files, QWidget* parent = nullptr);

private:
    void listMaps();

    ProjectFiles& files_;
    bool isListing_ = false;
};

}  // namespace tilewave
