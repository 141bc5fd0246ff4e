// Autosaves unsaved work, and finds the copies that a killed editor left behind (orphans). Each
// open map has its own slot in the recovery folder, which it holds with a lock file.
#pragma once

#include <map>

#include <QLockFile>
#include <QTimer>

#include "widgets/files/project_files.h"

namespace tilewave {

class Recovery : public QObject {
    Q_OBJECT

public:
    /// The files must outlive this.
    explicit Recovery(ProjectFiles& files, QObject* parent = nullptr);

    /// Removes this editor's copies: by now the user has saved the work or given it up.
    ~Recovery() override;

    /// Offers the newest copy that was left behind, if there is one.
    Notice offer();

signals:
    void offerChanged();

private:
    void followDocument();
    void saveCopies();
    void claimOrphan();
    void recover();
    void discard();

    ProjectFiles& files_;
    struct Copy {
        QString slot;  // a path without a suffix
        std::unique_ptr<QLockFile> lock;
        std::uint64_t revision = 0;  // that it has
    };
    std::map<int, Copy> copies_;  // by the id of a tab
    QString orphan_;
    std::unique_ptr<QLockFile> orphanLock_;
    bool hasRecovered_ = false;  // the orphan is kept until this editor has a copy of its own

    QTimer due_{this};
    BackgroundTask copying_{this};
};

}  // namespace tilewave
