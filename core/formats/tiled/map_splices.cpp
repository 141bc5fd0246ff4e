#include "core/formats/tiled/map_splices.h"

#include <set>

#include "core/formats/tiled/cell_coding.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

class LayerWriter {
public:
    LayerWriter(const TiledMap& map, std::size_t layer, const GidCells& cells,
                std::vector<Splice>& splices)
        : map_(map),
          layer_(map.layers[layer]),
          name_(map.scene.layers[layer].name),
          cells_(cells),
          coding_(*layer_.data),
          changed_(map.size()),
          splices_(splices) {
        cells.forEachDifference(map.cells[layer], [&](Point point) { changed_.set(point, true); });
    }

    const Region& changed() const { return changed_; }

    void write(Job& job) {
        if (changed_.isBlank()) return;
        Region unwritten = changed_;
        for (const TiledMap::Piece& piece : layer_.pieces) {
            job.checkpoint();
            rewrite(piece, unwritten);
        }
        std::set<std::pair<int, int>> corners;
        unwritten.forEachSet([&](Point point, bool) {
            const Point cell = point + map_.origin();
            if (!map_.isInfinite ||
                (!layer_.pieces.empty() && layer_.pieces.front().holder == layer_.data))
                throw InputError(
                    layer_.element->place,
                    Text::tr("The layer \"%1\" is smaller than its map, and has no cell at %2.")
                        .arg(name_, labelOf(cell)),
                    Text::tr("Save it again from Tiled."));
            corners.emplace(cell.y & -chunkSide, cell.x & -chunkSide);
        });
        if (!corners.empty()) addChunks(corners);
    }

private:
    void rewrite(const TiledMap::Piece& piece, Region& unwritten) {
        const Extent extent{piece.cells.width(), piece.cells.height()};
        const Point corner = Point{piece.cells.x(), piece.cells.y()} - map_.origin();
        std::vector<Gid> gids;
        forEachPoint(extent, [&](Point inside) {
            if (!changed_.at(corner + inside)) return;
            if (gids.empty()) gids = coding_.read(*piece.holder, extent.cellCount(), name_);
            gids[extent.cellAt(inside)] = cells_.at(corner + inside);
            unwritten.set(corner + inside, false);
        });
        if (!gids.empty())
            splices_.push_back({piece.holder->content, coding_.rewrite(*piece.holder, gids)});
    }

    void addChunks(const std::set<std::pair<int, int>>& corners) {
        QStringList chunks;
        QRect bounds;
        for (const auto& [y, x] : corners) {
            const Point corner{x, y};
            std::vector<Gid> gids;
            forEachPoint({chunkSide, chunkSide}, [&](Point inside) {
                gids.push_back(cells_.at(corner + inside - map_.origin()));
            });
            chunks << coding_.chunkText(corner, chunkSide, gids, map_.markup.syntax());
            bounds |= QRect(x, y, chunkSide, chunkSide);
        }
        splices_.push_back(map_.markup.adding(*layer_.data, "chunk", chunks));
        if (map_.markup.syntax() != Syntax::Json) return;
        // JSON also says how far a layer's chunks reach.
        for (const TiledMap::Piece& piece : layer_.pieces) bounds |= piece.cells;
        for (const auto& [key, value] : {std::pair(u"startx", bounds.x()),
                                         {u"starty", bounds.y()},
                                         {u"width", bounds.width()},
                                         {u"height", bounds.height()}})
            if (const Attribute* attribute = layer_.element->find(key))
                splices_.push_back(map_.markup.replacing(*attribute, QString::number(value)));
    }

    const TiledMap& map_;
    const TiledMap::Stored& layer_;
    QString name_;
    const GidCells& cells_;
    CellCoding coding_;
    Region changed_;
    std::vector<Splice>& splices_;
};

}  // namespace

QByteArray bytesOfMap(const TiledMap& map, const std::vector<GidCells>& cells,
                      const TilesetList& tilesets, const QDir& folder, Job& job) {
    std::vector<Splice> splices = map.markup.movingTo(folder);
    std::set<const TilesetList::Entry*> used;
    for (std::size_t layer = 0; layer < cells.size(); ++layer) {
        LayerWriter writer(map, layer, cells[layer], splices);
        writer.write(job);
        writer.changed().forEachSet(
            [&](Point point, bool) { used.insert(tilesets.find(cells[layer].at(point)).entry); });
    }
    QStringList added;
    for (const auto& entry :
         std::span(tilesets.entries()).subspan(map.scene.tilesets.entries().size()))
        if (used.contains(&entry))
            added << textOf(entry.set->elementFor(folder, entry.first), map.markup.syntax(), 1);
    if (!added.isEmpty()) splices.push_back(map.markup.adding(map.markup.root(), "tileset", added));
    return map.markup.bytesWith(std::move(splices));
}

}  // namespace tilewave
