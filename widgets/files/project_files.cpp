#include "widgets/files/project_files.h"

#include <QDateTime>
#include <QDir>
#include <QMessageBox>

#include "core/io/project/project_file.h"
#include "core/io/project/stored_rules.h"
#include "core/io/size_limits.h"
#include "core/io/sources/built_in_sources.h"
#include "widgets/files/file_dialogs.h"

namespace tilewave {

ProjectFiles::ProjectFiles(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window) {}

void ProjectFiles::open(const QString& location) {
    read(location, [this, location](Job& job) {
        const bool isProject = isProjectName(location);
        const QString path = isProject ? QFileInfo(location).absoluteFilePath() : QString();
        const Project project =
            isProject ? loadProject(location, job) : Project(loadSource(requestFor(location), job));
        requireSolvableSize(*project.model, project.settings.size, location);
        return [=, this] {
            if (!builtInNames().contains(location)) rememberFile(location);
            const QDateTime written = QFileInfo(path).lastModified();
            whenSafe([=, this] {
                // The answer may have been to save over the very file that was read.
                if (QFileInfo(path).lastModified() != written) return open(location);
                document_.start(project, path);
            });
        };
    });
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
    if (document_.path().isEmpty()) return saveAs(then);
    saveTo(document_.path(), then);
}

void ProjectFiles::saveAs(const Then& then) {
    const QString suggestion = document_.path().isEmpty()
                                   ? QFileInfo(document_.title()).completeBaseName() + ".tilewave"
                                   : document_.path();
    askToWrite(window_, tr("Save the Project"), tr("Tilewave projects (*.tilewave)"), suggestion,
               [this, then](const QString& path) {
                   // The name is how a project is known when it is opened.
                   if (isProjectName(path)) return saveTo(path, then);
                   document_.tell({tr("%1: A project's name has to end in .tilewave, so nothing "
                                      "was saved. Save it under another name.")
                                       .arg(QDir::toNativeSeparators(path))});
               });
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
