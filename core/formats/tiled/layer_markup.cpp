#include "core/formats/tiled/layer_markup.h"

#include "core/files/json_text.h"

namespace tilewave {

std::vector<LayerSpan> branchesOf(LayerSpan layers) {
    std::vector<LayerSpan> branches;
    for (auto first = layers.begin(); first != layers.end();) {
        const auto end = std::find_if(first + 1, layers.end(), [&](const TiledLayer& next) {
            return first->kind != LayerKind::Group || next.depth <= first->depth;
        });
        branches.emplace_back(std::exchange(first, end), end);
    }
    std::ranges::reverse(branches);
    return branches;
}

std::vector<Attribute> styleChanges(const LayerStyle& from, const LayerStyle& to) {
    const auto decimal = [](double number) { return QString::fromStdString(jsonNumber(number)); };
    std::vector<Attribute> changes;
    if (to.name != from.name) changes.push_back({"name", to.name});
    if (to.opacity != from.opacity) changes.push_back({"opacity", decimal(to.opacity)});
    if (to.isVisible != from.isVisible) changes.push_back({"visible", to.isVisible ? "1" : "0"});
    if (to.isLocked != from.isLocked) changes.push_back({"locked", to.isLocked ? "1" : "0"});
    if (to.offset != from.offset) {
        changes.push_back({"offsetx", decimal(to.offset.x())});
        changes.push_back({"offsety", decimal(to.offset.y())});
    }
    if (to.tint.rgba() != from.tint.rgba())
        changes.push_back({"tintcolor", to.tint.name(QColor::HexArgb)});
    return changes;
}

Element layerElementOf(const LayerNode& layer, qint64 id, Extent size) {
    Element element{layer.kind == LayerKind::Group ? "group" : "objectgroup",
                    {{"id", QString::number(id)}, {"name", ""}, {"x", "0"}, {"y", "0"}}};
    if (layer.kind == LayerKind::Tiles) {
        element.name = "layer";
        element.set("width", QString::number(size.width));
        element.set("height", QString::number(size.height));
    }
    element.set("opacity", "1");
    element.set("visible", "1");
    for (const Attribute& change : styleChanges({}, layer.style))
        element.set(change.name, change.value);
    return element;
}

std::pair<QString, QString> groupTextOf(const Element& group, Syntax syntax, int depth) {
    const QString opening = openingOf(group, syntax, depth);
    if (syntax == Syntax::Json) return {opening + ", \"layers\": [", "]}"};
    return {opening, u'\n' + QString(depth, u' ') + "</group>"};
}

}  // namespace tilewave
