// The file dialogs. They do not block: `chosen` is called later, and only if a file is chosen.
#pragma once

#include <functional>

#include <QStringList>

class QWidget;

namespace tilewave {

struct SourceType;

using FileChosen = std::function<void(const QString&)>;

/// Name filters, made from the table of source types. openFilter() has projects and every source.
QString sourceFilter(const SourceType& type);
QString openFilter();
QString pictureFilter();
QString tiledFilter();

/// Asks for an existing file. "All files" is offered after `filter`.
void askToOpen(QWidget* window, const QString& title, const QString& filter,
               const FileChosen& chosen);

/// Asks where to save. `suggestion` is a path, or a file name in the folder that was last written
/// to. Its suffix is the default suffix.
void askToWrite(QWidget* window, const QString& title, const QString& filter,
                const QString& suggestion, const FileChosen& chosen);

void askForFolder(QWidget* window, const QString& title, const FileChosen& chosen);

QStringList recentFiles();
void rememberFile(const QString& path);
void forgetFiles();

}  // namespace tilewave
