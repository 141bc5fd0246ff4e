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
    if (to.blendMode != from.blendMode) changes.push_back({"mode", to.blendMode});
    return changes;
}

Element notesOf(const Element& element) {
    Element notes{.name = element.name, .place = element.place};
    for (const QStringView key : {u"class", u"backgroundcolor", u"parallaxx", u"parallaxy",
                                  u"parallaxoriginx", u"parallaxoriginy"})
        if (const Attribute* attribute = element.find(key)) notes.attributes.push_back(*attribute);
    if (const Element* properties = element.child(u"properties"))
        notes.children.push_back(*properties);
    return notes;
}

void addNotes(Element& element, const Element& notes, const QDir& folder) {
    const Element moved = movedElement(notes, QFileInfo(notes.place.file).absoluteDir(), folder);
    std::ranges::copy(moved.attributes, std::back_inserter(element.attributes));
    element.children.insert(element.children.begin(), moved.children.begin(), moved.children.end());
}

Element layerElementOf(const TiledLayer& layer, qint64 id, Extent size, const QDir& folder) {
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
    addNotes(element, layer.notes, folder);
    return element;
}

std::pair<QString, QString> groupTextOf(const Element& group, Syntax syntax, int depth) {
    const QString opening = openingOf(group, syntax, depth);
    if (syntax == Syntax::Json) return {opening + ", \"layers\": [", "]}"};
    return {opening, u'\n' + QString(depth, u' ') + "</group>"};
}

}  // namespace tilewave
