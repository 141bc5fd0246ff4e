#include "core/project/project_file.h"

#include "core/engine/map/verify.h"
#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/project/layer_text.h"
#include "core/project/stored_goals.h"
#include "core/project/stored_level.h"
#include "core/project/stored_rules.h"
#include "core/render/autotile/sheet.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

constexpr int version = 3;
const QStringList modeNames = {"terrain", "land", "level"};

/// The oldest that holds the project, so that more releases open it.
int versionFor(const Project& project) {
    const Source& source = *project.source;
    if (source.model.is3d()) return 3;
    const bool hasWishes =
        !storedGoalsOf(project.settings).empty() || !project.settings.sketch.isBlank();
    return hasWishes || project.level || source.kind == SourceKind::Tiled ||
                   !source.model.rim.empty()
               ? 2
               : 1;
}

std::string settingsText(const Project& project) {
    const Settings& settings = project.settings;
    JsonMembers members = {{"width", std::to_string(settings.size.width)},
                           {"height", std::to_string(settings.size.height)},
                           {"seed", jsonString(QString::number(settings.seed))},
                           {"order", jsonString(nameOf(settings.order))},
                           {"coherence", jsonNumber(settings.coherence)},
                           {"wrap", jsonString(nameOf(settings.wrap))},
                           {"smooth", jsonFlag(project.smooth)}};
    if (settings.size.depth > 1) members.emplace_back("depth", std::to_string(settings.size.depth));
    if (settings.budget)
        members.emplace_back("budget", jsonString(QString::number(*settings.budget)));
    return jsonObject(members);
}

std::string borderText(const Settings& settings) {
    std::vector<std::string> sides;
    for (const Direction side : allDirections)
        if (const Pin pin = settings.border[index(side)])
            sides.push_back(jsonObject({{"side", jsonString(nameOf(side))},
                                        {"tile", std::to_string(index(pin.tile))},
                                        {"anyVariant", jsonFlag(pin.anyVariant)}}));
    return jsonLines(sides);
}

std::string sheetText(const std::optional<SheetRequest>& sheet, const QDir& folder) {
    if (!sheet) return "null";
    const auto place = [](Point point) {
        return jsonList({std::to_string(point.x), std::to_string(point.y)});
    };
    JsonMembers members = {{"location", storedPath(sheet->path, folder)},
                           {"layout", jsonString(nameOf(*sheet->layout))},
                           {"tileSize", std::to_string(sheet->tileSize)},
                           {"origin", place(sheet->origin)}};
    if (sheet->water) members.emplace_back("water", place(*sheet->water));
    return jsonObject(members);
}

void readSettings(const JsonField& root, Project& project) {
    const JsonField field = root[u"settings"];
    Settings& settings = project.settings;
    settings.size = readSize(field);
    requireSolvableSize(*project.model, settings.size, field.path());
    settings.seed = field[u"seed"].longNumber();
    settings.order =
        field[u"order"].named(orderNamed, Text::tr("auto, entropy, fewest or scanline"));
    settings.coherence = field[u"coherence"].number(minCoherence, maxCoherence);
    settings.wrap = field[u"wrap"].named(wrapNamed, Text::tr("x, y, xy or none"));
    project.smooth = field[u"smooth"].flag();
    if (field[u"budget"].exists()) settings.budget = field[u"budget"].longNumber();
    for (const JsonField& side : root[u"border"].items())
        settings.border[side[u"side"].oneOf(sideNames(project.model->rules.axes()))] = {
            tileAt(side[u"tile"].integer(0, int(project.model->tiles.size()) - 1)),
            side[u"anyVariant"].flag()};
}

Autotiles readSheet(const JsonField& field, const QDir& folder) {
    if (field.equals(QJsonValue::Null)) return coastTiles();
    const auto place = [](const JsonField& list) {
        const std::vector<int> numbers = list.integers(2, 0, maxSide);
        return Point{numbers[0], numbers[1]};
    };
    SheetRequest request{readPath(field[u"location"], folder),
                         &allLayouts()[field[u"layout"].oneOf(layoutNames())],
                         field[u"tileSize"].integer(1, maxCellPixels), place(field[u"origin"])};
    if (field[u"water"].exists()) request.water = place(field[u"water"]);
    try {
        return loadSheet(request);
    } catch (const InputError& error) {
        return standInSheet(request, error.message());
    }
}

