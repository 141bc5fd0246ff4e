// What the 3D view asks to have drawn, and what differs between two such frames.
#pragma once

#include "core/render/3d/art_3d.h"
#include "core/render/3d/camera.h"

namespace tilewave {

struct Instance {
    QVector3D position;
    QVector3D scale{1, 1, 1};
    QVector3D tint{1, 1, 1};
    Bend bend{};

    bool operator==(const Instance&) const = default;
};

struct Frame3d {
    std::shared_ptr<const Art3d> art;
    Shot3d shot;
    Bounds bounds;                               // of all that is drawn
    std::vector<std::vector<Instance>> tiles{};  // by TileId
    std::vector<Instance> blocks{};              // white unit cubes, placed by their lowest corner
};

/// The corners of the box round a copy of the tile.
std::array<QVector3D, 8> cornersOf(const Art3d& art, TileId tile, const Instance& copy);

/// The box round the copies that only one of the frames has. If the frames cannot be compared, it
/// is all of `now`.
std::optional<Bounds> changeBetween(const Frame3d& before, const Frame3d& now);

/// The box, with all that it may cast its shadow on, down to that height.
Bounds withItsShadow(Bounds box, float lowest);

}  // namespace tilewave
