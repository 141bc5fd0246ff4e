#include "core/document/stamp_edits.h"

#include <algorithm>

#include "core/document/arrange.h"
#include "core/document/cell_writer.h"
#include "core/document/shared_grid.h"
#include "core/document/tileset_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/random/random.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/rules/oriented_cells.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

LayerId addLayerFor(Project& project, const Stamp::Part& part, LayerId above) {
    const QString name = part.title.isEmpty() ? Text::tr("Details") : part.title;
    if (part.hasGids()) return addTileLayer(project, {name}, above);
    const auto drawn = [&] {
        Generator generator(*part.source);
        generator.reframe(project.size);
        putOnGrid(generator, project.topology());
        generator.setDrawnMap(TileCells(project.size));
        return generatedLayer(std::move(generator));
    };
    Layer layer = part.land ? landLayer(Region(project.size), onGrid(withWater(*part.land, false),
                                                                     project.topology(), name))
                            : drawn();
    layer.style.name = name;
    addLayer(project, layer, above);
    return layer.id;
}

/// The layer that the part was taken from, or else the topmost of the same name.
LayerId layerFor(const Project& project, const Stamp::Part& part) {
    if (const Layer* same = project.find(part.layer); same != nullptr && part.suits(*same))
        return same->id;
    for (const Layer& layer : project.layers)
        if (layer.title() == part.title && part.suits(layer)) return layer.id;
    return LayerId::None;
}

/// For each cell of a map, the cell of the stamp that it takes.
class Pattern {
public:
    Pattern(const Stamp& stamp, const Stamping& stamping, const Topology& map)
        : size_(stamp.size),
          own_(stamp.scene.topology),
          map_(map.from(stamping.corner)),
          stamping_(stamping) {
        if (!stamping.seed) return;
        forEachPoint(size_, [&](Point cell) {
            const auto part = std::ranges::find_if(
                stamp.parts, [&](const Stamp::Part& one) { return one.cells.at(cell) != 0; });
            if (part == stamp.parts.end()) return;
            const auto [entry, id] =
                stamp.scene.tilesets.find(part->hasGids() ? part->cells.at(cell) : 0);
            // A tile of probability 0 is drawn only if the stamp has no other kind.
            const double chance = entry != nullptr ? entry->set->probabilityOf(id) : 1;
            total_ += 1 + std::uint64_t(std::min(chance, 1e3) * 1e6);
            choices_.emplace_back(total_, cell);
        });
    }

    Point cellFor(Point cell) const {
        if (!choices_.empty())
            return std::ranges::upper_bound(choices_,
                                            hashOf(*stamping_.seed, cell.x, cell.y) % total_, {},
                                            &std::pair<std::uint64_t, Point>::first)
                ->second;
        Point inside = cell - stamping_.corner;
        if (nameOf(own_) == nameOf(map_)) inside = own_.cellAt(map_.axesOf(inside));
        for (std::size_t axis = 0; axis < 3; ++axis)
            inside[axis] = (inside[axis] % size_[axis] + size_[axis]) % size_[axis];
        return inside;
    }

private:
    Extent size_;
    Topology own_;
    Topology map_;  // counted from the stamp's corner
    const Stamping& stamping_;
    std::vector<std::pair<std::uint64_t, Point>> choices_;  // with the sum of the weights so far
    std::uint64_t total_ = 0;
};

/// Where a cell of a block comes to lie, once the block's first cell is put at `corner`.
Point cellUnder(Point cell, const Topology& block, Point corner, const Topology& map) {
    return nameOf(block) == nameOf(map) ? map.moved(corner, block.axesOf(cell)) : corner + cell;
}

