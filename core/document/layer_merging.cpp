#include "core/document/layer_merging.h"

#include "core/document/arrange.h"
#include "core/document/object_edits.h"
#include "core/document/stamp_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/text/text.h"

namespace tilewave {

Edited withDuplicate(Project project, LayerId id) {
    if (project.is3d()) return Refusal{Text::tr("A 3D map has one layer.")};
    std::vector<Layer> copies = branchOf(project, id);
    int nextObject = project.tiled ? unusedObjectId(project) : 0;
    for (Layer& copy : copies) {
        if (copy.kind == LayerKind::Other && !copy.objects)
            return Refusal{
                Text::tr("\"%1\" is an image layer, which only Tiled can copy.").arg(copy.title())};
        if (project.solvedWith(copy.id).size() > 1) {
            copy.generator.reset();
            copy.binding.reset();
            copy.part = 0;
        }
        if (copy.generator) copy.generator = std::make_shared<const Generator>(*copy.generator);
        if (copy.objects)
            for (MapObject& object : *copy.objects) object.set("id", QString::number(nextObject++));
        copy.id = newLayerId();
        copy.fileRow.reset();
        copy.placer.reset();
    }
    addBranch(project, std::move(copies), id);
    return project;
}

Edited mergedDown(Project project, LayerId id, Job& job) {
    if (const auto refusal = refusalToDraw(project, id)) return *refusal;
    const Layer upper = project.at(id);
    const std::size_t row = project.rowOf(id) + 1;
    const Layer lower =
        row < project.layers.size() ? project.layers[row] : Layer{{{}, LayerKind::Group}};
    const Stamp stamp =
        stampOf(project, {id}, regionWhere(project.size, [](Point) { return true; }));
    const bool areAlike =
        upper.hasTiles() ? stamp.parts.front().suits(lower) : upper.objects && lower.objects;
    if (!areAlike || lower.depth != upper.depth)
        return Refusal{
            Text::tr("A layer merges only into one of its own kind, directly beneath it in the "
                     "same group.")};

    const auto addObjects = [&](MapObjects& objects) {
        for (MapObject object : *upper.objects) {
            object.moveBy(upper.style.offset - lower.style.offset);
            objects << object;
        }
    };
    removeLayers(project, {id});
    if (upper.objects) return editObjects(std::move(project), lower.id, addObjects);
    const Stamping everywhere = stampingAt({}, stamp, project, Strokes::Plain);
    return stampLayers(std::move(project), lower.id, stamp, everywhere, job);
}

}  // namespace tilewave
