// Opens and saves the document off the GUI thread, and asks before work would be lost.
#pragma once

#include "core/files/input_file.h"
#include "widgets/session/background_task.h"
#include "widgets/session/document.h"
#include "widgets/session/edit_queue.h"
#include "widgets/session/open_maps.h"

namespace tilewave {

struct SavedTiled;

class ProjectFiles : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    /// The queue and its document must outlive this.
    ProjectFiles(EditQueue& edits, QWidget* window);

    Document& document() const { return document_; }
    EditQueue& edits() const { return edits_; }
    OpenMaps& maps() { return maps_; }
    QWidget* window() const { return window_; }

    /// A project, a map, or a source to start a new one from. A map that is open already is
    /// shown, and read again unless it has changes.
    void open(const QString& location, const QString& level = {});

    /// These wait for the present map's edits and saves, which could not follow it out of view.
    void start(const Project& project, const QString& path, bool isSaved, const Then& then = {});
    void showMap(int tab, const Then& then = {});

    /// These ask first about each map that has changes. `then` is not called if the user cancels.
    void closeMap(int tab, const Then& then = {});
    void closeAll(const Then& then);

    /// Reads the project again, now that a file which it had lost has been found.
    void reopen(const FileMove& move);

    /// Starts a new project from a folder of 3D modules.
    void openKit(const QString& folder);

    /// Edits to a Tiled map go to its file, and the rest to the project's file if there is one.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});

    /// read() and write() run `work`, with progress under the file's name.
    void read(const QString& path, const BackgroundTask::Work& work);
    void write(const QString& path, const std::function<void(Job&)>& work, const Then& then = {});

    BackgroundTask& reading() { return reading_; }
    BackgroundTask& writing() { return writing_; }

signals:
    void written(const QString& notice);
    void tilesetAdded(tilewave::Gid first);

private:
    void offerKitsIn(const QString& folder);
    void whenIdle(const Then& then);
    /// Calls `then` once the document is saved or the user has given its changes up.
    void whenSafe(const Then& then);
    void saveTo(const QString& path, const Then& then);
    void saveMapTo(const QString& path, const Then& then);
    void askBeforeSaving(const QString& conflict, const QString& label, const Then& saveAnyway);
    void writeMap(const QString& path, const Then& then);
    void writeProject(const QString& path, const Then& then);
    void adoptSavedMap(const SavedTiled& saved);
    void concludeMap(const QString& path, bool isCurrent, const Then& then);

    EditQueue& edits_;
    Document& document_;
    OpenMaps maps_;
    bool arePinsWaived_ = false;  // the user has said that the Tiled map is enough without them
    QWidget* window_;
    BackgroundTask reading_{this};
    BackgroundTask writing_{this};
};

}  // namespace tilewave
