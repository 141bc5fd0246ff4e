// The Wang sets of a tileset. They are read in every form that Tiled has had, and written in the
// newest.
#pragma once

#include <map>

#include <QRgb>

#include "core/engine/autotile/mask.h"
#include "core/engine/rules/wang.h"
#include "core/formats/tiled/element.h"

namespace tilewave {

struct WangColour {
    QString name;
    QRgb colour = 0;
    int tile = -1;  // the tile that Tiled shows for the colour, or -1
    double probability = 1;
};

struct WangSet {
    QString name;
    MaskKind kind = MaskKind::Blob;
    std::vector<WangColour> colours{};  // a WangId counts them from 1
    std::map<int, WangId> tiles{};
    /// In place of `tiles`, in a set of six sides. Godot has those, and Tiled does not.
    std::map<int, HexWangId> hexagons{};
};

/// The terrains of Tiled before 1.5 come last, as a set called "Terrains". Throws InputError.
std::vector<WangSet> readWangSets(const Element& tileset);

/// Whether any set is written as it was before Tiled 1.5.
bool hasOldWangSets(const Element& tileset);

/// Replaces the tileset's sets, of whatever form.
void setWangSets(Element& tileset, const std::vector<WangSet>& sets);

}  // namespace tilewave
