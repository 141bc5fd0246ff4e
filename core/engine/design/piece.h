// A piece is a house, a tree or anything else that is put on a map whole, in one layer or several.
#pragma once

#include <optional>

#include "core/engine/design/site.h"

namespace tilewave {

/// A picture in a cell. What its number means is up to whoever owns the placer, and 0 is none.
struct PlacedTile {
    int number = 0;
    int variant = 0;
    Point at{};
    int layer = 0;  // a position among the layers that the placer writes to

    bool operator==(const PlacedTile&) const = default;
};

/// Positions of objects are counted in these parts of a cell.
inline constexpr int objectUnits = 1024;

struct PlacedObject {
    std::string name{};
    std::string className{};
    Point at{};

    bool operator==(const PlacedObject&) const = default;
};

inline constexpr int longestPieceSide = 256;

/// Its points are counted along the grid's own axes, so it keeps its shape wherever it is put.
struct Piece {
    std::string name{};
    Extent size{};
    std::vector<PlacedTile> tiles{};
    std::vector<PlacedObject> objects{};
    int weight = 1;
    bool turns = false;
    bool isSolid = true;
    std::optional<Point> door{};  // the cell in front of it, which has none of its tiles
    Names on{};                   // see Ground::isAmong()

    bool operator==(const Piece&) const = default;
};

/// The piece after that many turns anticlockwise, on cells of that shape.
Piece turned(Piece piece, int turns, CellShape shape = CellShape::Square);

/// One piece on the map.
struct Copy {
    int piece = 0;  // a position in its scatter's list
    int turns = 0;
    Point corner{};

    bool operator==(const Copy&) const = default;
};

}  // namespace tilewave
