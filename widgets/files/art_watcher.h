// Reads the project's art again when it changes on disk. The rules and the map stay as they are.
#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "widgets/session/background_task.h"
#include "widgets/session/document.h"

namespace tilewave {

class ArtWatcher : public QObject {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit ArtWatcher(Document& document, QObject* parent = nullptr);

private:
    void watch();
    void reload();

    Document& document_;
    std::shared_ptr<const Source> source_;
    std::shared_ptr<const Autotiles> landTiles_;
    bool hasLandChanged_ = false;
    QFileSystemWatcher watcher_{this};
    QTimer settled_{this};  // a paint program may write a file in several goes
    BackgroundTask reading_{this};
};

}  // namespace tilewave
