// A tile sheet cut along its grid, and the tiles that a recipe's sheets offer. A folder of pictures
// is arranged as one sheet.
#pragma once

#include <map>

#include <QImage>
#include <QStringList>

#include "core/engine/work/job.h"
#include "core/sources/recipe.h"

namespace tilewave {

class SheetPicture {
public:
    /// `number` is the sheet's place in its recipe. Throws InputError and Cancelled.
    SheetPicture(const SheetCut& cut, std::size_t number, Job& job);

    /// The whole sheet, with its colour key made transparent.
    const QImage& picture() const { return picture_; }

    /// The picture's path; or the folder's path, followed by those of its pictures.
    const QStringList& files() const { return files_; }

    const SheetCut& cut() const { return cut_; }
    int tileSize() const { return cut_.tileSize; }
    Extent cells() const { return cells_; }
    QRect rectOf(Point cell) const;
    QImage tileAt(Point cell) const { return picture_.copy(rectOf(cell)); }

    /// "3,2", "2:3,2" in a second sheet, or a file's name. Empty for a transparent cell.
    const std::string& nameAt(Point cell) const { return names_.at(cell); }

    /// The tiles side by side, with no margin or spacing.
    QImage packed() const;

private:
    void readFolder(Job& job);

    SheetCut cut_;
    QImage picture_;
    QStringList files_;
    Extent cells_;
    Grid<std::string> names_;
};

struct BlockTile {
    std::string name;
    QImage picture;
    Marks marks;
};

/// The tiles that an autotile layout finds in a sheet, or builds from parts of its tiles. Throws
/// InputError.
std::vector<BlockTile> tilesOfBlock(const SheetPicture& sheet, const LayoutBlock& block);

/// Every tile that a recipe could use, by name.
struct RecipeTiles {
    RecipeTiles() = default;
    /// Reads the sheets. Throws InputError and Cancelled.
    RecipeTiles(const Recipe& recipe, Job& job);

    /// Adds the tiles of the recipe's layouts. Throws InputError.
    void addBlocks(const Recipe& recipe);
    /// Null for an unknown name.
    QImage pictureOf(const std::string& name) const;
    /// The tile's own marks, or else those that a layout gives it.
    Marks marksOf(const TileNote& note) const;

    std::vector<SheetPicture> sheets;
    std::map<std::string, std::pair<std::size_t, Point>> places;  // each tile's sheet and cell
    std::map<std::string, BlockTile> inBlocks;
};

}  // namespace tilewave
