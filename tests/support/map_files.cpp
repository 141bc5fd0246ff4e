#include "tests/support/map_files.h"

namespace tilewave::test {

Project MapFiles::open(const QString& name, const QString& level) const {
    Job job;
    return openTiled(path(name), job, level);
}

QStringList MapFiles::save(Project& project) const {
    Job job;
    const QString name = project.tiled->path();
    const QStringList before = QString(read(name)).split(u'\n');
    project = saveTiled(name, project, job).project;
    QStringList lines = QString(read(name)).split(u'\n');
    for (const QString& line : before) lines.removeOne(line);
    return lines;
}

void MapFiles::replace(const QString& name, const QByteArray& before,
                       const QByteArray& after) const {
    if (!read(name).contains(before)) qFatal("%s lacks %s", qPrintable(name), before.constData());
    write(name, read(name).replace(before, after));
}

Gid gidIn(const Project& project, int id, std::size_t tileset) {
    return project.tiled->scene.tilesets.entries().at(tileset).first + id;
}

}  // namespace tilewave::test
