// One layer of a map. A tile layer keeps its cells in one of three ways: as land, as Tiled's gids,
// or as the map of its generator. A layer of gids may have a generator too, whose map then says
// which of the rules' tiles each cell holds.
#pragma once

#include <map>

#include "core/document/generator.h"
#include "core/formats/layer_tree.h"
#include "core/formats/tiled/map_object.h"
#include "core/formats/tiled/palette.h"
#include "core/render/autotile/autotiles.h"

namespace tilewave {

/// Stays with a layer through every edit and undo. It is not stored in files.
// NOLINTNEXTLINE(performance-enum-size): values are counted up
enum class LayerId : std::uint64_t { None };

LayerId newLayerId();

/// Cells that are land or water, and the autotiles that draw them.
struct Land {
    Region cells;
    std::shared_ptr<const Autotiles> tiles;

    bool operator==(const Land&) const = default;
};

/// The gids that a generator's tiles stand for in one Tiled map.
struct Binding {
    std::vector<Stack> stacks{};      // by tile
    QString problem{};                // why there are none, if the rules do not suit the map
    std::map<Stack, TileId> tiles{};  // the other way round
};

struct FarEdits;
struct LayerPlacer;

struct Layer : LayerNode {
    LayerId id = newLayerId();
    std::optional<Land> land{};
    std::optional<GidCells> gids{};
    std::optional<MapObjects>
        objects{};  // of an object layer, which only a map with a TiledLink has
    /// Layers of gids that are solved together share one generator.
    std::shared_ptr<const Generator> generator{};
    std::shared_ptr<const Binding> binding{};  // of a layer that has both gids and a generator
    std::size_t part = 0;  // the layer's position in each of the binding's stacks
    std::shared_ptr<const LayerPlacer> placer{};  // of a layer of gids or of objects
    std::shared_ptr<const FarEdits> farEdits{};   // in an endless world

    bool operator==(const Layer&) const = default;

    bool hasTiles() const { return kind == LayerKind::Tiles; }
    /// Whether its cells are its generator's map and nothing else.
    bool isGenerated() const { return generator && !gids; }
    /// Whether the solver has yet to make its map.
    bool lacksMap() const { return generator && !generator->hasMap(); }
    /// Its name. A layer that was never named is called after its rules, or "Land".
    QString title() const;
    /// Why its tiles are drawn with stand-ins, if they are.
    QString missingArt() const;
};

/// Of land that is not over another layer, until the user gives it another.
inline constexpr Extent blankLandSize{24, 15};

Layer generatedLayer(Generator generator);
Layer landLayer(Region cells, Autotiles tiles = coastTiles());

}  // namespace tilewave
