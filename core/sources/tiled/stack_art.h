// How stacks of Tiled's tiles look, and what part each layer plays in that.
#pragma once

#include <map>

#include "core/formats/tiled/palette.h"
#include "core/sources/example_art.h"

namespace tilewave {

/// A layer is a helper if its name speaks of collision or the like, or if it is see-through and
/// has only a few different tiles, as overlays of markers do.
LayerRole roleOf(const LayerStyle& style, const GidCells& cells);

class StackArt {
public:
    /// The tilesets must outlive this.
    explicit StackArt(const TilesetList& tilesets) : tilesets_(tilesets) {}

    PictureId pictureOf(Gid gid);
    Swatch swatchOf(const Stack& stack);
    const std::vector<PictureFacts>& facts() const { return art_.facts(); }

private:
    const TilesetList& tilesets_;
    ExampleArt art_;
    std::map<Gid, PictureId> known_;
};

/// How some layers look together in each cell of a block.
struct Backdrop {
    std::vector<Swatch> swatches;
    Grid<std::uint32_t> cells;  // positions in `swatches`
};

/// The layers go from the bottom up. Throws Cancelled.
Backdrop backdropOf(const std::vector<GidCells>& layers, const TilesetList& tilesets,
                    const QRect& block, const Job& job);

/// Two grounds that differ by less than this, by differenceOf(), are of one kind.
inline constexpr int groundsApart = 130;

/// For each cell, the position of the most alike of the grounds.
Grid<std::uint8_t> groundsOf(const Backdrop& backdrop, const std::vector<Swatch>& grounds);

}  // namespace tilewave
