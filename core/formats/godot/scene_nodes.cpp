#include "core/formats/godot/scene_nodes.h"

#include <cmath>

namespace tilewave {

namespace {

QString nodePathOf(const GodotSection& node) {
    const QString parent = node.attribute(u"parent");
    return parent.isEmpty() ? "." : childPathOf(parent, node.attribute(u"name"));
}

/// The node, or else its nearest ancestor, that is an instance of a scene.
const GodotSection* instanceRound(const ResourceFile& file, const QString& node) {
    const GodotSection* nearest = nullptr;
    for (const GodotSection& section : file.sections())
        if (const QString path = nodePathOf(section);
            section.findAttribute(u"instance") != nullptr &&
            (path == u"." || path == node || node.startsWith(path + u'/')))
            nearest = &section;
    return nearest;
}

/// A value of a node that is not flat, such as a Node3D's position, counts as missing.
QPointF flatPairOf(const GodotSection& node, QStringView key, QPointF usual) {
    const GodotValue* value = node.find(key);
    return value != nullptr && value->text.startsWith(u"Vector2")
               ? value->pair(-farthestGodotPixel, farthestGodotPixel)
               : usual;
}

}  // namespace

QString childPathOf(const QString& parent, const QString& name) {
    return parent == u"." ? name : parent + u'/' + name;
}

std::vector<SceneNode> nodesOf(const ResourceFile& file) {
    std::vector<SceneNode> nodes;
    QHash<QString, std::size_t> positions;
    for (const GodotSection& section : file.sections()) {
        if (section.tag != u"node") continue;
        SceneNode node{&section, nodePathOf(section), section.attribute(u"parent"),
                       nodePathOf(section)};
        if (node.parent.isEmpty()) node.title = section.attribute(u"name");
        // A parent that is inside an instance has no section.
        QString above = node.parent;
        while (above.contains(u'/') && !positions.contains(above))
            above.truncate(above.lastIndexOf(u'/'));
        const SceneNode* parent = nodes.empty() ? nullptr : &nodes[positions.value(above, 0)];

        const GodotValue* modulate = section.find(u"modulate");
        QColor tint = modulate != nullptr && modulate->text.startsWith(u"Color")
                          ? modulate->colour()
                          : QColor(Qt::white);
        const double opacity = tint.alphaF();
        tint.setAlphaF(1);
        node.style = LayerStyle{node.title, section.flag(u"visible", true),       false,
                                opacity,    flatPairOf(section, u"position", {}), tint}
                         .inside(parent != nullptr ? parent->style : LayerStyle());
        const QPointF scale = flatPairOf(section, u"scale", {1, 1});
        const auto unscaled = [](double offset, double by) {
            return by == 0
                       ? 0
                       : std::clamp(offset / std::abs(by), -farthestGodotPixel, farthestGodotPixel);
        };
        node.style.offset = {unscaled(node.style.offset.x(), scale.x()),
                             unscaled(node.style.offset.y(), scale.y())};
        node.z = std::clamp(
            section.integer(u"z_index", -highestGodotZ, highestGodotZ, 0) +
                (parent != nullptr && section.flag(u"z_as_relative", true) ? parent->z : 0),
            -highestGodotZ, highestGodotZ);
        positions.insert(node.path, nodes.size());
        nodes.push_back(std::move(node));
    }
    return nodes;
}

Resource inheritedResource(const ResourceFile& file, const QString& node, QStringView key,
                           ResourceLoader& loader, Job& job) {
    constexpr int deepest = 16;
    const ResourceFile* scene = &file;
    QString path = node;
    for (int depth = 0; scene != nullptr && depth < deepest; ++depth) {
        for (const GodotSection& section : scene->sections())
            if (section.tag == u"node" && section.find(key) != nullptr &&
                nodePathOf(section) == path)
                return loader.follow(*scene, *section.find(key), job);
        const GodotSection* instance = instanceRound(*scene, path);
        if (instance == nullptr) break;
        if (const QString outer = nodePathOf(*instance); outer != u".")
            path = path == outer ? "." : path.sliced(outer.size() + 1);
        scene = loader.follow(*scene, *instance->findAttribute(u"instance"), job).file;
    }
    return {};
}

}  // namespace tilewave