/// Returns why not, if the layer's rules lack one of the part's tiles.
std::optional<Refusal> writePart(CellWriter& writer, LayerId id, const Stamp& stamp,
                                 const Stamp::Part& part, const Stamping& stamping) {
    Project& project = writer.project();
    const std::vector<TileId> own =
        part.source ? matchByName(part.source->model.tiles, project.at(id).generator->model->tiles)
                    : std::vector<TileId>();
    const bool hasOwnGids = part.hasGids() && project.tiled->scene.tilesets == stamp.scene.tilesets;
    const Pattern pattern(stamp, stamping, project.topology());
    std::optional<Refusal> refusal;
    writer.write(id, stamping.cells, [&](Point cell) -> std::optional<CellValue> {
        const CellValue value = part.cells.at(pattern.cellFor(cell));
        if (value == 0) return std::nullopt;
        if (part.land || hasOwnGids) return value;
        if (part.hasGids()) {
            TilesetList& tilesets = project.tiled->scene.tilesets;
            const Gid gid = tilesets.adopt(value, stamp.scene.tilesets);
            return tilesets.find(gid).entry != nullptr ? std::optional(gid) : std::nullopt;
        }
        if (own[value - 1] != TileId::None) return CellValue(index(own[value - 1])) + 1;
        refusal = {Text::tr("The copied cells use \"%1\", which these rules lack. Copy from a map "
                            "with the same tiles.")
                       .arg(labelOf(part.source->model.tiles[value - 1]))};
        return std::nullopt;
    });
    return refusal;
}

}  // namespace

Stamping stampingAt(Point corner, const Stamp& stamp, const Project& map, Strokes strokes) {
    Region cells(map.size);
    forEachPoint(stamp.size, [&](Point cell) {
        cells.set(cellUnder(cell, stamp.scene.topology, corner, map.topology()), true);
    });
    return {cells, corner, strokes};
}

Edited stampLayers(Project project, LayerId active, const Stamp& stamp, const Stamping& stamping,
                   Job& job) {
    CellWriter writer(std::move(project), stamping.strokes);
    LayerId last = active;
    for (const Stamp::Part& part : stamp.parts) {
        Project& map = writer.project();
        if (map.is3d() != (part.source && part.source->model.is3d()))
            return Refusal{Text::tr("Cells cannot be copied between a flat map and a 3D one.")};
        const LayerId id =
            stamp.parts.size() == 1 && part.suits(map.at(active)) ? active : layerFor(map, part);
        last = id != LayerId::None ? id : addLayerFor(map, part, last);
        if (const auto refusal = writePart(writer, last, stamp, part, stamping)) return *refusal;
    }
    return writer.finish(job);
}

Edited eraseCells(Project project, const std::vector<LayerId>& layers, const Region& cells,
                  Job& job) {
    if (project.is3d()) return clearLayer(project, project.layers.front().id, cells);
    CellWriter writer(std::move(project), Strokes::Plain);
    for (const LayerId id : tileLayersIn(writer.project(), layers)) writer.erase(id, cells);
    return writer.finish(job);
}

Point CellMove::corner() const {
    const Box box = boundsOf(cells).value_or(Box());
    const int half = !grid.isStaggered() && turnsOf(variant) % 2 == 1
                         ? (box.extent.width - box.extent.height) / 2
                         : 0;
    return box.origin + by + Point{half, -half};
}

Region CellMove::destination() const {
    const Box box = boundsOf(cells).value_or(Box());
    Topology block = grid.from(box.origin);
    const Grid<std::uint8_t> shape = [&] {
        Grid<std::uint8_t> own(box.extent);
        cells.forEachSet([&](Point cell, bool) { own.at(cell - box.origin) = 1; });
        return oriented(own, variant, block, std::uint8_t(2));
    }();
    const Point first = corner();
    Region moved(cells.extent());
    forEachPoint(shape.extent(), [&](Point cell) {
        moved.set(cellUnder(cell, block, first, grid), shape.at(cell) == 1);
    });
    return moved;
}

Edited moveCells(Project project, const CellMove& move, Strokes strokes, Job& job) {
    if (move.by == Point() && move.variant == 0) return project;
    const Stamp stamp = oriented(stampOf(project, move.layers, move.cells), move.variant);
    const Stamping stamping = stampingAt(move.corner(), stamp, project, strokes);
    CellWriter writer(std::move(project), strokes);
    for (const Stamp::Part& part : stamp.parts) {
        job.checkpoint();
        writer.erase(part.layer, move.cells);
        writePart(writer, part.layer, stamp, part, stamping);
    }
    return writer.finish(job);
}

}  // namespace tilewave
