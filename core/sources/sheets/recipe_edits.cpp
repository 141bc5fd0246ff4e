#include "core/sources/sheets/recipe_edits.h"

#include <set>

#include <QHash>
#include <QSet>

#include "core/engine/rules/overlapping.h"
#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/sources/sheets/grid_guess.h"
#include "core/sources/sheets/shaped_tiles.h"
#include "core/text/text.h"

namespace tilewave {

Recipe recipeOfSheet(const SheetCut& cut, Job& job) {
    const SheetPicture sheet(cut, 0, job);
    Recipe recipe{{cut}};
    QSet<QByteArray> seen;
    forEachPoint(sheet.cells(), [&](Point cell) {
        const QByteArray pixels = bytesOf(sheet.tileAt(cell));
        if (!sheet.nameAt(cell).empty() && !seen.contains(pixels) &&
            recipe.tiles.size() <= maxStates)
            recipe.tiles.push_back({sheet.nameAt(cell), cut.shape == GridKind::Square ||
                                                            fillsCell(sheet.tileAt(cell), cut)});
        seen << pixels;
    });
    return recipe;
}

Recipe proposedRecipe(const QString& path, Job& job) {
    const QImage picture = readPicture(path);
    if (const std::optional<SheetCut> shaped = evidentShapedCut(picture, path))
        return recipeOfSheet(*shaped, job);
    Recipe recipe = recipeOfSheet(likelyCut(picture, path), job);
    const std::optional<SheetRequest> evident = evidentLayout(picture);
    if (evident && evident->tileSize == recipe.sheets.front().tileSize)
        addBlock(recipe, SheetPicture(recipe.sheets.front(), 0, job), {evident->layout});
    return recipe;
}

void addScreenshot(Recipe& recipe, SheetCut cut, Job& job) {
    if ((recipe.sheets.empty() ? cut : recipe.sheets.front()).shape != GridKind::Square)
        throw InputError({cut.path},
                         Text::tr("Only a picture of square tiles can be cut into an example."),
                         Text::tr("Paint the example here, or learn from a Tiled map."));
    const std::vector<SheetPicture> sheets = RecipeTiles(recipe, job).sheets;
    QHash<QByteArray, std::string> names;
    for (const SheetPicture& sheet : sheets) {
        cut.tileSize = sheet.tileSize();
        forEachPoint(sheet.cells(), [&](Point cell) {
            const QByteArray pixels = bytesOf(sheet.tileAt(cell));
            if (!names.contains(pixels)) names[pixels] = sheet.nameAt(cell);
        });
    }
    const SheetPicture shot(cut, sheets.size(), job);
    const qsizetype known = names.size();
    NamedMap example{{}, TileMap(shot.cells(), TileId::None)};
    std::map<std::string, TileId> numbers;
    forEachPoint(shot.cells(), [&](Point cell) {
        job.checkpoint();
        if (shot.nameAt(cell).empty()) return;
        std::string& name = names[bytesOf(shot.tileAt(cell))];
        if (name.empty()) name = shot.nameAt(cell);
        const auto [number, isNew] = numbers.try_emplace(name, tileAt(numbers.size()));
        if (numbers.size() > maxStates)
            throw InputError({cut.path},
                             Text::tr("The picture has more than %1 different tiles.")
                                 .arg(Text::count(maxStates)),
                             Text::tr("Check the tile size, the margin and the spacing."));
        if (isNew) example.tiles.push_back({name});
        example.cells.at(cell) = number->second;
    });
    std::set<std::string> listed;
    for (TileNote& note : recipe.tiles) {
        note.isUsed = note.isUsed || numbers.contains(note.name);
        listed.insert(note.name);
    }
    for (const Tile& tile : example.tiles)
        if (!listed.contains(tile.name)) recipe.tiles.push_back({tile.name});
    if (names.size() > known || sheets.empty()) recipe.sheets.push_back(cut);
    recipe.examples.push_back(std::move(example));
}

Recipe recipeOfScreenshot(const SheetCut& cut, Job& job) {
    Recipe recipe{.sheets = {}, .matchesBorders = false, .patternSize = byPatches};
    addScreenshot(recipe, cut, job);
    return recipe;
}

void addBlock(Recipe& recipe, const SheetPicture& sheet, const LayoutBlock& block) {
    const std::vector<BlockTile> tiles = tilesOfBlock(sheet, block);
    std::erase_if(recipe.blocks,
                  [&](const LayoutBlock& other) { return other.origin == block.origin; });
    recipe.blocks.push_back(block);
    if (block.layout->form == Layout::Form::Quarters)
        forEachPoint(block.layout->size, [&](Point at) {
            if (sheet.cells().contains(block.origin + at))
                recipe.noteOn(sheet.nameAt(block.origin + at)).isUsed = false;
        });
    for (const BlockTile& tile : tiles) recipe.noteOn(tile.name).isUsed = true;
}

}  // namespace tilewave
