// Everything but the rules that decides which map is made.
#pragma once

#include <optional>

#include "core/grid/layer.h"
#include "core/rules/ids.h"

namespace tilewave {

enum class Order : std::uint8_t {
    Auto,  // the best map that the product can make at that size
    Entropy,
    Fewest,
    Scanline,
};

inline constexpr double minCoherence = 1;
inline constexpr double maxCoherence = 10;

/// A tile that the user wants in a place.
struct Pin {
    TileId tile = TileId::None;
    bool anyVariant = false;  // the solver may turn or mirror it

    explicit operator bool() const { return tile != TileId::None; }
    auto operator<=>(const Pin&) const = default;
};

enum class Shore : std::uint8_t { Any, Water, Land };

/// A terrain of a Wang set, while it is being painted.
struct TerrainStroke {
    Layer<std::uint8_t> places{};  // of each cell that are to have the colour: a bit for each
    std::uint8_t colour = 0;

    bool operator==(const TerrainStroke&) const = default;
};

struct Settings {
    Extent size{30, 19};
    Wrap wrap{};
    std::uint64_t seed = 1;
    Order order = Order::Auto;
    double coherence = minCoherence;
    std::optional<std::uint64_t> budget{};

    Layer<Pin> pins{};            // of the map's size, or with no cells
    std::array<Pin, 6> border{};  // the outermost cells, by Direction
    Layer<Shore> outline{};       // for terrains; it is stretched over the map
    TerrainStroke stroke{};

    Lattice lattice() const { return {size, wrap}; }

    /// Drops the pins that no longer fit.
    void resize(Extent extent) {
        size = extent;
        if (pins.hasCells()) pins = pins.reframed(size);
    }

    void setPin(Point point, Pin pin) {
        if (!pins.hasCells()) pins = Layer<Pin>(size);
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
