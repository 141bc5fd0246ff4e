// How a TileSet lays its cells out, and the grid of Tiled's that draws the same.
#pragma once

#include "core/formats/godot/resource_file.h"
#include "core/formats/tiled/scene.h"

namespace tilewave {

struct GodotGrid {
    // In the order of Godot's own numbers.
    enum Shape : std::uint8_t { Square, Isometric, HalfOffset, Hexagon };
    enum Layout : std::uint8_t {
        Stacked,
        StackedOffset,
        StairsRight,
        StairsDown,
        DiamondRight,
        DiamondDown
    };

    Shape shape = Square;
    Layout layout = Stacked;
    bool offsetsColumns = false;
    QSize tileSize{16, 16};

    bool operator==(const GodotGrid&) const = default;

    /// Throws InputError.
    static GodotGrid read(const GodotSection& tileSet);

    /// The grid whose cells have the same coordinates and the same pitch as the scene's.
    static GodotGrid like(const Scene& scene);

    /// Such as "hexagon-64x64". It differs for each grid.
    QString name() const;

    /// The lines of a TileSet that has this grid.
    QStringList lines() const;

    /// A scene with no tilesets, counted from Tiled's cell 0, 0.
    Scene scene() const;

    /// Convert between Godot's coordinates and those of scene().
    Point cellAt(Point coordinates) const;
    Point coordinatesOf(Point cell) const;

    /// Godot's names for the places of a WangId, or of a HexWangId if cells have six sides.
    QStringList peeringNames() const;
};

}  // namespace tilewave
