#include "widgets/files/recovery.h"

#include <QLocale>
#include <QStandardPaths>
#include <QUuid>

#include "core/project/project_file.h"

namespace tilewave {
namespace {

constexpr int copyDelay = 2000;  // milliseconds from the first change that is not in the copy

QDir recoveryFolder() {
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                "/recovery");
    folder.mkpath(".");
    return folder;
}

QString copyIn(const QString& slot) {
    return slot + ".tilewave";
}

/// The file that records the project's own path. It is empty if the project was never saved.
QString originIn(const QString& slot) {
    return slot + ".origin";
}

QString readOrigin(const QString& slot) {
    QFile file(originIn(slot));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

void empty(const QString& slot) {
    QFile::remove(copyIn(slot));
    QFile::remove(originIn(slot));
}

}  // namespace

Recovery::Recovery(ProjectFiles& files, QObject* parent)
    : QObject(parent),
      files_(files),
      slot_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(slot_ + ".lock") {
    lock_.tryLock();
    claimOrphan();
    due_.setSingleShot(true);
    due_.callOnTimeout(this, &Recovery::saveCopy);
    connect(&files.document(), &Document::fileChanged, this, &Recovery::followDocument);
    connect(&copying_, &BackgroundTask::failed, this, [this](const QString& reason) {
        files_.document().tell({tr("The recovery copy was not written. %1").arg(reason)});
    });
}

Recovery::~Recovery() {
    copying_.cancelAndWait();
    empty(slot_);
    if (hasRecovered_) empty(orphan_);
}

Notice Recovery::offer() {
    if (orphan_.isEmpty() || hasRecovered_) return {};
    const QString name = QFileInfo(readOrigin(orphan_)).fileName();
    const QString time =
        QLocale().toString(QFileInfo(copyIn(orphan_)).lastModified(), QLocale::ShortFormat);
    return {name.isEmpty()
                ? tr("Tilewave closed with unsaved work, from %1.").arg(time)
                : tr("Tilewave closed with unsaved changes to %1, from %2.").arg(name, time),
            {},
            {{tr("Recover"), [this] { recover(); }}, {tr("Discard"), [this] { discard(); }}}};
}

void Recovery::followDocument() {
    if (!files_.document().isModified()) return saveCopy();
    if (!due_.isActive()) due_.start(copyDelay);
}

void Recovery::saveCopy() {
    const Document& document = files_.document();
    const bool isWanted = document.isModified();
    if (!isWanted && !hasCopy_) return;
    // A copy in progress is left to finish, or steady editing would cancel every one.
    if (isWanted && copying_.isRunning()) return due_.start(copyDelay);
    hasCopy_ = isWanted;
    copying_.start({}, [this, isWanted, slot = slot_, project = document.project(),
                        origin = document.path().toUtf8()](Job& job) {
        if (isWanted)
            writeTogether({originIn(slot), copyIn(slot)}, [&](OutputFile& file) {
                if (isProjectName(file.path())) return writeProject(file, project, job);
                file.write(origin.toStdString());
            });
        else
            empty(slot);
        return [this] {
            if (hasRecovered_) discard();
        };
    });
}

void Recovery::claimOrphan() {
    orphan_.clear();
    orphanLock_.reset();
    const QDir folder = recoveryFolder();
    for (const QFileInfo& copy : folder.entryInfoList({"*.tilewave"}, QDir::Files, QDir::Time)) {
        const QString slot = folder.filePath(copy.completeBaseName());
        auto lock = std::make_unique<QLockFile>(slot + ".lock");
        lock->setStaleLockTime(0);  // the lock is stale only once its process has died
        if (slot == slot_ || !lock->tryLock()) continue;
        orphan_ = slot;
        orphanLock_ = std::move(lock);
        return;
    }
}

void Recovery::recover() {
    files_.whenSafe([this] {
        files_.read(copyIn(orphan_), [this, slot = orphan_](Job& job) {
            return [this, project = loadProject(copyIn(slot), job), origin = readOrigin(slot)] {
                files_.document().start(project, origin, false);
                hasRecovered_ = true;
                saveCopy();
                emit offerChanged();
            };
        });
    });
}

void Recovery::discard() {
    empty(orphan_);
    hasRecovered_ = false;
    claimOrphan();
    emit offerChanged();
}

}  // namespace tilewave
