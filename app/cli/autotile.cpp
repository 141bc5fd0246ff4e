// tilewave autotile: draws a land mask with the built-in coast or with a sheet.
#include "app/cli/commands.h"
#include "app/cli/option_values.h"
#include "app/cli/outputs.h"
#include "app/cli/sheet_options.h"
#include "app/cli/source_options.h"
#include "core/document/arrange.h"
#include "core/files/input_file.h"
#include "core/files/size_limits.h"
#include "core/project/project_file.h"
#include "core/render/autotile/sheet.h"
#include "core/render/autotile/sheet_guess.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

Autotiles sheetFrom(const QCommandLineParser& parser) {
    SheetRequest request{parser.value("tileset"), &layoutFrom(parser),
                         int(wholeNumber(parser, "tile-size", 1, maxCellPixels).value_or(0)),
                         placeValue(parser, "origin").value_or(Point()),
                         placeValue(parser, "water")};
    const QImage sheet = readPicture(request.path);
    if (request.tileSize == 0) {
        request.tileSize = likelyTileSize(sheet.size(), *request.layout, request.origin);
        if (request.tileSize == 0)
            throw UsageError(Text::tr("Say how large the tiles are, with --tile-size."));
        complain(
            Text::tr("%1: The tiles are taken to be %2 pixels. If they are not, give --tile-size.")
                .arg(request.path)
                .arg(request.tileSize));
    }
    return cutSheet(sheet, request);
}

Exit exportCoast(const QCommandLineParser& parser) {
    const QString path = parser.value("export-coast");
    if (!parser.positionalArguments().isEmpty() || parser.isSet("output") ||
        parser.isSet("tileset"))
        throw UsageError(Text::tr("--export-coast takes only --layout and --tile-size."));
    if (!path.endsWith(u".png", Qt::CaseInsensitive))
        throw UsageError(Text::tr("\"%1\" should end in .png.").arg(path));
    const Layout& layout = layoutFrom(parser);
    if (!suitsCoast(layout))
        rejectValue(parser, "layout", Text::tr("one of 16 edge tiles or of 47 whole tiles"));
    savePicture(
        path, coastSheet(layout,
                         int(wholeNumber(parser, "tile-size", 1, maxCoastTileSize).value_or(32))));
    return Exit::Done;
}

/// Loads a mask or a project, and returns its land layer too. A project with none gets a blank one.
std::pair<Project, LayerId> landIn(const QString& path) {
    Project project =
        isProjectName(path) ? storedProject(path) : Project(landLayer(readLandMask(path)));
    const auto isLand = [](const Layer& layer) { return layer.land.has_value(); };
    if (bringUp(project, isLand) == LayerId::None)
        setAsideFor(project, Project(landLayer(Region(blankLandSize))));
    const LayerId id = bringUp(project, isLand);
    return {std::move(project), id};
}

Exit runAutotile(const QCommandLineParser& parser) {
    if (parser.isSet("export-coast")) return exportCoast(parser);
    const QString mask = onlyArgument(parser, "MASK");
    const Outputs outputs(parser);
    for (const QString option : {"layout", "tile-size", "origin", "water"})
        if (parser.isSet(option) && !parser.isSet("tileset"))
            throw UsageError(
                Text::tr("--%1 describes a sheet, so it needs --tileset.").arg(option));

    auto [project, id] = landIn(mask);
    std::shared_ptr<const Autotiles>& tiles = project.at(id).land->tiles;
    const Topology grid = project.layers.size() == 1
                              ? gridValue(parser).value_or(project.topology())
                              : project.topology();
    tiles = std::make_shared<const Autotiles>(
        onGrid(parser.isSet("tileset") ? withWater(sheetFrom(parser), tiles->hasWater) : *tiles,
               grid, mask));
    if (!tiles->missingMasks.empty()) complain(describeMissingMasks(*tiles));
    requireAutotileable(project.size, tiles->kind, mask);
    outputs.write({project});
    return Exit::Done;
}

}  // namespace

Command autotileCommand() {
    const QList<QCommandLineOption> options = {
        {"tileset", Text::tr("Draw with this sheet, instead of the built-in coast."), "picture"},
        {"grid", Text::tr("The cells' shape. Hexagons are drawn with the built-in coast."),
         "square|isometric|hex|hex-flat"},
        {"layout", Text::tr("How the sheet is laid out: %1.").arg(layoutNames().join(u", ")),
         "name"},
        {"tile-size", Text::tr("The sheet's tiles are N pixels a side."), "N"},
        {"origin", Text::tr("Where the layout's block starts in a larger sheet, counted from 0."),
         "column,row"},
        {"water",
         Text::tr("The sheet's tile for the cells off the land, which are otherwise left empty."),
         "column,row"},
        {"export-coast", Text::tr("Write the built-in coast as a sheet, and nothing else."),
         "file"},
    };
    return {"autotile",
            "MASK -o FILE... [OPTION...]",
            Text::tr("Draw a land mask with autotiles."),
            Text::tr(
                "MASK is a picture of one pixel a cell, whose bright opaque pixels are land, or a\n"
                "project. Under corner-4x4 the pixels are grid points, so the map is one smaller\n"
                "each way.\n"
                "\n"
                "Examples:\n"
                "  tilewave autotile mask.png -o coast.png -o coast.json\n"
                "  tilewave autotile mask.png --tileset blob.png --tile-size 32 \\\n"
                "      --layout blob-7x7 -o map.png\n"
                "  tilewave autotile --export-coast sheet.png --layout godot-12x4"),
            outputOptions() + options,
            runAutotile};
}

}  // namespace tilewave::cli
