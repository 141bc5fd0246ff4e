#include "app/cli/sheet_options.h"

#include <QColor>

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/files/input_file.h"
#include "core/files/size_limits.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/sources/built_in/built_in_sources.h"
#include "core/sources/sheets/grid_guess.h"
#include "core/sources/sheets/recipe_edits.h"
#include "core/sources/sheets/shaped_tiles.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

/// The width, and the height after an x if there is one.
std::pair<int, int> tileSizeFrom(const QCommandLineParser& parser) {
    const QStringList sides = parser.value("tile-size").toLower().split(u'x');
    if (sides.size() == 1)
        return {int(wholeNumber(parser, "tile-size", 1, maxCellPixels).value_or(0)), 0};
    const std::pair size(sides[0].toInt(), sides[1].toInt());
    if (sides.size() > 2 || std::min(size.first, size.second) < 1 ||
        std::max(size.first, size.second) > maxCellPixels)
        rejectValue(parser, "tile-size",
                    Text::tr("a width in pixels, and perhaps a height, such as 256x222"));
    return size;
}

/// A sheet's tiles are hexagons or diamonds if --grid says so, or if its pixels plainly do.
std::optional<SheetCut> shapedCutFrom(const QCommandLineParser& parser, const QString& location) {
    const auto [width, height] = tileSizeFrom(parser);
    const GridKind shape = gridValue(parser).value_or(Topology()).kind;
    if (!parser.isSet("sheet") && height != 0 && height != width)
        throw UsageError(
            Text::tr("Tiles that are not square can be cut only from a sheet. Add --sheet."));
    if (!parser.isSet("sheet") || QFileInfo(location).isDir()) return std::nullopt;
    if (!parser.isSet("grid") && width == 0)
        return evidentShapedCut(readPicture(location), location);
    if (shape != GridKind::Hex && shape != GridKind::Isometric) {
        if (height != 0 && height != width)
            throw UsageError(
                Text::tr("Tiles that are not square need --grid hex or --grid isometric."));
        return std::nullopt;
    }
    const SheetCut cut{location,
                       width,
                       int(wholeNumber(parser, "margin", 0, maxGutter).value_or(0)),
                       int(wholeNumber(parser, "spacing", 0, maxGutter).value_or(0)),
                       {},
                       shape,
                       height};
    return height != 0 ? cut : likelyShapedCut(readPicture(location), cut);
}

SheetCut cutFrom(const QCommandLineParser& parser, const QString& location) {
    const std::optional<SheetCut> shaped = shapedCutFrom(parser, location);
    SheetCut cut = shaped.value_or(SheetCut{location, std::max(1, tileSizeFrom(parser).first)});
    const bool isGuessed = !parser.isSet("tile-size") && !QFileInfo(location).isDir();
    if (isGuessed && !shaped) cut = likelyCut(readPicture(location), location);
    cut.margin = int(wholeNumber(parser, "margin", 0, maxGutter).value_or(cut.margin));
    cut.spacing = int(wholeNumber(parser, "spacing", 0, maxGutter).value_or(cut.spacing));
    cut.key.reset();
    if (parser.isSet("key")) {
        const QColor key = QColor::fromString(parser.value("key"));
        if (!key.isValid()) rejectValue(parser, "key", Text::tr("a colour such as \"#7cc35a\""));
        cut.key = key.rgb();
    }
    if (isGuessed)
        complain(Text::tr("%1: The tiles are taken to be %2 pixels, with a margin of %3 and a "
                          "spacing of %4. If they are not, give --tile-size.")
                     .arg(location)
                     .arg(shaped ? labelOf(Extent{cut.tileSize, cut.tileHeight})
                                 : QString::number(cut.tileSize))
                     .arg(cut.margin)
                     .arg(cut.spacing));
    return cut;
}

void applyLayout(const QCommandLineParser& parser, Recipe& recipe, Job& job) {
    for (TileNote& note : recipe.tiles) note.isUsed = false;
    recipe.matchesBorders = false;
    addBlock(recipe, SheetPicture(recipe.sheets.front(), 0, job),
             {&layoutFrom(parser), placeValue(parser, "origin").value_or(Point())});
}

