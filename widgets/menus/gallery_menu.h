// A menu of the built-in sources, each shown by a thumbnail of a map that it makes.
#pragma once

#include <QMenu>

#include "widgets/session/background_task.h"

class QListWidget;

namespace tilewave {

class GalleryMenu : public QMenu {
    Q_OBJECT

public:
    GalleryMenu(const QString& title, QWidget* parent);

signals:
    void chosen(const QString& name);

private:
    void drawThumbnails();

    QListWidget* cards_;
    BackgroundTask drawing_{this};
};

}  // namespace tilewave
