// Files that are compiled into the program, such as the sheets of the built-in projects. A saved
// map cannot refer to those, so they are copied beside it, where they can be repainted too.
#pragma once

#include <QDir>

namespace tilewave {

/// The path as a file in that folder should hold it.
QString pathFrom(const QDir& folder, const QString& path);

/// Copies those of the files that are built in, unless the folder has one of that name. Throws
/// InputError.
void copyBuiltInFiles(const QStringList& files, const QDir& folder);

}  // namespace tilewave
