#include "core/sources/sheets/variants.h"

#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/render/art/picture_art.h"
#include "core/text/text.h"

namespace tilewave {

Variants::Variants(const Recipe& recipe, const RecipeTiles& offered, Job& job) {
    const int size = offered.sheets.front().tileSize();
    const QString& path = recipe.sheets.front().path;
    for (const TileNote& note : recipe.tiles) {
        job.checkpoint();
        if (!note.isUsed) continue;
        if (const QImage picture = offered.pictureOf(note.name); !picture.isNull())
            add(note, picture, offered.marksOf(note));
        else if (note.name == emptyTileName)
            add({note.name, true, true, true}, transparent(size, size), note.marks);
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
    std::array<TileId, orientationCount>& ways = ways_[note.name];
    ways.fill(TileId::None);
    for (int way = 0; way < orientationCount; ++way) {
        if ((turnsOf(way) != 0 && !note.turns) || (isMirrored(way) && !note.mirrors)) continue;
        const QImage laidPicture = oriented(picture, way);
        const Marks laidMarks = oriented(ownMarks, way);
        std::size_t twin = first;
        while (twin < tiles.size() && (pictures[twin] != laidPicture || marks[twin] != laidMarks))
            ++twin;
        ways[way] = tileAt(twin);
        if (twin < tiles.size()) continue;
        tiles.push_back({note.name, way});
        pictures.push_back(laidPicture);
        marks.push_back(laidMarks);
        isMarkedByLayout.push_back(ownMarks != note.marks);
    }
}

TileMap Variants::laid(const NamedMap& example, int way) const {
    std::vector<TileId> now;
    for (const Tile& tile : example.tiles) {
        const auto ways = ways_.find(tile.name);
        now.push_back(ways == ways_.end() ? TileId::None
                                          : ways->second[compose(tile.variant, way)]);
    }
    TileMap cells = oriented(example.cells, way);
    // Laid in a way that none of its tiles may be, an example would teach nothing but emptiness.
    const auto empty = ways_.find(emptyTileName);
    const bool isFilled = empty != ways_.end() && std::ranges::any_of(now, [](TileId tile) {
                              return tile != TileId::None;
                          });
    const TileId filler = isFilled ? empty->second[0] : TileId::None;
    for (TileId& tile : cells.values()) tile = tile == TileId::None ? filler : now[index(tile)];
    return cells;
}

}  // namespace tilewave
