// A menu of the built-in sources, each shown by a thumbnail of a map that it makes.
#pragma once

#include <QMenu>

#include "widgets/session/background_task.h"

class QListWidget;

namespace tilewave {

class GalleryMenu : public QMenu {
    Q_OBJECT

public:
    enum class Cards : std::uint8_t { Sources, ProjectsToo };

    GalleryMenu(const QString& title, Cards cards, QWidget* parent);

signals:
    void chosen(const QString& name);

private:
    void drawThumbnails();

    QStringList names_;
    QListWidget* cards_;
    BackgroundTask drawing_{this};
};

}  // namespace tilewave
