// Everything but the rules that decides which map is made.
#pragma once

#include <map>
#include <optional>

#include "core/engine/grid/box.h"
#include "core/engine/grid/chunked_grid.h"
#include "core/engine/map/goal.h"
#include "core/engine/rules/model.h"

namespace tilewave {

enum class Order : std::uint8_t {
    Auto,  // the best map that the product can make at that size
    Entropy,
    Fewest,
    Scanline,
    Blocks,  // as Auto, but modified in blocks, which leaves none of a sweep's streaks
};

constexpr bool isTextbook(Order order) {
    return order != Order::Auto && order != Order::Blocks;
}

/// What steers choices beyond the weights.
enum class GuideKind : std::uint8_t {
    Auto,  // whichever suits the rules
    None,
    Landscape,
    Patches,
};

/// How a landscape's low ground, which is usually water, lies in the map.
enum class LandShape : std::uint8_t { Auto, Continent, Archipelago, Lakes, Caves };

/// How often one of an example's things is wanted, if not as often as the example has it.
enum class Frequency : std::uint8_t { Absent, Unique, Rarer, Commoner };

inline constexpr int maxSide = 32768;
/// Of Settings::world, each way from 0: a billion, with room to look round there.
inline constexpr int farthestPlace = 1'001'000'000;
inline constexpr std::uint64_t maxWorkingMemory = std::uint64_t(4) << 30U;
inline constexpr double minCoherence = 1;
inline constexpr double maxCoherence = 10;

inline constexpr int minFeatureSize = 4;
inline constexpr int maxFeatureSize = 2048;

inline constexpr int maxInvention = 100;
inline constexpr int usualInvention = 50;

/// A tile that the user wants in a place.
struct Pin {
    TileId tile = TileId::None;
    bool anyVariant = false;  // the solver may turn or mirror it

    explicit operator bool() const { return tile != TileId::None; }
    auto operator<=>(const Pin&) const = default;
};

enum class Shore : std::uint8_t { Any, Water, Land };

/// All that has been painted with one terrain of a Wang set.
struct TerrainStroke {
    ChunkedGrid<std::uint8_t> places{};  // a bit for each corner and side that gets the colour
    std::uint8_t colour = 0;

    bool operator==(const TerrainStroke&) const = default;
};

struct Settings {
    Extent size{30, 19};
    Wrap wrap{};
    Topology topology{};
    /// If the map is a window on an endless world: the place of its first cell there.
    std::optional<Point> world{};
    std::uint64_t seed = 1;
    Order order = Order::Auto;
    GuideKind guide = GuideKind::Auto;
    double coherence = minCoherence;
    std::optional<std::uint64_t> budget{};

    ChunkedGrid<Pin> pins{};               // of the map's size, or with no cells
    std::array<Pin, 6> border{};           // the outermost cells, by Direction
    ChunkedGrid<Shore> outline{};          // for terrains; it is stretched over the map
    std::vector<TerrainStroke> strokes{};  // each of another colour, and no two in one place
    ChunkedGrid<Mass> massing{};  // the shape of a town: of the map's size, or with no cells

    // The mix, the feature size, the shape and the sketch are preferences, which change what is
    // likely and never what is legal.
    std::map<std::string, double> mix{};  // percentages of the map, by a tile's or a terrain's name
    int featureSize = 0;                  // cells across a lake or a forest; 0 to suit the map
    LandShape shape = LandShape::Auto;
    ChunkedGrid<Pin> sketch{};  // of the map's size, or with no cells

    std::vector<Goal> goals{};

    // For patches.
    int invention = usualInvention;               // from 0, for large patches, to maxInvention
    std::map<std::uint32_t, Frequency> things{};  // by ThingKey

    /// The ground under each cell: a position in ExampleData::grounds, counted from 1. It is read
    /// from the lower layers for each run, and is never stored.
    ChunkedGrid<std::uint8_t> beneath{};

    Lattice lattice() const {
        return world ? Lattice{size, {}, topology, true} : Lattice::wrapping(size, wrap, topology);
    }
    bool hasUniqueThing() const {
        return std::ranges::any_of(
            things, [](const auto& wish) { return wish.second == Frequency::Unique; });
    }
    bool hasTextbookOrder() const { return !world && isTextbook(order); }

    /// Another window on the same world, without what is asked of single cells.
    Settings windowOn(const Box& cells) const {
        Settings window = *this;
        window.size = cells.extent;
        window.topology = topology.from(cells.origin - *world);
        window.world = cells.origin;
        window.pins = window.sketch = {};
        window.outline = {};
        window.strokes = {};
        window.massing = {};
        window.beneath = {};
        return window;
    }

    /// Drops the pins that no longer fit, and brings the cells of goals inside.
    void resize(Extent extent, Point shift = {}) {
        size = extent;
        for (ChunkedGrid<Pin>* layer : {&pins, &sketch})
            if (layer->hasCells()) *layer = layer->reframed(size, shift);
        if (massing.hasCells()) massing = massing.reframed(size, shift);
        topology = topology.from(Point() - shift);
        if (world) world = *world - Point{shift.x, shift.y};
        for (TerrainStroke& stroke : strokes) stroke.places = stroke.places.reframed(size, shift);
        for (Goal& goal : goals) goal.reframe(size, shift);
    }

    /// How many pins, and how many cells of goals, a map of that size would not hold.
    std::pair<std::size_t, std::size_t> beyond(Extent extent) const {
        std::pair<std::size_t, std::size_t> counts;
        pins.forEachSet(
            [&](Point cell, Pin) { counts.first += std::size_t(!extent.contains(cell)); });
        for (const Goal& goal : goals)
            for (const Point cell : goal.cells)
                counts.second += std::size_t(!extent.contains(cell));
        return counts;
    }

    void setPin(Point point, Pin pin) {
        if (!pins.hasCells()) pins = ChunkedGrid<Pin>(size);
        pins.set(point, pin);
    }

    Shore shoreAt(Point point) const {
        const Extent own = outline.extent();
        if (!outline.hasCells()) return Shore::Any;
        return outline.at({int((2LL * point.x + 1) * own.width / (2LL * size.width)),
                           int((2LL * point.y + 1) * own.height / (2LL * size.height))});
    }

    bool operator==(const Settings&) const = default;
};

}  // namespace tilewave
