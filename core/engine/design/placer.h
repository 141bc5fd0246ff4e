// A placer is a layer's generator that puts things on the layers beneath it: pieces, roads or
// markers. Placers run from the bottom up, and each sees what those before it have placed, and all
// hand work.
#pragma once

#include <variant>

#include "core/engine/design/markers.h"
#include "core/engine/design/roads.h"
#include "core/engine/design/scatter.h"

namespace tilewave {

using PlacerRule = std::variant<Scatter, Roads, Markers>;

/// What a placer has put on the map. It has only the part for its kind of rule.
struct PlacerResult {
    std::vector<Copy> copies{};
    RoadNetwork roads{};
    std::vector<Marker> markers{};
    std::vector<Point> stranded{};  // the markers by hand that cannot be walked to
    int shortfall = 0;              // of copies or markers that there was no room for

    bool operator==(const PlacerResult&) const = default;

    void moveBy(Point shift);
};

struct Placer {
    PlacerRule rule{};
    int seed = 0;  // which is mixed with the ground's

    // These are read from the map for each run.
    std::string layer{};
    PlacerResult byHand{};                // the copies and markers that a person put down
    std::vector<PlacedTile> handTiles{};  // all the tiles that a person put down

    bool operator==(const Placer&) const = default;
};

/// Whether every position in a list is within it, and the like. Only a file can give one that is
/// not.
bool isSound(const PlacerRule& rule, const PlacerResult& result);

enum class Redo : std::uint8_t {
    WhatNoLongerFits,
    AndAddMore,  // as when the map has grown
    All,
};

/// Adds the placer's hand work to the site. That is done for all placers before any of them runs.
void addHandWork(Site& site, const Placer& placer);

/// Throws Cancelled.
PlacerResult place(const Site& site, const Placer& placer, std::uint64_t groundSeed,
                   const PlacerResult& before, Redo redo, const Job& job);

void addResult(Site& site, const Placer& placer, const PlacerResult& result);

std::vector<PlacedTile> tilesOf(const PlacerRule& rule, const PlacerResult& result,
                                const Topology& grid);

/// The objects of each copy in turn, or one for each marker, in the middle of its cell. Their
/// places are columns and rows.
std::vector<PlacedObject> objectsOf(const PlacerRule& rule, const PlacerResult& result,
                                    const Topology& grid);

/// Calls `visit(number)` with a reference to each tile number that the rule has, 0 included.
void forEachTileNumber(PlacerRule& rule, const std::function<void(int&)>& visit);

}  // namespace tilewave
