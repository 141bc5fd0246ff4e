// Art for a project's own list of tiles, taken by name from a source that may have changed or gone.
// A tile that is not found there gets a stand-in: its remembered colour, hatched.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

class BorrowedArt final : public TileArt {
public:
    /// Draws every tile as a stand-in.
    BorrowedArt(std::vector<QRgb> colours, int tileSize);

    /// Draws with the art of `lender` where it has a tile of that name. `former` gives the
    /// stand-ins their colours.
    BorrowedArt(const std::vector<Tile>& tiles, const TileArt& former, const Source& lender);

    std::size_t standInCount() const { return std::ranges::count(lent_, TileId::None); }

    int tileSize() const override { return tileSize_; }
    QImage draw(TileId tile, Look look, int pixels) const override;
    QRgb colour(TileId tile) const override { return colours_[index(tile)]; }

private:
    std::vector<QRgb> colours_;
    int tileSize_;
    std::shared_ptr<const TileArt> lender_;
    std::vector<TileId> lent_;  // each tile's number in the lender's art
};

}  // namespace tilewave
