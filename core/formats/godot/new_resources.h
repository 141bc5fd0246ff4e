// The resources that a scene gains with its new layers: TileSets, their sources and their textures.
#pragma once

#include "core/formats/godot/godot_tile_set.h"

namespace tilewave {

/// Its members throw InputError and Cancelled.
class NewResources {
public:
    /// For the scene, once it is written at `path`. The scene and the job must outlive this.
    NewResources(const ResourceFile& scene, QString path, Job& job)
        : scene_(scene), path_(std::move(path)), job_(job) {}

    /// Adds a [sub_resource] or an [ext_resource], and returns the value that refers to it.
    QString add(const QString& type, const QStringList& lines);
    QString addExternal(const QString& type, const QString& file);

    /// The value that refers to a resource in any file. One that is inside another scene is copied,
    /// with all that it needs.
    QString referenceTo(const Resource& resource, ResourceLoader& loader);

    /// Puts them in the scene, before what uses them.
    Splices splices() const;

private:
    QString unusedId();

    const ResourceFile& scene_;
    QString path_;
    Job& job_;
    int lastId_ = 0;
    QStringList external_;
    QStringList internal_;
    std::map<QString, QString> references_;  // by location
};

}  // namespace tilewave
