#include "core/formats/ldtk/edited_level.h"

#include <QtMath>

namespace tilewave {

EditedLevel::EditedLevel(const LdtkLevel& level, const EditedCells& cells,
                         const TilesetList& tilesets)
    : level_(level),
      cells_(cells),
      tilesets_(tilesets),
      pixels_((level.pixels + (QSize(cells.size.width, cells.size.height) - level.frame.size()) *
                                  level.scene.grid.width())
                  .expandedTo({1, 1})),
      shift_(QPoint(cells.shift.x, cells.shift.y) * level.scene.grid.width()) {}

EditedLevel::Frame EditedLevel::frameOf(const LdtkLayer& layer) const {
    if (!isResized()) return {layer.size, {}, {}};
    const Point steps{qFloor(double(shift_.x()) / layer.grid),
                      qFloor(double(shift_.y()) / layer.grid)};
    const QPoint added = layer.type == LdtkLayer::Entities
                             ? QPoint()
                             : shift_ - QPoint(steps.x, steps.y) * layer.grid;
    // LDtk works a layer's size out again when it loads, and counts cells by that.
    const auto count = [&](int length, QStringView offset, int more) {
        return std::max(
            1,
            qCeil(double(length -
                         layer.instance->integer(offset, -farthestLdtkPixel, farthestLdtkPixel, 0) -
                         more) /
                  layer.grid));
    };
    return {{count(pixels_.width(), u"pxOffsetX", added.x()),
             count(pixels_.height(), u"pxOffsetY", added.y())},
            steps,
            added};
}

Gid EditedLevel::gidAt(std::size_t row, Point cell) const {
    const auto found = cells_.byRow.find(row);
    return found != cells_.byRow.end() && cells_.size.contains(cell) ? found->second(cell) : 0;
}

bool EditedLevel::isChanged(const LdtkLayer& layer, Point cell) const {
    return layer.isEditable && std::ranges::any_of(layer.rows, [&](std::size_t row) {
               return gidAt(row, cell) !=
                      level_.cells[*level_.rows[row].layer].at(cell - cells_.shift);
           });
}

std::vector<Gid> EditedLevel::gidsAt(const LdtkLayer& layer, Point cell) const {
    std::vector<Gid> gids;
    for (const std::size_t row : layer.rows)
        if (const Gid gid = gidAt(row, cell); gid != 0) gids.push_back(gid);
    return gids;
}

int EditedLevel::valueAt(const LdtkLayer& layer, Point cell) const {
    if (isChanged(layer, cell))
        return ldtkValueOf(gidAt(layer.rows.front(), cell), tilesets_).value_or(0);
    return layer.values.at(cell - (layer.isEditable ? cells_.shift : frameOf(layer).shift));
}

std::vector<LdtkTile> EditedLevel::keptTilesOf(const LdtkLayer& layer) const {
    const Frame frame = frameOf(layer);
    std::vector<LdtkTile> tiles;
    for (LdtkTile tile : layer.gridTiles) {
        tile.cell = tile.cell + frame.shift;
        tile.place += QPoint(frame.shift.x, frame.shift.y) * layer.grid;
        if (!isChanged(layer, tile.cell) && (!isResized() || frame.size.contains(tile.cell)))
            tiles.push_back(tile);
    }
    return tiles;
}

RuleInput EditedLevel::inputOf(const AutoRules& rules) const {
    const Frame frame = frameOf(rules.source());
    const LdtkLayer* cover = rules.cover();
    return {frame.size, frame.shift,
            [this, &rules](Point cell) { return valueAt(rules.source(), cell); },
            [this, cover, shift = cover != nullptr ? frameOf(*cover).shift : Point()](Point cell) {
                return cover != nullptr &&
                       (isChanged(*cover, cell) ? !gidsAt(*cover, cell).empty()
                                                : cover->covered.at(cell - shift));
            }};
}

}  // namespace tilewave
