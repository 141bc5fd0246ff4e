// The nodes of a scene, with what each inherits from its parents and from the scenes that it is an
// instance of.
#pragma once

#include "core/formats/godot/resource_loader.h"
#include "core/formats/layer_tree.h"

namespace tilewave {

struct SceneNode {
    const GodotSection* section;
    QString path;    // from the root, which is "."
    QString parent;  // its path; empty for the root
    QString title;   // its path, or the root's name

    /// With those of its parents. The offset is in the node's own pixels, whatever its scale.
    LayerStyle style{};
    int z = 0;

    QString type() const { return section->attribute(u"type"); }
    bool isInside(const SceneNode& other) const {
        return other.parent.isEmpty() ? !parent.isEmpty() : path.startsWith(other.path + u'/');
    }
};

inline constexpr double farthestGodotPixel = 1e8;
inline constexpr int highestGodotZ = 1 << 20;

/// The path of the child that has the name.
QString childPathOf(const QString& parent, const QString& name);

/// In the order of the file. Throws InputError.
std::vector<SceneNode> nodesOf(const ResourceFile& file);

/// The resource that the key names, in the node or in a scene that the node comes from. A scene
/// that is missing gives nothing. Throws InputError and Cancelled.
Resource inheritedResource(const ResourceFile& file, const QString& node, QStringView key,
                           ResourceLoader& loader, Job& job);

}  // namespace tilewave
