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

/// "All files" is offered after `filter`.
void askToOpen(QWidget* window, const QString& title, const QString& filter,
               const FileChosen& chosen);

/// `suggestion` is a path, or a name for the folder that was last written to. Its suffix is the
/// default one.
void askToWrite(QWidget* window, const QString& title, const QString& filter,
                const QString& suggestion, const FileChosen& chosen);

void askForFolder(QWidget* window, const QString& title, const FileChosen& chosen);

QStringList recentFiles();
void rememberFile(const QString& path);
void forgetFiles();

}  // namespace tilewave
