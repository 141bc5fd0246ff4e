// The tiles of a recipe in every way that they may be laid, less those that look the same.
#pragma once

#include <map>

#include "core/engine/rules/orientation.h"
#include "core/sources/sheets/sheet_picture.h"

namespace tilewave {

class Variants {
public:
    /// Throws InputError and Cancelled.
    Variants(const Recipe& recipe, const RecipeTiles& offered, Job& job);

    std::vector<Tile> tiles;
    std::vector<QImage> pictures;
    std::vector<Marks> marks;
    std::vector<bool> isMarkedByLayout;
    QStringList lost;  // the tiles that are listed, but no longer in their sheet

    std::size_t unmarkedCount() const { return std::ranges::count(marks, unmarked); }

    /// The example laid that way, with no tile where one is unused or may not be laid so.
    TileMap laid(const NamedMap& example, int way) const;

private:
    void add(const TileNote& note, const QImage& picture, const Marks& ownMarks);

    std::map<std::string, std::array<TileId, orientationCount>> ways_;
};

}  // namespace tilewave
