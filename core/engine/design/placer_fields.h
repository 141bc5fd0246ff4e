// The members of placers and their results, by name and with their ranges. Project files and
// compiled rules are written and read through these lists, so a new member is added to both by one
// line here.
#pragma once

#include "core/engine/design/placer.h"
#include "core/engine/map/settings.h"
#include "core/engine/rules/orientation.h"

namespace tilewave {

inline constexpr int mostCopies = 1'000'000;
inline constexpr int mostMarkers = 1000;  // of one kind
inline constexpr int farthestApart = 1000;
inline constexpr int highestTileNumber = (1 << 28) - 1;
inline constexpr int mostPieceLayers = 64;

/// As files spell them, in the order of PlacerRule.
inline constexpr std::array placerKindNames = {"scatter", "roads", "markers"};

// `visit` takes a key and a member, and for a number its least and its most too.

void forEachField(PlacedTile& tile, auto& visit) {
    visit("tile", tile.number, 0, highestTileNumber);
    visit("variant", tile.variant, 0, mostOrientations - 1);
    visit("at", tile.at);
    visit("layer", tile.layer, 0, mostPieceLayers - 1);
}

void forEachField(PlacedObject& object, auto& visit) {
    visit("name", object.name);
    visit("class", object.className);
    visit("x", object.at.x, -maxSide * objectUnits, maxSide * objectUnits);
    visit("y", object.at.y, -maxSide * objectUnits, maxSide * objectUnits);
}

void forEachField(Piece& piece, auto& visit) {
    visit("name", piece.name);
    visit("width", piece.size.width, 1, longestPieceSide);
    visit("height", piece.size.height, 1, longestPieceSide);
    visit("weight", piece.weight, 0, mostCopies);
    visit("turns", piece.turns);
    visit("solid", piece.isSolid);
    visit("door", piece.door);
    visit("on", piece.on);
    visit("tiles", piece.tiles);
    visit("objects", piece.objects);
}

void forEachField(Scatter& rule, auto& visit) {
    visit("least", rule.least, 0, mostCopies);
    visit("most", rule.most, 0, mostCopies);
    visit("density", rule.density, 0, 100);
    visit("apart", rule.apart, 1, farthestApart);
    visit("cluster", rule.cluster, 0, mostCopies);
    visit("nearTo", rule.nearTo);
    visit("within", rule.within, 0, farthestApart);
    visit("farFrom", rule.farFrom);
    visit("beyond", rule.beyond, 0, farthestApart);
    visit("pieces", rule.pieces);
}

void forEachField(Route& route, auto& visit) {
    visit("from", route.from);
    visit("to", route.to);
}

void forEachField(Roads& rule, auto& visit) {
    visit("on", rule.on);
    visit("over", rule.over);
    visit("routes", rule.routes);
    visit("joinsDoors", rule.joinsDoors);
    visit("doorsOf", rule.doorsOf);
    visit("flowsTo", rule.flowsTo);
    visit("winding", rule.winding, 0, 100);
    visit("tiles", rule.tiles);
    visit("bridges", rule.bridges);
}

void forEachField(MarkerKind& kind, auto& visit) {
    visit("name", kind.name);
    visit("count", kind.count, 0, mostMarkers);
    visit("walk", kind.walk, 0, mostCopies);
    visit("on", kind.on);
    visit("nearTo", kind.nearTo);
    visit("tile", kind.tile, 0, highestTileNumber);
}

void forEachField(Markers& rule, auto& visit) {
    visit("walkable", rule.walkable);
    visit("kinds", rule.kinds);
}

void forEachField(Copy& copy, auto& visit) {
    visit("piece", copy.piece, 0, mostCopies);
    visit("turns", copy.turns, 0, mostOrientations / 2 - 1);
    visit("at", copy.corner);
}

void forEachField(RoadCell& cell, auto& visit) {
    visit("at", cell.at);
    visit("sides", cell.sides, 1, 15);
    visit("bridge", cell.isBridge);
}

void forEachField(Marker& marker, auto& visit) {
    visit("kind", marker.kind, 0, mostCopies);
    visit("at", marker.at);
}

void forEachField(PlacerResult& result, auto& visit) {
    visit("copies", result.copies);
    visit("roads", result.roads.cells);
    visit("ends", result.roads.ends);
    visit("unjoined", result.roads.unjoined);
    visit("markers", result.markers);
    visit("shortfall", result.shortfall, 0, INT32_MAX);
}

void forEachField(Ground& ground, auto& visit) {
    visit("tile", ground.tile);
    visit("terrains", ground.terrains);
    visit("open", ground.open, 0, allSides);
}

/// The rule of that position in PlacerRule, with its defaults.
inline PlacerRule ruleOfKind(std::size_t kind) {
    return std::array<PlacerRule, 3>{Scatter(), Roads(), Markers()}[kind];
}

}  // namespace tilewave
