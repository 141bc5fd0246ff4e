#include "core/sources/sheets/variants.h"

#include "core/engine/rules/oriented_cells.h"
#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/render/art/picture_art.h"
#include "core/sources/sheets/shaped_tiles.h"
#include "core/text/text.h"

namespace tilewave {

Variants::Variants(const Recipe& recipe, const RecipeTiles& offered, Job& job)
    : cut(offered.sheets.front().cut()) {
    const int size = offered.sheets.front().tileSize();
    const QString& path = recipe.sheets.front().path;
    for (const TileNote& note : recipe.tiles) {
        job.checkpoint();
        if (!note.isUsed) continue;
        if (const QImage picture = offered.pictureOf(note.name); !picture.isNull())
            add(note, picture, offered.marksOf(note));
        else if (note.name == emptyTileName)
            add({note.name, true, true, true}, transparent(size, cut.box().height()), note.marks);
        else
            lost << QString::fromStdString(note.name);
        requireRoomForTiles({path}, tiles.size(), size);
    }
    if (tiles.empty())
        throw InputError({path}, Text::tr("No tile is in use."),
                         Text::tr("Choose some, or check the tile size."));
}

void Variants::add(const TileNote& note, const QImage& picture, const Marks& ownMarks) {
    const std::size_t first = tiles.size();
    std::array<TileId, mostOrientations>& orientations = orientations_[note.name];
    orientations.fill(TileId::None);
    for (int variant = 0; variant < orientationCountOf(shape()); ++variant) {
        if ((turnsOf(variant, shape()) != 0 && !note.turns) ||
            (isMirrored(variant, shape()) && !note.mirrors))
            continue;
        const QImage turnedPicture = orientedInBox(picture, variant, cut);
        const Marks turnedMarks = oriented(ownMarks, variant, shape());
        std::size_t twin = first;
        while (twin < tiles.size() &&
               ((cut.shape == GridKind::Square ? pictures[twin] != turnedPicture
                                               : !lookAlike(pictures[twin], turnedPicture)) ||
                marks[twin] != turnedMarks))
            ++twin;
        orientations[variant] = tileAt(twin);
        if (twin < tiles.size()) continue;
        tiles.push_back({note.name, variant});
        pictures.push_back(turnedPicture);
        marks.push_back(turnedMarks);
        isMarkedByLayout.push_back(ownMarks != note.marks);
    }
}

TileMap Variants::orientedExample(const NamedMap& example, int variant, Topology& grid) const {
    std::vector<TileId> now;
    for (const Tile& tile : example.tiles) {
        const auto orientations = orientations_.find(tile.name);
        now.push_back(orientations == orientations_.end()
                          ? TileId::None
                          : orientations->second[compose(tile.variant, variant, shape())]);
    }
    TileMap cells = oriented(example.cells, variant, grid, TileId::None);
    // Empty cells become the empty tile, unless no real tile allows this variant: the example would
    // then teach only emptiness.
    const auto empty = orientations_.find(emptyTileName);
    const bool isFilled = empty != orientations_.end() && std::ranges::any_of(now, [](TileId tile) {
                              return tile != TileId::None;
                          });
    const TileId filler = isFilled ? empty->second[0] : TileId::None;
    for (TileId& tile : cells.values()) tile = tile == TileId::None ? filler : now[index(tile)];
    return cells;
}

}  // namespace tilewave
