#include "widgets/session/object_selection.h"

#include <algorithm>
#include <numeric>

#include "core/document/object_edits.h"
#include "core/document/tileset_edits.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

LayerId layerForObjects(Project& project, const Layer& active) {
    if (active.objects) return active.id;
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    for (std::size_t row = 0; row < styles.size(); ++row)
        if (project.layers[row].objects && styles[row].isVisible && !styles[row].isLocked)
            return project.layers[row].id;
    return addObjectLayer(project, Text::tr("Objects"));
}

}  // namespace

MapObjects selectedObjectsOf(const ToolState& toolState) {
    const MapObjects all = toolState.document().active().objects.value_or(MapObjects());
    MapObjects selected;
    for (const qsizetype position : toolState.selectedObjects())
        if (position < all.size()) selected << all[position];
    return selected;
}

void changeSelectedObjects(ToolState& toolState, const QString& label,
                           const std::function<void(MapObject&, qsizetype)>& change,
                           Document::Gesture gesture) {
    const QList<qsizetype> selected = toolState.selectedObjects();
    if (selected.isEmpty()) return;
    Document& document = toolState.document();
    const auto changeAll = [&](MapObjects& objects) {
        for (qsizetype i = 0; i < selected.size(); ++i) change(objects[selected[i]], i);
    };
    document.change(
        label,
        [&](Project project) {
            return editObjects(std::move(project), document.active().id, changeAll);
        },
        gesture);
}

void removeSelectedObjects(ToolState& toolState) {
    QList<qsizetype> selected = toolState.selectedObjects();
    if (selected.isEmpty()) return;
    std::sort(selected.begin(), selected.end(), std::greater());
    Document& document = toolState.document();
    const auto remove = [&](MapObjects& objects) {
        for (const qsizetype position : selected) objects.removeAt(position);
    };
    toolState.selectObjects({});
    document.change(Text::tr("Delete Objects"), [&](Project project) {
        return editObjects(std::move(project), document.active().id, remove);
    });
}

void addObjects(ToolState& toolState, MapObjects objects, const TilesetList& tilesets,
                Document::Gesture gesture) {
    Document& document = toolState.document();
    LayerId id = LayerId::None;
    const auto add = [&](Project project) {
        id = layerForObjects(project, document.active());
        for (MapObject& object : objects) object.moveBy(-objectOriginOf(project, id));
        return withObjects(std::move(project), id, objects, tilesets);
    };
    toolState.deselect();
    if (!document.change(Text::tr("Add Objects"), add, gesture)) return;
    document.setActive(id);
    QList<qsizetype> added(objects.size());
    std::iota(added.begin(), added.end(), document.active().objects->size() - objects.size());
    toolState.selectObjects(added);
}

}  // namespace tilewave
