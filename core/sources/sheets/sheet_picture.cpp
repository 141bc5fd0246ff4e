#include "core/sources/sheets/sheet_picture.h"

#include <cmath>

#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/render/autotile/sheet.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr std::size_t mostSheetCells = 1'000'000;

}  // namespace

SheetPicture::SheetPicture(const SheetCut& cut, std::size_t number, Job& job)
    : cut_(cut), files_(cut.path) {
    const bool isFolder = QFileInfo(cut.path).isDir();
    if (isFolder)
        readFolder(job);
    else
        picture_ = readPicture(cut.path);
    if (cut.key) std::ranges::replace(pixelsOf(picture_), *cut.key, 0);

    const auto fitting = [&](int length, int tile) {
        return (length - cut_.margin + cut_.spacing) / (tile + cut_.spacing);
    };
    cells_ = {fitting(picture_.width(), cut_.tileSize),
              fitting(picture_.height(), cut_.box().height())};
    if (cells_.width < 1 || cells_.height < 1 || cells_.cellCount() > mostSheetCells)
        throw InputError({cut.path},
                         Text::tr("This %1 x %2 picture cannot be cut into tiles of %3 pixels.")
                             .arg(picture_.width())
                             .arg(picture_.height())
                             .arg(cut_.tileSize),
                         Text::tr("Check the tile size, the margin and the spacing."));
    names_ = Grid<std::string>(cells_);
    const std::string prefix = number == 0 ? "" : std::to_string(number + 1) + ':';
    forEachPoint(cells_, [&](Point cell) {
        job.report(cell.y, cells_.height);
        if (isTransparent(tileAt(cell))) return;
        names_.at(cell) =
            prefix +
            (isFolder ? QFileInfo(files_[1 + cells_.cellAt(cell)]).completeBaseName().toStdString()
                      : std::to_string(cell.x) + ',' + std::to_string(cell.y));
    });
}

void SheetPicture::readFolder(Job& job) {
    const QDir folder(cut_.path);
    QStringList names = folder.entryList(QDir::Files, QDir::Name);
    names.removeIf([](const QString& name) { return !isPictureName(name); });
    if (names.isEmpty() || std::size_t(names.size()) > maxStates)
        throw InputError({cut_.path},
                         Text::tr("The folder has %1 pictures.").arg(Text::count(names.size())),
                         Text::tr("Name one with a picture for each tile, and at most %1.")
                             .arg(Text::count(maxStates)));
    const int columns = int(std::ceil(std::sqrt(double(names.size()))));
    cut_ = {cut_.path};
    for (int i = 0; i < names.size(); ++i) {
        job.report(i, names.size());
        files_ << folder.filePath(names[i]);
        const QImage tile = readTilePicture(files_.back(), cut_.tileSize, names.size());
        cut_.tileSize = tile.width();
        if (i == 0)
            picture_ = transparent(columns * tile.width(),
                                   int(names.size() + columns - 1) / columns * tile.width());
        paste(picture_, rectOf({i % columns, i / columns}).topLeft(), tile);
    }
}

QRect SheetPicture::rectOf(Point cell) const {
    const QSize pitch = cut_.box() + QSize(cut_.spacing, cut_.spacing);
    return {QPoint(cut_.margin + cell.x * pitch.width(), cut_.margin + cell.y * pitch.height()),
            cut_.box()};
}

QImage SheetPicture::packed() const {
    QImage sheet = transparent(cells_.width * tileSize(), cells_.height * tileSize());
    forEachPoint(cells_, [&](Point cell) {
        paste(sheet, QPoint(cell.x, cell.y) * tileSize(), tileAt(cell));
    });
    return sheet;
}

std::vector<BlockTile> tilesOfBlock(const SheetPicture& sheet, const LayoutBlock& block) {
    if (sheet.cut().shape != GridKind::Square)
        throw InputError({sheet.files().front()},
                         Text::tr("Autotile layouts are for square tiles."),
                         Text::tr("Match these by their borders, or label their sides."));
    const Autotiles set = cutSheet(
        sheet.packed(), {sheet.files().front(), block.layout, sheet.tileSize(), block.origin});
    std::vector<BlockTile> tiles;
    for (const unsigned mask : masksOf(set.kind)) {
        const TileId tile = set.tileOfMask[mask];
        if (tile == TileId::None || std::ranges::count(set.missingMasks, mask) > 0) continue;
        // cutSheet() names a whole tile "column,row", and a tile built from parts by its mask.
        const QStringList place = QString::fromStdString(set.tiles[index(tile)].name).split(u',');
        const std::string name = place.size() == 2
                                     ? sheet.nameAt({place[0].toInt(), place[1].toInt()})
                                     : QStringLiteral("%1,%2 %3")
                                           .arg(block.origin.x)
                                           .arg(block.origin.y)
                                           .arg(place[0])
                                           .toStdString();
        tiles.push_back({name, set.art->draw(tile, 0, sheet.tileSize()),
                         marksOf(set.kind, mask, block.inside, block.outside)});
    }
    return tiles;
}

RecipeTiles::RecipeTiles(const Recipe& recipe, Job& job) {
    for (SheetCut cut : recipe.sheets) {
        if (!sheets.empty()) {
            const SheetCut& first = sheets.front().cut();
            std::tie(cut.tileSize, cut.tileHeight, cut.shape) =
                std::tie(first.tileSize, first.tileHeight, first.shape);
        }
        const SheetPicture& sheet = sheets.emplace_back(cut, sheets.size(), job);
        forEachPoint(sheet.cells(),
                     [&](Point cell) { places[sheet.nameAt(cell)] = {sheets.size() - 1, cell}; });
    }
    places.erase("");
}

void RecipeTiles::addBlocks(const Recipe& recipe) {
    for (const LayoutBlock& block : recipe.blocks)
        for (const BlockTile& tile : tilesOfBlock(sheets.front(), block))
            inBlocks[tile.name] = tile;
}

QImage RecipeTiles::pictureOf(const std::string& name) const {
    if (inBlocks.contains(name)) return inBlocks.at(name).picture;
    const auto place = places.find(name);
    return place == places.end() ? QImage()
                                 : sheets[place->second.first].tileAt(place->second.second);
}

Marks RecipeTiles::marksOf(const TileNote& note) const {
    return note.marks == unmarked && inBlocks.contains(note.name) ? inBlocks.at(note.name).marks
                                                                  : note.marks;
}

}  // namespace tilewave
