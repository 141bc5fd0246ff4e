#include "widgets/controls/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

#include "core/sources/loading/source_types.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr qsizetype mostRecentFiles = 10;
constexpr auto recentKey = "files/recent";
constexpr auto openFolderKey = "files/openFolder";
constexpr auto writeFolderKey = "files/exportFolder";

QFileDialog* dialogFor(QWidget* window, const QString& title, const char* folderKey,
                       const FileChosen& chosen) {
    auto* dialog = new QFileDialog(window, title, QSettings().value(folderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, [=](const QString& path) {
        QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
        chosen(path);
    });
    return dialog;
}

QString filterOfKind(SourceKind kind) {
    const std::vector<SourceType> types = sourceTypes();
    return sourceFilter(*std::ranges::find(types, kind, &SourceType::kind));
}

}  // namespace

QString sourceFilter(const SourceType& type) {
    return type.title + " (" + type.patterns().join(u' ') + u')';
}

QString openFilter() {
    return Text::tr("Projects, maps, tilesets and pictures (*.tilewave %1)")
        .arg(sourcePatterns().join(u' '));
}

QString pictureFilter() {
    return filterOfKind(SourceKind::Sample);
}

QString tiledFilter() {
    QStringList patterns;
    for (const SourceType& type : sourceTypes())
        if (type.kind == SourceKind::Tiled) patterns << type.patterns();
    return Text::tr("Maps and tilesets") + " (" + patterns.join(u' ') + u')';
}

void askToOpen(QWidget* window, const QString& title, const QString& filter,
               const FileChosen& chosen) {
    QFileDialog* dialog = dialogFor(window, title, openFolderKey, chosen);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters({filter, Text::tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askToWrite(QWidget* window, const QString& title, const QString& filter,
                const QString& suggestion, const FileChosen& chosen) {
    QFileDialog* dialog = dialogFor(window, title, writeFolderKey, chosen);
    dialog->setNameFilter(filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    QObject::connect(
        dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& chosenFilter) {
            dialog->setDefaultSuffix(chosenFilter.section("*.", 1, 1).remove(u')').trimmed());
        });
    dialog->selectFile(suggestion);
    dialog->open();
}

void askForFolder(QWidget* window, const QString& title, const FileChosen& chosen) {
    QFileDialog* dialog = dialogFor(window, title, writeFolderKey, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void rememberFile(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList files = recentFiles();
    files.removeAll(absolute);
    files.prepend(absolute);
    QSettings().setValue(recentKey, files.mid(0, mostRecentFiles));
}

void forgetFiles() {
    QSettings().remove(recentKey);
}

}  // namespace tilewave
