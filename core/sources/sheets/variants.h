// One tile for each allowed turn and mirror of each tile in a recipe. Variants with equal pictures
// and marks share a tile.
#pragma once

#include <map>

#include "core/engine/rules/orientation.h"
#include "core/sources/sheets/sheet_picture.h"

namespace tilewave {

class Variants {
public:
    /// Throws InputError and Cancelled.
    Variants(const Recipe& recipe, const RecipeTiles& offered, Job& job);

    SheetCut cut;  // of the first sheet
    std::vector<Tile> tiles;
    std::vector<QImage> pictures;
    std::vector<Marks> marks;
    std::vector<bool> isMarkedByLayout;
    QStringList lost;  // the tiles that are listed, but no longer in their sheet

    CellShape shape() const { return cut.grid().shape(); }
    std::size_t unmarkedCount() const { return std::ranges::count(marks, unmarked); }

    /// The example turned or mirrored as the variant. Cells whose tile is unused, or does not allow
    /// that variant, have no tile. `grid` is the example's, before and after.
    TileMap orientedExample(const NamedMap& example, int variant, Topology& grid) const;

private:
    void add(const TileNote& note, const QImage& picture, const Marks& ownMarks);

    std::map<std::string, std::array<TileId, mostOrientations>> orientations_;
};

}  // namespace tilewave
