#include "core/formats/tiled/cell_splices.h"

#include <set>

#include "core/formats/tiled/cell_coding.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

std::vector<Gid> gidsIn(const GidCells& cells, Point corner, Extent size) {
    std::vector<Gid> gids;
    gids.reserve(size.cellCount());
    forEachPoint(size, [&](Point inside) { gids.push_back(cells.at(corner + inside)); });
    return gids;
}

/// The chunks that hold each cell that is set in `wanted`. `origin` is the first cell's place in
/// Tiled's coordinates.
std::vector<Element> chunksOf(const GidCells& cells, const auto& wanted, Point origin, QSize size,
                              const CellCoding& coding) {
    std::set<std::pair<int, int>> corners;
    const auto startOf = [](int at, int side) { return at - (at % side + side) % side; };
    wanted.forEachSet([&](Point point, auto) {
        corners.emplace(startOf(point.y + origin.y, size.height()),
                        startOf(point.x + origin.x, size.width()));
    });
    std::vector<Element> chunks;
    for (const auto& [y, x] : corners) {
        chunks.push_back({"chunk",
                          {{"x", QString::number(x)},
                           {"y", QString::number(y)},
                           {"width", QString::number(size.width())},
                           {"height", QString::number(size.height())}}});
        coding.write(chunks.back(),
                     gidsIn(cells, Point{x, y} - origin, {size.width(), size.height()}),
                     size.width());
    }
    return chunks;
}

class CellSplicer {
public:
    CellSplicer(const TiledContent& content, std::size_t layer)
        : content_(content),
          map_(*content.original),
          number_(layer),
          layer_(map_.layers[layer]),
          name_(map_.scene.layers[layer].name),
          coding_(*layer_.data) {}

    std::vector<Splice> replaceAll(const GidCells& cells) {
        if (hasChunks()) layer_.element->reject(u"data", Text::tr("the layer's cells"));
        const Extent size = content_.size;
        Element data;
        coding_.write(data, gidsIn(cells, {}, size), size.width);
        splices_.push_back({layer_.data->content, map_.markup.withOwnNewlines(
                                                      isJson() ? data.text.trimmed() : data.text)});
        setBounds({0, 0, size.width, size.height}, "x", "y");
        return std::move(splices_);
    }

    std::vector<Splice> replaceChanged(const GidCells& cells, Job& job) {
        // Cells that were cut off an infinite map count as erased, so both frames are compared.
        const Point first = map_.origin() - content_.shift;
        const QRect both =
            map_.frame | QRect(first.x, first.y, content_.size.width, content_.size.height);
        const Extent size{both.width(), both.height()};
        origin_ = {both.x(), both.y()};
        cells_ = cells.reframed(size, first - origin_);
        changed_ = Region(size);
        cells_.forEachDifference(map_.cells[number_].reframed(size, map_.origin() - origin_),
                                 [&](Point point) { changed_.set(point, true); });
        if (changed_.isBlank()) return {};
        Region unwritten = changed_;
        for (const TiledMap::Piece& piece : layer_.pieces) {
            job.checkpoint();
            rewrite(piece, unwritten);
        }
        if (!unwritten.isBlank()) addChunks(unwritten);
        return std::move(splices_);
    }

private:
    bool isJson() const { return map_.markup.syntax() == Syntax::Json; }
    bool hasChunks() const {
        return layer_.pieces.empty() || layer_.pieces.front().holder != layer_.data;
    }

    void rewrite(const TiledMap::Piece& piece, Region& unwritten) {
        const Extent extent{piece.cells.width(), piece.cells.height()};
        const Point corner = Point{piece.cells.x(), piece.cells.y()} - origin_;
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

    void addChunks(const Region& unwritten) {
        if (!map_.isInfinite || !hasChunks())
            unwritten.forEachSet([&](Point point, bool) {
                throw InputError(
                    layer_.element->place,
                    Text::tr("The layer \"%1\" is smaller than its map, and has no cell at %2.")
                        .arg(name_, labelOf(point + origin_)),
                    Text::tr("Save it again from Tiled."));
            });
        QStringList texts;
        QRect bounds;
        for (const Element& chunk : chunksOf(cells_, unwritten, origin_, map_.chunkSize, coding_)) {
            texts << textOf(chunk, map_.markup.syntax(), isJson() ? 0 : 3);
            bounds |= cellRectOf(chunk);
        }
        splices_.push_back(map_.markup.adding(*layer_.data, "chunk", texts));
        // JSON also says how far a layer's chunks reach.
        for (const TiledMap::Piece& piece : layer_.pieces) bounds |= piece.cells;
        if (isJson()) setBounds(bounds, "startx", "starty");
    }

    /// Updates those of the attributes that the layer has.
    void setBounds(const QRect& bounds, const QString& xKey, const QString& yKey) {
        for (const auto& [key, value] : {std::pair(xKey, bounds.x()),
                                         {yKey, bounds.y()},
                                         {"width", bounds.width()},
                                         {"height", bounds.height()}})
            if (layer_.element->find(key) != nullptr)
                splices_.push_back(
                    map_.markup.setting(*layer_.element, key, QString::number(value)));
    }

    const TiledContent& content_;
    const TiledMap& map_;
    std::size_t number_;
    const TiledMap::Stored& layer_;
    QString name_;
    CellCoding coding_;
    Point origin_;  // of `cells_` and `changed_`, in Tiled's coordinates
    GidCells cells_;
    Region changed_;
    std::vector<Splice> splices_;
};

}  // namespace

bool isResized(const TiledContent& content) {
    return !content.original->isInfinite &&
           (content.size != content.original->size() || content.shift != Point());
}

std::vector<Splice> cellSplicesOf(const TiledContent& content, std::size_t layer,
                                  const GidCells& cells, Job& job) {
    CellSplicer splicer(content, layer);
    return isResized(content) ? splicer.replaceAll(cells) : splicer.replaceChanged(cells, job);
}

Element dataElementOf(const TiledContent& content, const GidCells& cells) {
    const TiledMap& map = *content.original;
    Element data{"data", {{"encoding", "csv"}}};
    if (!map.layers.empty()) data.attributes = map.layers.front().data->attributes;
    const CellCoding coding(data);
    if (map.isInfinite)
        data.children = chunksOf(cells, cells, map.origin() - content.shift, map.chunkSize, coding);
    else
        coding.write(data, gidsIn(cells, {}, content.size), content.size.width);
    return data;
}

}  // namespace tilewave
