#include "widgets/files/project_files.h"

#include <QDateTime>
#include <QDir>
#include <QMessageBox>
#include <QScopedValueRollback>

#include "core/document/tiled_link.h"
#include "core/export/exporting.h"
#include "core/files/size_limits.h"
#include "core/formats/map_files/map_files.h"
#include "core/project/built_in_projects.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "core/sources/kit/kit.h"
#include "core/sources/loading/load_source.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/session/source_edits.h"

namespace tilewave {
namespace {

Project openAnything(const QString& location, const QString& level, Job& job) {
    if (isProjectLocation(location)) return loadProject(location, job);
    return isMapFileName(location) ? openTiled(location, job, level)
                                   : Project(loadSource(requestFor(location), job));
}

/// Whether there is work that a Tiled map has no place for.
bool needsProjectFile(const Project& project, bool countsPins = true) {
    return !project.setAside.empty() || project.hasPlacers() ||
           std::ranges::any_of(project.layers, [&](const Layer& layer) {
               if (!layer.gids || !layer.generator) return layer.hasTiles() && !layer.gids;
               Settings untouched = layer.generator->source->defaults;
               const Settings& own = layer.generator->settings;
               untouched.size = own.size;
               if (!countsPins || own.pins.isBlank()) untouched.pins = own.pins;
               return own != untouched || !layer.generator->ruleEdits.empty();
           });
}

}  // namespace

ProjectFiles::ProjectFiles(EditQueue& edits, QWidget* window)
    : QObject(window),
      edits_(edits),
      document_(edits.document()),
      maps_(document_, this),
      window_(window) {
    connect(&document_, &Document::switched, this, [this] { arePinsWaived_ = false; });
}

void ProjectFiles::open(const QString& location, const QString& level) {
    if (QFileInfo(location).isDir() && requestFor(location).kit && modelsIn(location).isEmpty())
        return offerKitsIn(location);
    read(location, [this, location, level](Job& job) {
        const Project project = openAnything(location, level, job);
        const bool isBuiltIn = (builtInNames() + builtInProjectNames()).contains(location);
        const QString path = !isBuiltIn && (isProjectName(location) || project.tiled)
                                 ? QFileInfo(location).absoluteFilePath()
                                 : QString();
        if (path.isEmpty() && !isBuiltIn)
            requireSolvableSize(*project.layers.front().generator->model, project.size, location);
        return [=, this] {
            if (!isBuiltIn) rememberFile(location);
            start(project, path, true, [=, this] {
                if (const QString shown = document_.state().level();
                    !shown.isEmpty() && level.isEmpty())
                    document_.tell(
                        {tr("This is \"%1\". The file has more, under File > Level.").arg(shown) +
                         u' ' + document_.notice().text});
                const QString folder = QFileInfo(location).path();
                if (isVoxName(location) && modelsIn(folder).size() > 1)
                    document_.tell(
                        {tr("This model is taken as an example, but it may be one module of a "
                            "kit."),
                         {},
                         {{tr("Open Its Folder as a Kit"), [this, folder] { openKit(folder); }}}});
            });
        };
    });
}

void ProjectFiles::reopen(const FileMove& move) {
    whenSafe([this, move, path = document_.path()] {
        read(path, [=, this](Job& job) {
            return [=, this, project = loadProject(path, job, move)] {
                if (maps_.find(path) < 0) return;
                showMap(maps_.find(path), [=, this] {
                    document_.start(project, path,
                                    move.from == move.to || project.lostMap() != nullptr);
                });
            };
        });
    });
}

void ProjectFiles::start(const Project& project, const QString& path, bool isSaved,
                         const Then& then) {
    whenIdle([=, this] {
        const int open = isSaved ? maps_.find(path, stateOf(project, path, true).level()) : -1;
        maps_.show(open);
        if (open < 0)
            maps_.add(project, path, isSaved);
        else if (!document_.isModified())
            document_.start(project, path);
        if (then) then();
    });
}

void ProjectFiles::showMap(int tab, const Then& then) {
    whenIdle([=, this, id = maps_.idOf(tab)] {
        for (int each = 0; each < maps_.count(); ++each)
            if (maps_.idOf(each) == id) maps_.show(each);
        if (then && maps_.idOf(maps_.current()) == id) then();
    });
}

void ProjectFiles::closeMap(int tab, const Then& then) {
    showMap(tab, [this, then] {
        whenSafe([this, then, id = maps_.idOf(maps_.current())] {
            if (maps_.idOf(maps_.current()) == id) maps_.closeCurrent();
            if (then) then();
        });
    });
}

void ProjectFiles::closeAll(const Then& then) {
    whenIdle([this, then] {
        for (int tab = 0; tab < maps_.count(); ++tab)
            if (maps_.at(tab).isModified()) return closeMap(tab, [this, then] { closeAll(then); });
        then();
    });
}

void ProjectFiles::whenIdle(const Then& then) {
    for (const BackgroundTask* task : {&writing_, &edits_.task()})
        if (task->isRunning())
            return void(connect(
                task, &BackgroundTask::stopped, this, [this, then] { whenIdle(then); },
                Qt::SingleShotConnection));
    then();
}

void ProjectFiles::openKit(const QString& folder) {
    if (requestFor(folder).kit) return open(folder);
    rereadSource(edits_,
                 {.location = folder, .kit = KitRecipe()});  // which says what is wrong with it
}

void ProjectFiles::offerKitsIn(const QString& folder) {
    constexpr qsizetype mostOffered = 6;
    Notice notice{tr("The modules in \"%1\" are in folders of their own. Choose one.")
                      .arg(QDir(folder).dirName())};
    for (const QString& kit : kitsIn(folder).mid(0, mostOffered))
        notice.offers << Offer{kit, [this, path = QDir(folder).filePath(kit)] { open(path); }};
    document_.tell(notice);
}

void ProjectFiles::save(const Then& then) {
    const QString path = document_.path();
    const Project& project = document_.project();
    // A window on a world does not take the place of the map that it was learned from.
    if (project.world()) return isProjectName(path) ? saveTo(path, then) : saveAs(then);
    if (!isProjectName(path))
        return project.tiled && !path.isEmpty() ? saveMapTo(path, then) : saveAs(then);
    if (project.tiled && project.tiled->hasFile() && hasTiledEdits(project))
        return saveMapTo(project.tiled->path(), then);
    saveTo(path, then);
}

void ProjectFiles::saveAs(const Then& then) {
    const bool isTiled = document_.project().tiled.has_value();
    const ForeignMap* foreign = isTiled ? document_.project().tiled->foreign() : nullptr;
    const QStringList suffixes =
        foreign != nullptr ? QStringList(foreign->suffix) : QStringList{"tmx", "tmj", "json"};
    const bool suggestsProject =
        !isTiled || needsProjectFile(document_.project()) || document_.project().world();
    const QString folder =
        document_.path().isEmpty() ? QString() : QFileInfo(document_.path()).path() + u'/';
    QString suggestion = document_.path();
    if (suggestion.isEmpty() || (suggestsProject && !isProjectName(suggestion)))
        suggestion = folder + QFileInfo(document_.title()).completeBaseName() + u'.' +
                     (suggestsProject ? "tilewave" : suffixes.front());
    QStringList filters(tr("Tilewave projects (*.tilewave)"));
    if (isTiled)
        filters.insert(isProjectName(suggestion) ? 1 : 0,
                       foreign != nullptr
                           ? mapFormatOf(u'.' + foreign->suffix)->types.front().name + " (*." +
                                 foreign->suffix + u')'
                           : tr("Tiled maps (*.tmx *.tmj *.json)"));
    askToWrite(window_, isTiled ? tr("Save the Map or the Project") : tr("Save the Project"),
               filters.join(";;"), suggestion, [=, this](const QString& path) {
                   // The name is how a project is known when it is opened.
                   if (isProjectName(path)) return saveTo(path, then);
                   const bool isMapName =
                       suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
                   if (document_.project().tiled && isMapName) return saveMapTo(path, then);
                   document_.tell({tr("%1: A project's name has to end in .tilewave, so nothing "
                                      "was saved. Save it under another name.")
                                       .arg(QDir::toNativeSeparators(path))});
               });
}

void ProjectFiles::saveMapTo(const QString& path, const Then& then) {
    writing_.enqueue(tr("Reading %1").arg(QFileInfo(path).fileName()),
                     [=, this, project = document_.project()](Job& job) {
                         return [=, this, conflict = conflictInSaving(path, project, job)] {
                             if (conflict.isEmpty()) return writeMap(path, then);
                             askBeforeSaving(conflict, tr("Put Mine Over Theirs"),
                                             [=, this] { writeMap(path, then); });
                         };
                     });
}

void ProjectFiles::askBeforeSaving(const QString& conflict, const QString& label,
                                   const Then& saveAnyway) {
    document_.tell({conflict + u' ' + tr("Nothing has been saved."),
                    {},
                    {{tr("Save Under Another Name…"), [this] { saveAs(); }}, {label, saveAnyway}}});
}

void ProjectFiles::writeMap(const QString& path, const Then& then) {
    const Project project = document_.project();
    const auto saved = std::make_shared<std::optional<SavedTiled>>();
    write(
        path, [=](Job& job) { *saved = saveTiled(path, project, job); },
        [=, this, revision = document_.history().revision()] {
            rememberFile(path);
            const bool isCurrent = revision == document_.history().revision();
            const std::optional<TiledLink>& now = document_.project().tiled;
            // If it is left on the old file, the next save merges what has been done since.
            if (!now || now->file != project.tiled->file || !(isCurrent || (*saved)->isContinuous))
                return;
            adoptSavedMap(**saved);
            concludeMap(path, isCurrent, then);
        });
}

void ProjectFiles::adoptSavedMap(const SavedTiled& saved) {
    if (saved.isContinuous) {
        document_.tell({});
        return document_.amendAll([&](Project& version) { followSave(version, saved.project); });
    }
    const QScopedValueRollback keep(arePinsWaived_);
    document_.start(saved.project, document_.path(), false);
    document_.tell(
        {saved.isMerged
             ? tr("The map had been changed elsewhere. It now has those changes and yours.")
             : QString()});
}

void ProjectFiles::concludeMap(const QString& path, bool isCurrent, const Then& then) {
    if (isProjectName(document_.path())) return saveTo(document_.path(), then);
    const bool isWhole = !needsProjectFile(document_.project(), !arePinsWaived_);
    document_.markSaved(
        path, isWhole && isCurrent ? std::optional(document_.history().revision()) : std::nullopt);
    if (then) return isWhole ? then() : saveAs(then);
    if (isWhole) return;
    Notice notice{
        tr("The map is saved. It has no place for pins, settings, choices of things, goals or "
           "changes to the rules, nor for generated layers, pieces or land. A project keeps "
           "those."),
        {},
        {{tr("Save a Project Too…"), [this] { saveAs(); }}}};
    if (!needsProjectFile(document_.project(), false))
        notice.offers << Offer{tr("The Map Is Enough"), [this] {
                                   arePinsWaived_ = true;
                                   save();
                               }};
    document_.tell(notice);
}

void ProjectFiles::saveTo(const QString& path, const Then& then) {
    if (document_.project().lostMap() != nullptr && QFileInfo(path) == QFileInfo(document_.path()))
        return askBeforeSaving(
            tr("Saving now would cut the project off from its missing file for good."),
            tr("Replace It"), [=, this] { writeProject(path, then); });
    if (const QFileInfo file(path); file == QFileInfo(document_.path()) && file.exists() &&
                                    !writing_.isRunning() &&
                                    file.lastModified() != document_.state().savedAt)
        return askBeforeSaving(tr("The project has been saved from elsewhere since you opened it."),
                               tr("Replace It"), [=, this] { writeProject(path, then); });
    writeProject(path, then);
}

void ProjectFiles::writeProject(const QString& path, const Then& then) {
    write(
        path, [path, project = document_.project()](Job& job) { saveProject(path, project, job); },
        [this, path, then, revision = document_.history().revision()] {
            rememberFile(path);

            document_.markSaved(path, revision);
            if (then) then();
        });
}

void ProjectFiles::whenSafe(const Then& then) {
    if (!document_.isModified()) return then();
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Tilewave"),
                        tr("Save the changes to \"%1\"?").arg(document_.title()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    if (const Project& project = document_.project();
        project.tiled && project.tiled->hasFile() && !hasTiledEdits(project))
        question->setInformativeText(
            tr("The map itself is saved. What is left, such as pins, settings and choices of "
               "things, needs a project."));
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Save);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) save(then);
        if (answer == QMessageBox::Discard) then();
    });
    question->open();
}

void ProjectFiles::read(const QString& path, const BackgroundTask::Work& work) {
    reading_.start(tr("Reading %1").arg(QFileInfo(path).fileName()), work);
}

void ProjectFiles::write(const QString& path, const std::function<void(Job&)>& work,
                         const Then& then) {
    writing_.enqueue(tr("Writing %1").arg(QFileInfo(path).fileName()), [=, this](Job& job) {
        work(job);
        return [this, path, then] {
            if (document_.notice().offers.isEmpty()) document_.tell({});
            const QString shown = QDir::toNativeSeparators(path);
            emit written((QFileInfo::exists(path)
                              ? tr("Wrote %1")
                              : tr("Wrote a file for each layer, named after %1"))
                             .arg(shown));
            if (then) then();
        };
    });
}

}  // namespace tilewave
