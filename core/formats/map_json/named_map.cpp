#include "core/formats/map_json/named_map.h"

#include <map>

#include "core/files/input_error.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

std::vector<TileId> matchByName(const std::vector<Tile>& tiles, const std::vector<Tile>& among) {
    std::map<Tile, TileId> known;
    for (std::size_t i = 0; i < among.size(); ++i) known.emplace(among[i], tileAt(i));
    std::vector<TileId> matches;
    matches.reserve(tiles.size());
    for (const Tile& tile : tiles)
        matches.push_back(known.contains(tile) ? known[tile] : TileId::None);
    return matches;
}

TileMap cellsInTermsOf(const NamedMap& map, const std::vector<Tile>& tiles, const QString& path) {
    const std::vector<TileId> renumbered = matchByName(map.tiles, tiles);
    TileMap cells = map.cells;
    forEachPoint(cells.extent(), [&](Point point) {
        const TileId own = cells.at(point);
        if (own == TileId::None) return;
        cells.at(point) = renumbered[index(own)];
        if (cells.at(point) == TileId::None)
            throw InputError(
                {path},
                Text::tr("The tile \"%1\" at %2 is not among the source's tiles.")
                    .arg(labelOf(map.tiles[index(own)]), labelOf(point)),
                Text::tr("Name the source and the subset that the map was made from."));
    });
    return cells;
}

}  // namespace tilewave