void applyRuleOptions(const QCommandLineParser& parser, Recipe& recipe, Job& job) {
    if (parser.isSet("layout")) applyLayout(parser, recipe, job);
    if (parser.isSet("example")) recipe.matchesBorders = false;
    for (const QString& path : parser.values("example")) addScreenshot(recipe, {path}, job);
    if (parser.isSet("tolerance")) {
        bool isNumber = false;
        const double tolerance = parser.value("tolerance").toDouble(&isNumber);
        if (!isNumber || qIsNaN(tolerance) || tolerance < 0 || tolerance > 255)
            rejectValue(parser, "tolerance", Text::tr("a number from %1 to %2").arg(0).arg(255));
        recipe.tolerance = qRound(tolerance * 10);
        recipe.matchesBorders = true;
    }
    for (TileNote& note : recipe.tiles) note.isUsed = note.isUsed && !parser.isSet("tile");
    if (parser.isSet("empty-tile")) recipe.noteOn(emptyTileName).isUsed = true;
    for (const QString& name : parser.values("tile"))
        recipe.noteOn(name.trimmed().toStdString()).isUsed = true;
}

}  // namespace

QList<QCommandLineOption> sheetOptions() {
    return {
        {"sheet",
         Text::tr(
             "The picture is a tile sheet. Its rules come from border pixels, or from --layout.")},
        {"tile-size",
         Text::tr("The picture's tiles are N pixels a side; hexagons and diamonds may be WxH. "
                  "Without --sheet, it is an example map."),
         "N"},
        {"margin", Text::tr("Pixels before the first tile."), "N"},
        {"spacing", Text::tr("Pixels between tiles."), "N"},
        {"key", Text::tr("The colour that stands for transparent."), "#rrggbb"},
        {"tile", Text::tr("Use only the tiles named, such as 3,0. May be repeated."), "name"},
        {"empty-tile", Text::tr("Count the empty cells of examples as a tile. Otherwise nothing is "
                                "learned from them.")},
        {"tolerance",
         Text::tr("0 to 255: how much borders that fit may differ. By default it is found from the "
                  "sheet. For kits, 0 to 25 per cent of a cell; the default is 1."),
         "X"},
        {"layout",
         Text::tr("Use the tiles of this autotile layout: %1.").arg(layoutNames().join(u", ")),
         "name"},
        {"origin", Text::tr("Where the layout's block starts, counted from 0."), "column,row"},
        {"example",
         Text::tr("Also learn from this picture of a map made of the same tiles, or from this "
                  "Tiled map. May be repeated."),
         "file"},
    };
}

const Layout& layoutFrom(const QCommandLineParser& parser) {
    const QString names = layoutNames().join(u", ");
    if (!parser.isSet("layout"))
        throw UsageError(
            Text::tr("Say how the sheet is laid out, with --layout and one of %1.").arg(names));
    const Layout* layout = layoutNamed(parser.value("layout").trimmed().toLower().toStdString());
    if (layout == nullptr) rejectValue(parser, "layout", Text::tr("one of %1").arg(names));
    return *layout;
}

std::optional<Recipe> recipeFrom(const QCommandLineParser& parser, const SourceRequest& request) {
    const QString& location = request.location;
    std::optional<Recipe> recipe = request.recipe;
    const bool isFolder =
        !request.kit && !builtInNames().contains(location) && QFileInfo(location).isDir();
    const bool isSheet = isFolder || parser.isSet("sheet");
    const bool isNew =
        (isFolder || isPictureName(location)) &&
        (parser.isSet("sheet") || parser.isSet("tile-size") || (isFolder && !recipe));
    for (const QCommandLineOption& option : sheetOptions()) {
        const QString name = option.names().front();
        const bool cuts = QStringList{"margin", "spacing", "key"}.contains(name);
        const bool suitsTiled =
            isMapFileName(location) && (name == u"example" || name == u"empty-tile");
        if (parser.isSet(option) && !isNew && (!recipe || cuts) && !suitsTiled &&
            !(request.kit && name == u"tolerance"))
            throw UsageError(
                Text::tr("--%1 is for a folder, or for a picture with --sheet or --tile-size.")
                    .arg(name));
    }
    if (!isNew && !recipe) return std::nullopt;
    const SheetCut cut = isNew ? cutFrom(parser, location) : SheetCut();
    return withProgress(Text::tr("Reading %1").arg(location), [&](Job& job) {
        if (isNew) recipe = (isSheet ? recipeOfSheet : recipeOfScreenshot)(cut, job);
        applyRuleOptions(parser, *recipe, job);
        return recipe;
    });
}

}  // namespace tilewave::cli
