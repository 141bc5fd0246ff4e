#include "tests/support/random_edits.h"

#include "core/document/arrange.h"
#include "core/document/binding.h"
#include "core/document/layer_edits.h"
#include "core/document/layer_merging.h"
#include "core/document/object_edits.h"
#include "core/document/stamp_edits.h"
#include "core/document/tileset_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/engine/goals/goal_type.h"
#include "core/files/input_error.h"
#include "core/sources/loading/load_source.h"

namespace tilewave::test {

namespace {

template <typename Items>
auto anyOf(const Items& items, Random& random) {
    return *std::next(items.begin(), std::ptrdiff_t(random.below(items.size())));
}

Point anyCell(Extent size, Random& random) {
    return size.pointOf(Cell(random.below(size.cellCount())));
}

Edited withMaps(Project project, Job& job) {
    for (const Layer& layer : project.layers) {
        if (!layer.lacksMap()) continue;
        Generator generator = *layer.generator;
        const MapResult result = generate(*generator.model, generator.settings, job);
        if (!result.finished()) return Refusal();
        generator.setSolvedMap(TileCells(result.map));
        project.setGenerator(layer.id, generator);
    }
    return project;
}

Generator withOtherRequest(Generator generator, Pin pin, Random& random) {
    Settings settings = generator.settings;
    RuleEdits edits = generator.ruleEdits;
    const Model& model = generator.source->model;
    const StateId state = stateAt(random.below(model.rules.stateCount()));
    const std::string& name = model.tiles[index(pin.tile)].name;
    switch (random.below(9)) {
    case 0: settings.seed = random.next(); break;
    case 1: settings.wrap.x = !settings.wrap.x; break;
    case 2: settings.border[random.below(4)] = pin; break;
    case 3: settings.coherence = 1 + double(random.below(90)) / 10; break;
    case 4: settings.mix = {{name, double(1 + random.below(400)) / 7}}; break;
    case 5: settings.goals = {{.type = &countGoal, .tiles = {name}, .numbers = {1, 900}}}; break;
    case 6: generator.smooth = !generator.smooth; break;
    case 7: edits.setWeight(model, state, double(random.below(1000)) / 7); break;
    default: edits.setPair(model, state, Direction::North, state, false); break;
    }
    generator.setSettings(settings);
    generator.setRuleEdits(edits);
    return generator;
}

Reworked anyRework(const Generator& generator, Random& random, Job& job) {
    const Extent size = generator.settings.size;
    const Point from = anyCell(size, random);
    const Point to = anyCell(size, random);
    const Region box = rectangleOf(size, from, from + Point{2, 1});
    const Pin pin{tileAt(random.below(generator.model->tiles.size())), to.x % 2 == 0};
    switch (random.below(8)) {
    case 0: return paintTiles(generator, strokeOf(size, from, from, 1), pin, job);
    case 1: return paintTiles(generator, rectangleOf(size, from, to), {}, job);
    case 2: return pinCells(generator, box);
    case 3: return joinCells(generator, Region(size), unpinned(generator, box), job);
    case 4: return sketchCells(generator, box, pin);
    default: return withOtherRequest(generator, pin, random);
    }
}

Edited anyCellEdit(const Project& project, const Layer& layer, Random& random, Job& job) {
    const Point from = anyCell(project.size, random);
    const Point to = anyCell(project.size, random);
    const Region box = rectangleOf(project.size, from, from + Point{2, 1});
    switch (random.below(layer.generator ? 9 : 4)) {
    case 0: return clearLayer(project, layer.id, box);
    case 1: return eraseLayer(project, layer.id, box, job);
    case 2:
        if (layer.land) return outlinedByLand(project, layer.id);
        return fillLayer(project, layer.id, rectangleOf(project.size, from, to), random.next(),
                         job);
    case 3:
        if (!layer.generator)
            return paintLayer(project, layer.id, strokeOf(project.size, from, to, 3), {}, job);
        return paintLayer(project, layer.id, strokeOf(project.size, from, from, 1),
                          {anyOf(layer.generator->model->tiles, random)}, job);
    default:
        return editGenerator(project, layer.id, [&](const Generator& generator) {
            return anyRework(generator, random, job);
        });
    }
}

QString anyName(Random& random) {
    const QString stem = anyOf(std::array{"Layer", "땅", "a \"<&'/"}, random);
    return stem + u' ' + QString::number(random.below(12));
}

Project withAnyNewLayer(Project project, const Layer& above, Random& random, Job& job) {
    Generator rules(above.generator ? *above.generator->source : loadBuiltIn("pipes"));
    switch (random.below(3)) {
    case 0: return withEmptyLayer(project, {{{anyName(random)}}}, rules, above.id, job);
    case 1: addLayer(project, generatedLayerFor(project, rules), above.id); break;
    default:
        addLayer(project,
                 landLayer(Region(project.size), withWater(coastTiles(), random.below(2) == 0)),
                 above.id);
    }
    return project;
}

Edited anyLayerEdit(Project project, const Layer& layer, Random& random, Job& job) {
    constexpr std::size_t plenty = 8;
    const bool hasRoom = project.layers.size() < plenty;
    const LayerId id = layer.id;
    const LayerId other = anyOf(project.layers, random).id;
    const Point more = anyCell({7, 7}, random);
    const Growth growth =
        anyOf(std::array{Growth::JoinOldCells, Growth::ChangeOldCells, Growth::LeaveEmpty}, random);
    switch (random.below(14)) {
    case 0: return withoutLayers(project, {id});
    case 1: raiseLayer(project, id); break;
    case 2: lowerLayer(project, id); break;
    case 3: moveLayers(project, {id}, project.rowOf(other), project.at(other).depth); break;
    case 4:
        if (hasRoom) groupLayers(project, {id, other}, anyName(random));
        break;
    case 5:
        if (layer.kind == LayerKind::Group) ungroup(project, id);
        break;
    case 6: project.at(id).style.name = anyName(random); break;
    case 7: project.at(id).style.isVisible = !layer.style.isVisible; break;
    case 8: project.at(id).style.isLocked = !layer.style.isLocked; break;
    case 9: project.resize({10 + more.x, 8 + more.y}); break;
    case 10: return extendMap(project, id, {more.x % 2, more.x / 6, 0, more.y % 2}, growth, job);
    default:
        return hasRoom ? withAnyNewLayer(project, layer, random, job)
                       : withoutLayers(project, {id});
    }
    return project;
}

Edited anyObjectEdit(Project project, const Layer& layer, Random& random) {
    const TilesetList tilesets = project.tiled->scene.tilesets;
    const Gid gid = tilesets.entries().empty()
                        ? 0
                        : anyOf(tilesets.entries(), random).first + Gid(random.below(3));
    const Point whole = anyCell({90, 70}, random);
    const QPointF place(whole.x / 2.0, whole.y);
    Properties properties = {{anyName(random), "int", "-3"}, {"text", "string", "a\n\"b\" <&>"}};
    properties.resize(qsizetype(random.below(3)));
    const std::uint64_t choice = random.below(12);
    if (choice == 0 && gid != 0) return withoutTileset(project, tilesets.find(gid).entry->first);
    if (choice < 3) {
        changeTileProperties(project, {gid}, [&](Properties& own) { own = properties; });
        return project;
    }
    if (choice < 7 || !layer.objects || layer.objects->isEmpty()) {
        const auto other = std::ranges::find_if(
            project.layers, [](const Layer& one) { return one.objects.has_value(); });
        const LayerId id = layer.objects ? layer.id
                           : other != project.layers.end()
                               ? other->id
                               : addObjectLayer(project, anyName(random));
        return withObjects(
            project, id,
            {anyOf(std::array{MapObject::point(place), MapObject::rectangle({place, QSizeF(8, 5)}),
                              MapObject::tile(gid, place, {8, 8})},
                   random)},
            tilesets);
    }
    return editObjects(project, layer.id, [&](MapObjects& objects) {
        const auto position = qsizetype(random.below(objects.size()));
        if (choice == 7) objects[position].moveBy(place);
        if (choice == 8) objects[position].set("name", anyName(random));
        if (choice == 9) objects[position].setProperties(properties);
        if (choice > 9) objects.removeAt(position);
    });
}

/// What is done by hand, with no solver unless the strokes mend.
Edited anyHandEdit(Project project, Random& random, Job& job) {
    if (project.layers.empty()) return project;
    const Layer layer = anyOf(project.layers, random);
    const std::vector<LayerId> layers = {layer.id, anyOf(project.layers, random).id};
    const Point from = anyCell(project.size, random);
    const Point to = anyCell(project.size, random);
    const Region box = rectangleOf(project.size, from, from + Point{2, 1});
    const int variant = int(random.below(8));
    const auto strokes = Strokes(random.below(3) == 0);
    const Stamp stamp = oriented(stampOf(project, layers, box), variant);
    switch (random.below(9)) {
    case 0:
        return stampLayers(project, layer.id, stamp, stampingAt(to, stamp, project, strokes), job);
    case 1: return moveCells(project, {layers, box, to - from, variant}, strokes, job);
    case 2: return eraseCells(project, layers, box, job);
    case 3: return project.layers.size() < 8 ? withDuplicate(project, layer.id) : project;
    case 4: return mergedDown(project, layer.id, job);
    case 5:
        return resizedMap(project, {10 + to.x % 4, 9 + to.y % 4},
                          {variant % 3 - 1, variant / 3 - 1}, job);
    default: return project.tiled ? anyObjectEdit(project, layer, random) : project;
    }
}

Edited anyEdit(Project project, Random& random, Job& job) {
    if (project.layers.empty()) return withAnyNewLayer(std::move(project), Layer(), random, job);
    if (random.below(4) == 0) return anyHandEdit(std::move(project), random, job);
    const Layer layer = anyOf(project.layers, random);
    return layer.hasTiles() && random.below(2) == 0 ? anyCellEdit(project, layer, random, job)
                                                    : anyLayerEdit(project, layer, random, job);
}

Edited anyEditOfOnlyLayer(Project project, Random& random, Job& job) {
    const Layer layer = project.layers.front();
    const Point from = anyCell(project.size, random);
    const Point to = anyCell(project.size, random);
    if (random.below(8) == 0)
        return extendMap(project, layer.id, {from.x % 2, 0, 0, to.x % 2}, Growth::JoinOldCells,
                         job);
    if (random.below(8) > 0 || !layer.generator->model->terrain)
        return anyCellEdit(project, layer, random, job);
    const Layer land = landLayer(strokeOf(project.size, from, to, 3));
    addLayer(project, land);
    return outlinedByLand(project, land.id);
}

Project after(const Project& project, Edited (*edit)(Project, Random&, Job&), Random& random) {
    try {
        Job job;
        Edited edited = edit(project, random, job);
        if (const auto* next = std::get_if<Project>(&edited)) edited = withMaps(*next, job);
        return std::holds_alternative<Project>(edited) ? std::get<Project>(edited) : project;
    } catch (const InputError&) {
        return project;
    }
}

}  // namespace

Generator solvedGenerator(const SourceRequest& request, Extent size) {
    return *solvedProject(request, size).layers.front().generator;
}

Project solvedProject(const SourceRequest& request, Extent size) {
    Job job;
    Generator generator(loadSource(request, job));
    generator.settings.resize(size);
    return std::get<Project>(withMaps(Project(generator), job));
}

Project randomlyEdited(const Project& project, Random& random) {
    return after(project, anyEdit, random);
}

Project randomlyEditedByHand(const Project& project, Random& random) {
    return after(project, anyHandEdit, random);
}

Generator randomlyEdited(const Generator& generator, Random& random) {
    return *after(Project(generator), anyEditOfOnlyLayer, random).layers.back().generator;
}

}  // namespace tilewave::test