void readLayers(const JsonField& root, Project& project, Job& job) {
    Settings& settings = project.settings;
    const std::size_t tileCount = project.model->tiles.size();
    const auto readOverMap = [&](QStringView key, auto& layer) {
        readLayer(root[key], layer, tileCount, job);
        if (layer.hasCells() && layer.extent() != settings.size)
            root[key].reject(Text::tr("of the size that \"settings\" gives"));
    };
    readOverMap(u"pins", settings.pins);
    if (root[u"sketch"].exists()) readOverMap(u"sketch", settings.sketch);
    readOverMap(u"map", project.map);
    readLayer(root[u"outline"], settings.outline, tileCount, job);
    if (settings.outline.hasCells() && !project.model->terrain)
        root[u"outline"].reject(Text::tr("null, since these tiles are not terrains"));
    readLayer(root[u"land"], project.land, tileCount, job);
    if (!project.land.hasCells() || project.land.extent().depth > 1)
        root[u"land"].reject(Text::tr("an object"));
}

}  // namespace

bool isProjectName(const QString& path) {
    return path.endsWith(u".tilewave", Qt::CaseInsensitive);
}

void writeProject(OutputFile& file, const Project& project, Job& job) {
    const QDir folder = QFileInfo(file.path()).absoluteDir();
    const auto writeSections = [&](const JsonMembers& members) {
        file.write(jsonSections(members) + ",\n ");
    };
    const auto writeNamed = [&](const char* key, const auto& layer, const char* after = ",\n ") {
        file.write(jsonSections({{key, ""}}));
        writeLayer(file, layer, job);
        file.write(after);
    };
    file.write("{");
    writeSections({{"format", jsonString("tilewave-project")},
                   {"version", std::to_string(versionFor(project))},
                   {"mode", jsonString(modeNames[int(project.mode)])}});
    writeSections(storedRulesOf(project, folder));
    writeSections({{"settings", settingsText(project)}, {"border", borderText(project.settings)}});
    if (const JsonMembers wishes = storedGoalsOf(project.settings); !wishes.empty())
        writeSections(wishes);
    if (!project.settings.sketch.isBlank()) writeNamed("sketch", project.settings.sketch);
    writeNamed("pins",
               project.settings.pins.isBlank() ? ChunkedGrid<Pin>() : project.settings.pins);
    writeNamed("outline", project.settings.outline);
    writeNamed("map", project.map);
    if (project.level) writeSections({{"level", storedLevelOf(*project.level, folder)}});
    writeSections({{"landSheet", sheetText(project.landTiles->sheet, folder)}});
    writeNamed("land", project.land, "}\n");
}

void saveProject(const QString& path, const Project& project, Job& job) {
    OutputFile file(path);
    writeProject(file, project, job);
    file.commit();
}

Project loadProject(const QString& path, Job& job) {
    const JsonField root = JsonField::read(path);
    root.requireFormat("tilewave-project", version);
    const QDir folder = QFileInfo(path).absoluteDir();
    Project project(readStoredRules(root, folder, job));
    project.mode = Mode(root[u"mode"].oneOf(modeNames));
    if (root[u"level"].exists() || project.mode == Mode::Level) {
        project.level = readStoredLevel(root[u"level"], folder, job);
        if (project.level->targets.empty()) project.level->aimAt(project.source->palette.get());
    }
    readSettings(root, project);
    readStoredGoals(root, project.settings);
    readLayers(root, project, job);
    project.landTiles = std::make_shared<const Autotiles>(readSheet(root[u"landSheet"], folder));
    if (project.hasMap())
        project.brokenRules =
            verify(*project.model, project.map.toGrid(), project.settings.wrap, job).brokenRules();
    return project;
}

}  // namespace tilewave
