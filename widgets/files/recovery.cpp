#include "widgets/files/recovery.h"

#include <set>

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

Recovery::Recovery(ProjectFiles& files, QObject* parent) : QObject(parent), files_(files) {
    claimOrphan();
    due_.setSingleShot(true);
    due_.callOnTimeout(this, &Recovery::saveCopies);
    connect(&files.maps(), &OpenMaps::changed, this, &Recovery::followDocument);
    connect(&files.document(), &Document::fileChanged, this, &Recovery::followDocument);
    connect(&copying_, &BackgroundTask::failed, this, [this](const QString& reason) {
        files_.document().tell({tr("The recovery copy was not written. %1").arg(reason)});
    });
}

Recovery::~Recovery() {
    copying_.cancelAndWait();
    for (const auto& [tab, copy] : copies_) empty(copy.slot);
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
    OpenMaps& maps = files_.maps();
    std::set<int> modified;
    for (int tab = 0; tab < maps.count(); ++tab)
        if (maps.at(tab).isModified()) modified.insert(maps.idOf(tab));
    for (auto entry = copies_.begin(); entry != copies_.end();) {
        if (modified.contains(entry->first)) {
            ++entry;
            continue;
        }
        // It goes after any write of it that is under way, and is locked until then.
        copying_.enqueue({}, [copy = std::make_shared<Copy>(std::move(entry->second))](Job&) {
            empty(copy->slot);
            return [] {};
        });
        entry = copies_.erase(entry);
    }
    if (!modified.empty() && !due_.isActive()) due_.start(copyDelay);
}

void Recovery::saveCopies() {
    // A copy in progress is left to finish, or steady editing would never complete one.
    if (copying_.isRunning()) return due_.start(copyDelay);
    OpenMaps& maps = files_.maps();
    for (int tab = 0; tab < maps.count(); ++tab) {
        const DocumentState& map = maps.at(tab);
        if (!map.isModified()) continue;
        Copy& copy = copies_[maps.idOf(tab)];
        if (!copy.lock) {
            copy.slot = recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128));
            copy.lock = std::make_unique<QLockFile>(copy.slot + ".lock");
            copy.lock->tryLock();
        }
        // Only the map in view can change without a new revision, as when the solver fills it.
        if (std::exchange(copy.revision, map.history.revision()) == map.history.revision() &&
            tab != maps.current())
            continue;
        copying_.enqueue({}, [this, slot = copy.slot, project = map.history.current(),
                              origin = map.path.toUtf8(),
                              isRecovered = hasRecovered_ && tab == maps.current()](Job& job) {
            writeTogether({originIn(slot), copyIn(slot)}, [&](OutputFile& file) {
                if (isProjectName(file.path())) return writeProject(file, project, job);
                file.write(origin.toStdString());
            });
            return [this, isRecovered] {
                if (isRecovered && hasRecovered_) discard();
            };
        });
    }
}

void Recovery::claimOrphan() {
    orphan_.clear();
    orphanLock_.reset();
    const QDir folder = recoveryFolder();
    for (const QFileInfo& copy : folder.entryInfoList({"*.tilewave"}, QDir::Files, QDir::Time)) {
        const QString slot = folder.filePath(copy.completeBaseName());
        auto lock = std::make_unique<QLockFile>(slot + ".lock");
        lock->setStaleLockTime(0);  // the lock is stale only once its process has died
        if (!lock->tryLock()) continue;
        orphan_ = slot;
        orphanLock_ = std::move(lock);
        return;
    }
}

void Recovery::recover() {
    files_.read(copyIn(orphan_), [this, slot = orphan_](Job& job) {
        return [this, project = loadProject(copyIn(slot), job), origin = readOrigin(slot)] {
            files_.start(project, origin, false, [this] {
                hasRecovered_ = true;
                saveCopies();
                emit offerChanged();
            });
        };
    });
}

void Recovery::discard() {
    empty(orphan_);
    hasRecovered_ = false;
    claimOrphan();
    emit offerChanged();
}

}  // namespace tilewave
