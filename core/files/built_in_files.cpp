#include "core/files/built_in_files.h"

#include "core/files/output_file.h"

namespace tilewave {
namespace {

bool isBuiltIn(const QString& path) {
    return path.startsWith(u":/");
}

}  // namespace

QString pathFrom(const QDir& folder, const QString& path) {
    const QFileInfo file(path);
    return isBuiltIn(path) ? file.fileName() : folder.relativeFilePath(file.absoluteFilePath());
}

void copyBuiltInFiles(const QStringList& files, const QDir& folder) {
    for (const QString& path : files) {
        QFile own(path);
        if (!isBuiltIn(path) || folder.exists(pathFrom(folder, path)) ||
            !own.open(QIODevice::ReadOnly))
            continue;
        const QByteArray bytes = own.readAll();
        OutputFile copy(folder.filePath(pathFrom(folder, path)));
        copy.write({bytes.begin(), bytes.end()});
        copy.commit();
    }
}

}  // namespace tilewave
