// What a .wfc file lists, and the shapes of a 3D file's tiles. The functions throw InputError and
// Cancelled.
#pragma once

#include "core/files/input_error.h"
#include "core/render/3d/art_3d.h"

namespace tilewave {

struct WfcTile {
    QString name;
    QString path;
    Place place;
    double weight;
    int variantCount;
    QImage picture{};
};

struct WfcVariant {
    std::size_t tile;
    int variant;
    QString rowName;
    std::array<int, 6> ids{};  // by Direction
};

struct WfcCell {
    Place place;
    Bounds box;  // in the models' own coordinates
};

/// Reads the model at each tile's path. A tile with no model gets a placeholder made from its edge
/// ids, unless `table` is null.
ShapeSet readWfcShapes(const WfcCell& cell, const std::vector<WfcTile>& tiles,
                       const std::vector<WfcVariant>* table, ModelReader& reader);

/// Gives the variants edge ids from their shapes. Ids count from 0 in order of first appearance,
/// visiting each variant's sides in the order of `sides`.
void readIdsOffShapes(const ShapeSet& set, std::vector<WfcVariant>& variants,
                      const std::vector<Direction>& sides, const Job& job);

}  // namespace tilewave
