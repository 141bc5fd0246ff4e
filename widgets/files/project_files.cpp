#include "widgets/files/project_files.h"

#include <QDateTime>
#include <QDir>
#include <QMessageBox>

#include "core/files/size_limits.h"
#include "core/project/level_file.h"
#include "core/project/project_file.h"
#include "core/project/stored_rules.h"
#include "core/sources/kit/kit.h"
#include "core/sources/loading/load_source.h"
#include "widgets/controls/file_dialogs.h"

namespace tilewave {
namespace {

Project openAnything(const QString& location, Job& job) {
    if (isProjectName(location)) return loadProject(location, job);
    return isTiledName(location) ? openTiled(location, job)
                                 : Project(loadSource(requestFor(location), job));
}

/// Whether there is work that a Tiled map has no place for.
bool needsProjectFile(const Project& project) {
    return !project.ruleEdits.empty() || !project.settings.pins.isBlank() ||
           !project.land.isBlank();
}

}  // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window) {}

void ProjectFiles::open(const QString& location) {
    read(location, [this, location](Job& job) {
        const Project project = openAnything(location, job);
        const QString path = isProjectName(location) || project.level
                                 ? QFileInfo(location).absoluteFilePath()
                                 : QString();
        requireSolvableSize(*project.model, project.settings.size, location);
        return [=, this] {
            if (!builtInNames().contains(location)) rememberFile(location);
            const QDateTime written = QFileInfo(path).lastModified();
            whenSafe([=, this] {
                // The answer may have been to save over the very file that was read.
                if (QFileInfo(path).lastModified() != written) return open(location);
                document_.start(project, path);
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

void ProjectFiles::openKit(const QString& folder) {
    if (requestFor(folder).kit) return open(folder);
    reread({.location = folder, .kit = KitRecipe()});  // which says what is wrong with it
}

void ProjectFiles::reread(const SourceRequest& request) {
    read(request.location, [this, request](Job& job) {
        return [this, source = loadSource(request, job)] { document_.setSource(source); };
    });
}

void ProjectFiles::takeArt(const SourceRequest& request, const QString& label) {
    read(request.location, [=, this, stored = document_.project().source](Job& job) {
        return [=, this, found = withArtOf(*stored, loadSource(request, job))] {
            Project project = document_.project();
            if (project.source != stored) return;
            project.source = std::make_shared<const Source>(found);
            document_.commit(std::move(project), label);
        };
    });
}

void ProjectFiles::save(const Then& then) {
    const QString path = document_.path();
    const std::optional<Level>& level = document_.project().level;
    if (path.isEmpty()) return saveAs(then);
    if (!isProjectName(path)) return saveMapTo(path, then);
    if (level && !level->changedCells().isBlank()) return saveMapTo(level->path(), then);
    saveTo(path, then);
}

void ProjectFiles::saveAs(const Then& then) {
    const bool hasLevel = document_.project().level.has_value();
    const bool suggestsProject =
        document_.path().isEmpty() || (hasLevel && needsProjectFile(document_.project()));
    const QString suggestion = suggestsProject && !isProjectName(document_.path())
                                   ? QFileInfo(document_.title()).completeBaseName() + ".tilewave"
                                   : document_.path();
    QStringList filters(tr("Tilewave projects (*.tilewave)"));
    if (hasLevel) filters.insert(isProjectName(suggestion) ? 1 : 0, levelFilter());
    askToWrite(window_, hasLevel ? tr("Save the Map or the Project") : tr("Save the Project"),
               filters.join(";;"), suggestion, [=, this](const QString& path) {
                   // The name is how a project is known when it is opened.
                   if (isProjectName(path)) return saveTo(path, then);
                   const QString shown = QDir::toNativeSeparators(path);
                   if (!hasLevel || !document_.project().level)
                       return document_.tell(
                           {tr("%1: A project's name has to end in .tilewave, so nothing "
                               "was saved. Save it under another name.")
                                .arg(shown)});
                   if (isTiledName(path) &&
                       levelFilter().contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive))
                       return saveMapTo(path, then);
                   document_.tell(
                       {tr("%1: A map keeps the format that it was read in, so nothing was saved. "
                           "Choose a name for %2.")
                            .arg(shown, levelFilter())});
               });
}

QString ProjectFiles::levelFilter() const {
    return document_.project().level->file->markup.syntax() == Syntax::Xml
               ? tr("Tiled maps (*.tmx)")
               : tr("Tiled maps (*.tmj *.json)");
}

void ProjectFiles::saveMapTo(const QString& path, const Then& then) {
    const Level level = *document_.project().level;
    const auto saved = std::make_shared<std::optional<SavedLevel>>();
    write(
        path, [=](Job& job) { *saved = saveLevel(path, level, job); },
        [=, this, revision = document_.history().revision()] {
            rememberFile(path);
            const bool isCurrent = revision == document_.history().revision();
            const std::optional<Level>& now = document_.project().level;
            // If it is left on the old file, the next save merges what has been done since.
            if (!now || now->file != level.file || !(isCurrent || (*saved)->isContinuous)) return;
            adoptSavedMap(**saved);
            concludeMap(path, isCurrent, then);
        });
}

void ProjectFiles::adoptSavedMap(const SavedLevel& saved) {
    if (saved.isContinuous) {
        document_.tell({});
        return document_.amendLevel([&](Level& level) { level.file = saved.level.file; });
    }
    Project project = document_.project();
    project.setLevel(saved.level);
    project.mode = document_.mode();
    document_.start(project, document_.path(), false);
    document_.tell(
        {saved.isMerged
             ? tr("The map had been changed elsewhere. It now has those changes and yours.")
             : QString()});
}

void ProjectFiles::concludeMap(const QString& path, bool isCurrent, const Then& then) {
    if (isProjectName(document_.path())) return saveTo(document_.path(), then);
    const bool isWhole = !needsProjectFile(document_.project());
    document_.markSaved(
        path, isWhole && isCurrent ? std::optional(document_.history().revision()) : std::nullopt);
    if (then) return isWhole ? then() : saveAs(then);
    if (!isWhole)
        document_.tell({tr("The map is saved. It has no place for your changes to the rules, nor "
                           "for pins or land."),
                        {},
                        {{tr("Save a Project Too…"), [this] { saveAs(); }}}});
}

void ProjectFiles::saveTo(const QString& path, const Then& then) {
    write(
        path, [path, project = document_.project()](Job& job) { saveProject(path, project, job); },
        [this, path, then, revision = document_.history().revision()] {
            rememberFile(path);
            if (document_.notice().offers.isEmpty()) document_.tell({});
            document_.markSaved(path, revision);
            if (then) then();
        });
}

void ProjectFiles::whenSafe(const Then& then) {
    if (writing_.isRunning()) {
        connect(
            &writing_, &BackgroundTask::stopped, this, [this, then] { whenSafe(then); },
            Qt::SingleShotConnection);
        return;
    }
    if (!document_.isModified()) return then();
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Tilewave"),
                        tr("Save the changes to \"%1\"?").arg(document_.title()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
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
            emit written(tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
            if (then) then();
        };
    });
}

}  // namespace tilewave
