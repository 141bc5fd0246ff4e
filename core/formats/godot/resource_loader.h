// Follows the references between the files of a Godot project.
#pragma once

#include <map>
#include <memory>

#include <QHash>

#include "core/formats/godot/resource_file.h"

namespace tilewave {

/// The folder that res:// stands for in a file at that path, or nothing outside a Godot project.
QString godotRootOf(const QString& path);

/// How a file at `from` names the one at `path`: with res:// if both are in one project.
QString godotPathOf(const QString& path, const QString& from);

/// Whether Godot can reach `path` from a file at `from`. It reads nothing outside a project.
bool godotReaches(const QString& path, const QString& from);

/// A section of a file. Both are null for what is not in Godot's text format, such as a picture.
struct Resource {
    const ResourceFile* file = nullptr;
    const GodotSection* section = nullptr;
    QString path{};  // of the file
};

/// Reads each file once, and keeps it. Its members throw InputError and Cancelled.
class ResourceLoader {
public:
    /// Takes the bytes for those of the file.
    const ResourceFile& add(const QString& path, const QByteArray& bytes, Job& job);

    /// The file's [resource], or the root node of a scene. With "::id" after the path, the
    /// sub-resource. A file that is missing has no section.
    Resource load(const QString& location, Job& job);

    /// What an ExtResource or a SubResource in the file refers to.
    Resource follow(const ResourceFile& file, const GodotValue& reference, Job& job);

    /// The file that an [ext_resource] names. A known uid outranks its path, as in Godot.
    QString pathOf(const ResourceFile& file, const GodotSection& external, const Job& job);

private:
    const QHash<QString, QString>& pathsByUid(const QString& root, const Job& job);

    std::map<QString, std::unique_ptr<const ResourceFile>> files_;
    std::map<QString, QHash<QString, QString>> uids_;  // by root
};

}  // namespace tilewave
