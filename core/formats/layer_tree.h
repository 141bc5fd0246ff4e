// A map's tree of layers, held as a list from the top layer down. A group is followed by the
// layers inside it, whose depth is greater than its own.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include <QColor>
#include <QPointF>
#include <QString>

namespace tilewave {

struct LayerStyle {
    QString name;
    bool isVisible = true;
    bool isLocked = false;
    double opacity = 1;
    QPointF offset{};  // in pixels
    QColor tint = Qt::white;
    QString blendMode{};  // as Tiled names it, such as "multiply"; empty for the usual one

    bool operator==(const LayerStyle&) const = default;

    /// The style that takes effect inside a group, whose own effective style is `group`.
    LayerStyle inside(const LayerStyle& group) const {
        return {name,
                isVisible && group.isVisible,
                isLocked || group.isLocked,
                opacity * group.opacity,
                offset + group.offset,
                QColor::fromRgbF(
                    tint.redF() * group.tint.redF(), tint.greenF() * group.tint.greenF(),
                    tint.blueF() * group.tint.blueF(), tint.alphaF() * group.tint.alphaF()),
                blendMode};
    }
};

enum class LayerKind : std::uint8_t {
    Tiles,
    Group,
    Other,  // objects, or a Tiled file's picture
};

struct LayerNode {
    LayerStyle style;  // its own, without that of the groups round it
    LayerKind kind = LayerKind::Tiles;
    int depth = 0;  // how many groups it is inside
    /// Its position in the layer tree of the Tiled file that it was read from, if any.
    std::optional<std::size_t> fileRow{};

    bool operator==(const LayerNode&) const = default;
};

/// Makes a list of nodes a tree, by raising each that lies deeper than the group above it allows.
template <typename Node>
void keepToTree(std::vector<Node>& nodes) {
    int deepest = 0;
    for (Node& node : nodes) {
        node.depth = std::min(node.depth, deepest);
        deepest = node.depth + int(node.kind == LayerKind::Group);
    }
}

}  // namespace tilewave
