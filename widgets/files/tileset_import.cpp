#include "widgets/files/tileset_import.h"

#include "core/document/tileset_edits.h"
#include "core/files/input_file.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/tiled/palette.h"
#include "core/sources/sheets/grid_guess.h"
#include "core/sources/sheets/shaped_tiles.h"
#include "core/text/text.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/form.h"
#include "widgets/dialogs/new_map_dialog.h"
#include "widgets/files/project_files.h"

namespace tilewave {
namespace {

using TilesetPointer = std::shared_ptr<const Tileset>;

/// Runs on a worker, with the tileset, the map's size and a cell's.
using TilesetUse =
    std::function<BackgroundTask::Continuation(const TilesetPointer&, Extent, const Scene&)>;

NewMapDialog::Sheet guessedSheet(const QString& path) {
    // The cut of a huge sheet is guessed from its corner. The side divides by the usual tile sizes.
    constexpr int largestStudied = 1920;
    const QImage picture = readSheetPicture(path);
    const QImage corner =
        picture.copy(picture.rect() & QRect(0, 0, largestStudied, largestStudied));
    const std::optional<SheetCut> shaped = evidentShapedCut(picture, path);
    const SheetCut guess = shaped ? *shaped : likelyCut(corner, path);
    return {corner, picture.size(), guess, guess.box()};
}

TilesetPointer tilesetIn(const QString& path, Job& job) {
    const auto foreign = readForeignMap({path}, job);
    return foreign && foreign->isTileset ? foreign->scene.tilesets.entries().front().set
                                         : Tileset::read(Markup::read(path, job), job);
}

void askAbout(ProjectFiles& files, const QString& location, bool isForNewMap,
              const TilesetUse& use) {
    const QString path = QFileInfo(location).absoluteFilePath();
    files.read(path, [=, &files](Job& job) -> BackgroundTask::Continuation {
        const TilesetPointer given = isPictureName(path) ? nullptr : tilesetIn(path, job);
        if (given && !isForNewMap) return use(given, {}, {});
        return [=, &files,
                sheet = given ? NewMapDialog::Sheet{{}, {}, {path}, given->gridSize()}
                              : guessedSheet(path)] {
            auto* dialog = new NewMapDialog(sheet, isForNewMap, files.window());
            openDialog(dialog, [=, &files] {
                files.read(path, [=, element = dialog->tileset(), size = dialog->mapSize(),
                                  cell = dialog->cells()](Job& reading) {
                    return use(given ? given : Tileset::read(element, reading), size, cell);
                });
            });
        };
    });
}

void addTilesets(ProjectFiles& files, const std::vector<TilesetPointer>& tilesets) {
    Document& document = files.document();
    document.arrange(Text::tr("Add Tileset"), [&](Project& project) {
        for (const TilesetPointer& tileset : tilesets) addTileset(project, tileset);
    });
    if (const auto& link = document.project().tiled; link && !tilesets.empty())
        if (const TilesetList::Entry* entry = link->scene.tilesets.entryFor(*tilesets.front()))
            emit files.tilesetAdded(entry->first);
}

}  // namespace

QString tilesetFilter() {
    return Text::tr("Sheets and tilesets") + " (*.tsx *.tsj *.tres *.json " +
           pictureFilter().section(u'(', -1);
}

void startMapFrom(ProjectFiles& files, const QString& path) {
    askAbout(files, path, true,
             [&files](const TilesetPointer& tileset, Extent size, const Scene& cell) {
                 return [&files, project = newTiledMap(size, cell, tileset)] {
                     files.start(project, {}, true);
                 };
             });
}

void addTilesetFrom(ProjectFiles& files, const QString& path) {
    askAbout(files, path, false, [&files](const TilesetPointer& tileset, Extent, const Scene&) {
        return [&files, tileset] { addTilesets(files, {tileset}); };
    });
}

void addTilesetsOfRules(ProjectFiles& files) {
    files.read(
        files.document().title(), [&files, source = files.document().generator().source](Job& job) {
            std::vector<TilesetPointer> tilesets;
            if (source->palette)
                for (const TilesetList::Entry& entry : source->palette->scene.tilesets.entries())
                    tilesets.push_back(entry.set);
            if (source->request.recipe)
                for (const SheetCut& cut : source->request.recipe->sheets)
                    if (isPictureName(cut.path))
                        tilesets.push_back(
                            Tileset::read(sheetElement(QFileInfo(cut.path).absoluteFilePath(),
                                                       {cut.tileSize, cut.tileSize}, cut.margin,
                                                       cut.spacing, cut.key),
                                          job));
            return [&files, tilesets] { addTilesets(files, tilesets); };
        });
}

}  // namespace tilewave
