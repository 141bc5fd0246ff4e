#include "core/project/stored_generator.h"

#include "core/document/setting_options.h"
#include "core/engine/generation/grid_obstacle.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/map/verify.h"
#include "core/files/json_text.h"
#include "core/files/size_limits.h"
#include "core/formats/map_json/grid_json.h"
#include "core/project/stored_cells.h"
#include "core/project/stored_goals.h"
#include "core/project/stored_rules.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

std::string settingsText(const Generator& generator) {
    const Extent size = generator.settings.size;
    JsonMembers members = {{"width", std::to_string(size.width)},
                           {"height", std::to_string(size.height)}};
    if (size.depth > 1) members.emplace_back("depth", std::to_string(size.depth));
    std::ranges::move(storedGridOf(generator.settings.topology), std::back_inserter(members));
    std::ranges::move(storedOptionsOf(generator.settings), std::back_inserter(members));
    if (const auto world = generator.settings.world)
        members.emplace_back("world", jsonIntegers(std::array{world->x, world->y}));
    members.emplace_back("smooth", jsonFlag(generator.smooth));
    if (generator.isDrawn()) members.emplace_back("drawn", jsonFlag(true));
    return jsonObject(members);
}

std::string borderText(const Settings& settings) {
    std::vector<std::string> sides;
    for (const Direction side : cubeSides)
        if (const Pin pin = settings.border[index(side)])
            sides.push_back(jsonObject({{"side", jsonString(nameOf(side))},
                                        {"tile", std::to_string(index(pin.tile))},
                                        {"anyVariant", jsonFlag(pin.anyVariant)}}));
    return jsonLines(sides);
}

void readSettings(const JsonField& object, Generator& generator) {
    const JsonField field = object[u"settings"];
    const Model& model = *generator.model;
    Settings& settings = generator.settings;
    settings.size = readSize(field);
    if (field[u"drawn"].exists() && field[u"drawn"].flag() && !model.is3d() &&
        settings.size.depth == 1)
        generator.maker = Maker::Person;
    else
        requireSolvableSize(model, settings.size, field.path());
    settings.topology = readStoredGrid(field);
    readStoredOptions(field, settings);
    if (field[u"world"].exists()) {
        const std::vector<int> place = field[u"world"].integers(2, -farthestPlace, farthestPlace);
        settings.world = Point{place[0], place[1]};
    }
    if (const GridObstacle obstacle = obstacleOn(model, settings);
        obstacle == GridObstacle::Shape || obstacle == GridObstacle::Patterns ||
        obstacle == GridObstacle::Size)
        requireSuitedGrid(model, settings, field.path());
    // A Wang set that was stored without its terrains' names is from before those made landscapes.
    if (!object[u"source"][u"terrains"].exists() && hasAreas(model) && !model.isLandscapeOptional)
        settings.guide = GuideKind::None;
    generator.smooth = field[u"smooth"].flag();
    for (const JsonField& side : object[u"border"].items())
        settings.border[side[u"side"].oneOf(sideNames(model.is3d() ? 6 : 4))] = {
            tileAt(side[u"tile"].integer(0, int(model.tiles.size()) - 1)),
            side[u"anyVariant"].flag()};
}

void readGrids(const JsonField& object, Generator& generator, Job& job) {
    Settings& settings = generator.settings;
    const std::size_t tileCount = generator.model->tiles.size();
    const auto readOverMap = [&](QStringView key, auto& cells) {
        readCells(object[key], cells, tileCount, job);
        if (cells.hasCells() && cells.extent() != settings.size)
            object[key].reject(Text::tr("of the size that \"settings\" gives"));
    };
    readOverMap(u"pins", settings.pins);
    if (object[u"sketch"].exists()) readOverMap(u"sketch", settings.sketch);
    if (object[u"massing"].exists()) {
        ChunkedGrid<std::uint32_t> masses;
        readCells(object[u"massing"], masses, std::size_t(Mass::Water), job);
        settings.massing = ChunkedGrid<Mass>(settings.size);
        masses.forEachSet(
            [&](Point cell, std::uint32_t mass) { settings.massing.set(cell, Mass(mass)); });
    }
    readOverMap(u"map", generator.map);
    for (const JsonField& painted : object[u"painted"].itemsIfAny()) {
        ChunkedGrid<std::uint32_t> places;
        readCells(painted[u"places"], places, UINT8_MAX, job);
        TerrainStroke stroke{
            ChunkedGrid<std::uint8_t>(settings.size),
            Colour(painted[u"terrain"].integer(0, int(generator.model->colourNames.size()) - 1))};
        places.forEachSet(
            [&](Point cell, std::uint32_t bits) { stroke.places.set(cell, std::uint8_t(bits)); });
        addStroke(settings.strokes, stroke);
    }
    readCells(object[u"outline"], settings.outline, tileCount, job);
    if (settings.outline.hasCells() && !suits(GuideKind::Landscape, generator.source->model))
        object[u"outline"].reject(Text::tr("null, since these tiles are not terrains"));
}

}  // namespace

void writeGenerator(OutputFile& file, const Generator& generator, const QDir& folder, Job& job) {
    const Settings& settings = generator.settings;
    JsonMembers members = storedRulesOf(generator, folder);
    members.insert(members.end(),
                   {{"settings", settingsText(generator)}, {"border", borderText(settings)}});
    std::ranges::move(storedGoalsOf(settings), std::back_inserter(members));
    file.write(jsonSections(members));
    const auto writeGrid = [&](const char* key, const auto& cells) {
        file.write(",\n " + jsonSections({{key, ""}}));
        writeCells(file, cells, job);
    };
    if (!settings.sketch.isBlank()) writeGrid("sketch", settings.sketch);
    if (settings.massing.hasCells()) {
        ChunkedGrid<std::uint32_t> masses(settings.size);
        settings.massing.forEachSet(
            [&](Point cell, Mass mass) { masses.set(cell, std::uint32_t(mass)); });
        writeGrid("massing", masses);
    }
    for (const TerrainStroke& stroke : settings.strokes) {
        file.write(&stroke == settings.strokes.data() ? ",\n \"painted\": [{" : ",\n {");
        file.write(jsonSections({{"terrain", std::to_string(stroke.colour)}, {"places", ""}}));
        ChunkedGrid<std::uint32_t> places(settings.size);
        stroke.places.forEachSet([&](Point cell, std::uint8_t bits) { places.set(cell, bits); });
        writeCells(file, places, job);
        file.write(&stroke == &settings.strokes.back() ? "}]" : "}");
    }
    writeGrid("pins", settings.pins.isBlank() ? ChunkedGrid<Pin>() : settings.pins);
    writeGrid("outline", settings.outline);
    writeGrid("map", generator.map);
}

Generator readGenerator(const JsonField& object, const QDir& folder, Job& job) {
    Generator generator = readStoredRules(object, folder, job);
    readSettings(object, generator);
    readStoredGoals(object, generator.settings);
    readGrids(object, generator, job);
    if (generator.settings.world)
        requireSuitedGrid(*generator.model, generator.settings, object.path());
    if (generator.isDrawn() && !generator.hasMap())
        generator.map = TileCells(generator.settings.size);
    if (generator.hasMap() && !generator.isDrawn())
        generator.brokenRules =
            verify(*generator.model, generator.map.toGrid(), generator.settings.lattice(), job)
                .brokenRules();
    return generator;
}

}  // namespace tilewave
