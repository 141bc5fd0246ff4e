#include "core/sources/loading/source_types.h"

#include <QImageReader>

#include "core/files/input_file.h"
#include "core/sources/built_in/built_in_sources.h"
#include "core/sources/kit/kit.h"
#include "core/sources/samples/sample.h"
#include "core/sources/sheets/recipe_source.h"
#include "core/sources/tiled/tiled_source.h"
#include "core/sources/town/town.h"
#include "core/text/text.h"

namespace tilewave {

// The loaders that need no header, because only the table calls them.
Source loadXmlTileset(const SourceRequest& request, Job& job);
Source loadWfc(const SourceRequest& request, Job& job);
Source loadVoxExample(const SourceRequest& request, Job& job);

std::vector<SourceType> sourceTypes() {
    using Request = const SourceRequest&;
    constexpr auto loadMapFile = [](Request request, Job& job) {
        return loadTiled(request, job, nullptr);
    };
    return {
        {.id = "recipe",
         .title = Text::tr("Pictures"),
         .suffixes = {"png"},
         .usage = Text::tr("a folder"),
         .help = Text::tr("of one picture a tile"),
         .load = loadRecipe,
         .recognises = [](Request request) { return request.recipe.has_value(); },
         .kind = SourceKind::Recipe},
        {.id = "ladder",
         .load = loadLadder,
         .recognises = [](Request request) { return !request.ladder.empty(); },
         .kind = SourceKind::Ladder},
        {.id = "kit",
         .title = Text::tr("3D modules"),
         .suffixes = {"vox", "glb", "gltf", "obj"},
         .usage = Text::tr("a folder"),
         .help = Text::tr("of .vox, glTF or OBJ modules, as a 3D kit"),
         .load =
             [](Request request, Job& job) {
                 return (request.location == townName ? loadTown : loadKitFolder)(request, job);
             },
         .recognises = [](Request request) { return request.kit || request.location == townName; },
         .kind = SourceKind::Kit},
        {.id = "built-in",
         .usage = builtInNames().join(u", "),
         .help = Text::tr("a built-in source"),
         .load = loadBuiltInTileset,
         .recognises = isBuiltInTileset,
         .kind = SourceKind::BuiltIn},
        {.id = "tileset",
         .title = Text::tr("mxgmn tilesets"),
         .suffixes = {"xml"},
         .help = Text::tr("an mxgmn tileset, with its pictures in the folder NAME"),
         .load = loadXmlTileset,
         .kind = SourceKind::Tileset},
        {.id = "wfc",
         .title = Text::tr("Tilesets with edge ids"),
         .suffixes = {"wfc"},
         .help = Text::tr("a tileset with edge ids"),
         .load = loadWfc},
        {.id = "tiled",
         .title = Text::tr("Tiled maps and tilesets"),
         .suffixes = {"tmx", "tmj", "tsx", "tsj", "json"},
         .help = Text::tr("a Tiled map, as an example; or a Tiled tileset's Wang set"),
         .load = loadMapFile,
         .kind = SourceKind::Tiled},
        {.id = "godot",
         .title = Text::tr("Godot scenes and TileSets"),
         .suffixes = {"tscn", "tres"},
         .help = Text::tr("a Godot scene, as an example; or a TileSet's terrains"),
         .load = loadMapFile,
         .kind = SourceKind::Tiled},
        {.id = "ldtk",
         .title = Text::tr("LDtk projects"),
         .suffixes = {"ldtk"},
         .help = Text::tr("a level of an LDtk project, as an example"),
         .load = loadMapFile,
         .kind = SourceKind::Tiled},
        {.id = "voxels",
         .title = Text::tr("Voxel examples"),
         .suffixes = {"vox"},
         .help = Text::tr("a voxel example"),
         .load = loadVoxExample,
         .kind = SourceKind::VoxExample},
        // Pictures come last, because recognising one may load all of Qt's picture plug-ins.
        {.id = "sample",
         .title = Text::tr("Pictures"),
         .suffixes = {"png"},
         .usage = Text::tr("a picture"),
         .help = Text::tr("a sample; with --sheet a tile sheet; with --tile-size an example map"),
         .load = loadSample,
         .recognises =
             [](Request request) {
                 return !builtInSample(request.location).isNull() ||
                        isPictureName(request.location);
             },
         .kind = SourceKind::Sample},
    };
}

QStringList SourceType::patterns() const {
    QStringList all;
    for (const QString& suffix : suffixes) all << "*." + suffix;
    if (suffixes.contains("png"))
        for (const QByteArray& format : QImageReader::supportedImageFormats()) all << "*." + format;
    all.removeDuplicates();
    return all;
}

SourceType sourceTypeOf(const SourceRequest& request) {
    const QString& location = request.location;
    const auto isItsSuffix = [&](const QString& suffix) {
        return location.endsWith(u'.' + suffix, Qt::CaseInsensitive);
    };
    QStringList known;
    for (const SourceType& type : sourceTypes()) {
        if (type.recognises != nullptr ? type.recognises(request)
                                       : std::ranges::any_of(type.suffixes, isItsSuffix))
            return type;
        if (type.recognises == nullptr) known << type.suffixes;
    }
    if (isModelName(location))
        throw InputError({location}, Text::tr("This is one module, and rules come from a kit."),
                         Text::tr("Name the folder that it is in."));
    throw InputError({location}, Text::tr("Tilewave cannot take rules from this."),
                     Text::tr("Name a .tilewave project, a tileset or an example (.%1), a picture, "
                              "a folder of pictures or of 3D modules, or a built-in source (%2).")
                         .arg(known.join(u", ."), builtInNames().join(u", ")));
}

QStringList sourcePatterns() {
    QStringList all;
    for (const SourceType& type : sourceTypes()) all << type.patterns();
    all.removeDuplicates();
    return all;
}

}  // namespace tilewave
