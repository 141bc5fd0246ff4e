// Reads the project's art again when it changes on disk. The rules and the map stay as they are.
#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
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
    /// Maps each source, sheet and tileset that the layers use to its replacement, which is at
    /// first itself.
    struct Art {
        std::map<std::shared_ptr<const Source>, std::shared_ptr<const Source>> sources;
        std::map<std::shared_ptr<const Autotiles>, std::shared_ptr<const Autotiles>> sheets;
        std::map<std::shared_ptr<const Tileset>, std::shared_ptr<const Tileset>> tilesets;

        bool operator==(const Art&) const = default;
    };

    Art artInUse() const;
    void adopt(const Art& fresh);
    void watch();
    QStringList filesInUse() const;
    void reload();

    Document& document_;
    Art watched_;
    QHash<QString, QDateTime> seen_;  // when each watched file was written, as it was last read
    QFileSystemWatcher watcher_{this};
    QTimer settled_{this};  // a paint program may save a file in several writes
    BackgroundTask reading_{this};
};

}  // namespace tilewave
