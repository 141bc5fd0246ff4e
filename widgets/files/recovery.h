// Autosaves unsaved work, and finds the copies that a killed editor left behind (orphans). Each
// running editor has its own slot in the recovery folder, which it holds with a lock file.
#pragma once

#include <QLockFile>
#include <QTimer>

#include "widgets/files/project_files.h"

namespace tilewave {

class Recovery : public QObject {
    Q_OBJECT

public:
    /// The files must outlive this.
    explicit Recovery(ProjectFiles& files, QObject* parent = nullptr);

    /// Removes this editor's copy: by now the user has saved the work or given it up.
    ~Recovery() override;

    /// Offers the newest copy that was left behind, if there is one.
    Notice offer();

signals:
    void offerChanged();

private:
    void followDocument();
    void saveCopy();
    void claimOrphan();
    void recover();
    void discard();

    ProjectFiles& files_;
    QString slot_;  // a path without a suffix
    QLockFile lock_;
    QString orphan_;
    std::unique_ptr<QLockFile> orphanLock_;
    bool hasRecovered_ = false;  // the orphan is kept until this editor has a copy of its own
    bool hasCopy_ = false;
    QTimer due_{this};
    BackgroundTask copying_{this};
};

}  // namespace tilewave
