#include "core/formats/godot/resource_loader.h"

#include <QDirIterator>
#include <QRegularExpression>

#include "core/files/built_in_files.h"
#include "core/files/input_file.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

bool isTextResource(const QString& path) {
    return path.endsWith(u".tres", Qt::CaseInsensitive) ||
           path.endsWith(u".tscn", Qt::CaseInsensitive);
}

/// A resource has its uid on its first line, and a picture in the .import file beside it.
QString uidOf(const QString& path) {
    static const QRegularExpression uid("uid=\"(uid://\\w+)\"");
    constexpr qint64 searched = 1024;
    QFile file(isTextResource(path) ? path : path + ".import");
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) return {};
    return uid
        .match(
            QString::fromUtf8(isTextResource(path) ? file.readLine(searched) : file.read(searched)))
        .captured(1);
}

}  // namespace

QString godotRootOf(const QString& path) {
    for (QString folder = QFileInfo(path).absolutePath();; folder = QFileInfo(folder).path()) {
        if (QFileInfo::exists(folder + "/project.godot")) return folder;
        if (QFileInfo(folder).path() == folder) return {};
    }
}

bool godotReaches(const QString& path, const QString& from) {
    const QString root = godotRootOf(from);
    return root.isEmpty() || !pathFrom(QDir(root), path).startsWith(u"../");
}

QString godotPathOf(const QString& path, const QString& from) {
    const QDir folder = QFileInfo(from).absoluteDir();
    const QString root = godotRootOf(from);
    const QString relative = pathFrom(folder, path);
    return root.isEmpty() || !godotReaches(path, from)
               ? relative
               : "res://" + QDir(root).relativeFilePath(folder.filePath(relative));
}

const ResourceFile& ResourceLoader::add(const QString& path, const QByteArray& bytes, Job& job) {
    auto file = std::make_unique<const ResourceFile>(path, bytes, job);
    return *(files_[QFileInfo(path).absoluteFilePath()] = std::move(file));
}

Resource ResourceLoader::load(const QString& location, Job& job) {
    const QString path = QFileInfo(location.section("::", 0, 0)).absoluteFilePath();
    if (!files_.contains(path)) {
        if (!isTextResource(path) || !QFileInfo::exists(path)) return {.path = path};
        add(path, openInput(path, maxGodotBytes)->readAll(), job);
    }
    const ResourceFile& file = *files_.at(path);
    if (location.contains(u"::"))
        return {&file, file.find(u"sub_resource", location.section("::", 1)), path};
    return {&file, file.find(file.header().tag == u"gd_scene" ? u"node" : u"resource"), path};
}

Resource ResourceLoader::follow(const ResourceFile& file, const GodotValue& reference, Job& job) {
    if (reference.text == u"null") return {};
    const bool isExternal = reference.text.startsWith(u"ExtResource");
    const QString id =
        reference.text.contains(u'"') ? reference.string() : reference.arguments().toString();
    const GodotSection* section = file.find(isExternal ? u"ext_resource" : u"sub_resource", id);
    if (section == nullptr) reference.reject(Text::tr("a resource that the file declares"));
    return isExternal ? load(pathOf(file, *section, job), job)
                      : Resource{&file, section, QFileInfo(file.path()).absoluteFilePath()};
}

QString ResourceLoader::pathOf(const ResourceFile& file, const GodotSection& external,
                               const Job& job) {
    const QString root = godotRootOf(file.path());
    const QString from = QFileInfo(file.path()).absoluteFilePath();
    QString path = external.attribute(u"path");
    if (path.startsWith(u"res://"))
        path = QDir(root.isEmpty() ? QFileInfo(from).path() : root).filePath(path.sliced(6));
    path = QDir::cleanPath(pathBeside(from, path));
    const QString uid = external.attribute(u"uid");
    if (root.isEmpty() || uid.isEmpty()) return path;
    if (const QString own = uidOf(path); QFileInfo::exists(path) && (own.isEmpty() || own == uid))
        return path;
    return pathsByUid(root, job).value(uid, path);
}

const QHash<QString, QString>& ResourceLoader::pathsByUid(const QString& root, const Job& job) {
    const auto [known, isNew] = uids_.try_emplace(root);
    if (!isNew) return known->second;
    for (QDirIterator each(root, {"*.tres", "*.tscn", "*.import"}, QDir::Files,
                           QDirIterator::Subdirectories);
         each.hasNext();) {
        job.checkpoint();
        QString path = each.next();
        if (!isTextResource(path)) path.truncate(path.lastIndexOf(u'.'));
        known->second.insert(uidOf(path), path);
    }
    return known->second;
}

}  // namespace tilewave
