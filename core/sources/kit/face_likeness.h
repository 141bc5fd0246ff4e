// Finds the faces that come nearest to fitting one that nothing fits, by how much of each is
// filled.
#pragma once

#include <bitset>
#include <functional>
#include <map>

#include "core/engine/work/job.h"
#include "core/render/3d/art_3d.h"

namespace tilewave {

class FaceLikeness {
public:
    /// The arguments must outlive this.
    FaceLikeness(const Art3d& art, const Job& job) : art_(art), job_(job) {}

    /// The tiles of other modules whose facing side overlaps that face best; none if no overlap is
    /// good. Among those that `mayBe` picks, any overlap will do. Throws Cancelled.
    std::vector<TileId> likeliestPartners(TileId tile, Direction face,
                                          const std::function<bool(TileId)>& mayBe = {});

private:
    static constexpr std::size_t samples = 10;  // each way
    using Filled = std::bitset<samples * samples>;

    /// Opposite faces are sampled at the same places.
    const Filled& filledOn(TileId tile, Direction face);

    const Art3d& art_;
    const Job& job_;
    std::map<std::pair<TileId, Direction>, Filled> known_;
};

}  // namespace tilewave
