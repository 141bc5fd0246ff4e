// The placers of compiled rules, which put layers and objects on the solver's map.
#pragma once

#include <tilewave/runtime.h>

#include "core/engine/design/placer.h"
#include "core/engine/map/settings.h"
#include "core/engine/map/tile_map.h"
#include "core/runtime/byte_stream.h"

namespace tilewave {

/// With its eight variants each, and the model's tiles, this many fit a cell's 16 bits.
inline constexpr std::size_t mostDesignTiles = 6000;

struct CompiledDesign {
    struct Step {
        Placer placer;
        Names layers{};  // that its tiles go to
        std::vector<PlacedObject> handObjects{};
    };

    std::vector<Step> steps{};
    std::vector<Ground> grounds{};  // by tile of the model
    Names tiles{};                  // the placers' tile numbers count these from 1
};

void writeDesign(ByteWriter& out, CompiledDesign design);
CompiledDesign readDesign(ByteReader& in, std::size_t tileCount);

/// Gives the map its layers and objects. The design's tiles follow the model's, each in eight
/// variants. Returns false if there was no room for all that is asked. Throws Cancelled.
bool runDesign(const CompiledDesign& design, const TileMap& ground, const Settings& settings,
               runtime::Map& map, const Job& job);
/// The same for a window on an endless world. `ground` is that of parcelsUnder() it.
void runDesignInWorld(const CompiledDesign& design, const TileMap& ground, const Settings& settings,
                      runtime::Map& map, const Job& job);

}  // namespace tilewave
