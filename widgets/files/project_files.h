// Opens and saves the document off the GUI thread, and asks before work would be lost.
#pragma once

#include "widgets/session/background_task.h"
#include "widgets/session/document.h"

namespace tilewave {

struct SavedLevel;

class ProjectFiles : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    /// The document must outlive this.
    ProjectFiles(Document& document, QWidget* window);

    Document& document() const { return document_; }
    QWidget* window() const { return window_; }

    /// A project, a Tiled map, or a source to start a new one from.
    void open(const QString& location);

    /// Starts a new project from a folder of 3D modules.
    void openKit(const QString& folder);
    /// Reads the document's source again, or in another way.
    void reread(const SourceRequest& request);

    /// Keeps the rules and the map, and takes only the art of what the request reads.
    void takeArt(const SourceRequest& request, const QString& label);

    /// A level's edits go to its map, and the rest to the project's file if there is one.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});

    /// For names that suit the level's format. There must be a level.
    QString levelFilter() const;

    /// Calls `then` once the document is saved or the user has given its changes up.
    void whenSafe(const Then& then);

    /// These run `work`, with progress under the file's name.
    void read(const QString& path, const BackgroundTask::Work& work);
    void write(const QString& path, const std::function<void(Job&)>& work, const Then& then = {});

    BackgroundTask& reading() { return reading_; }
    BackgroundTask& writing() { return writing_; }

signals:
    void written(const QString& notice);

private:
    void saveTo(const QString& path, const Then& then);
    void saveMapTo(const QString& path, const Then& then);
    void adoptSavedMap(const SavedLevel& saved);
    void concludeMap(const QString& path, bool isCurrent, const Then& then);

    Document& document_;
    QWidget* window_;
    BackgroundTask reading_{this};
    BackgroundTask writing_{this};
};

}  // namespace tilewave
