#include "core/engine/design/placer.h"

#include "core/engine/random/random.h"
#include "core/engine/rules/orientation.h"

namespace tilewave {
namespace {

/// Calls `visit(piece, corner)` for each copy, with the piece turned as it is.
template <typename Visit>
void forEachCopy(const PlacerRule& rule, const PlacerResult& result, const Topology& grid,
                 const Visit& visit) {
    if (result.copies.empty()) return;
    const TurnedPieces pieces = turnsOf(std::get<Scatter>(rule).pieces, grid.shape());
    for (const Copy& copy : result.copies)
        visit(pieces[copy.piece][copy.turns % turnCountOf(grid.shape())], copy.corner);
}

Occupant::Kind kindOfRoad(const Roads& roads) {
    return roads.flowsTo.empty() ? Occupant::Kind::Road : Occupant::Kind::Solid;
}

void addDoor(Site& site, const Piece& piece, Point corner, const std::string& layer) {
    const Point step = site.grid.moved(corner, *piece.door);
    Passage inward = 0;
    for (const Direction side : sidesOf(site.grid.shape()))
        if (inward == 0 &&
            std::ranges::count(piece.tiles, *piece.door + stepTowards(side), &PlacedTile::at) > 0)
            inward = bitOf(side);
    if (site.isFree(step)) site.occupy(step, {Occupant::Kind::Doorstep});
    site.doors.push_back({step, inward, layer});
}

bool isWhole(const Piece& piece) {
    return !piece.tiles.empty() && std::ranges::all_of(piece.tiles, [&](const PlacedTile& tile) {
        return tile.number != 0 && piece.size.contains(tile.at);
    });
}

}  // namespace

void PlacerResult::moveBy(Point shift) {
    for (Copy& copy : copies) copy.corner = copy.corner + shift;
    for (RoadCell& cell : roads.cells) cell.at = cell.at + shift;
    for (Point& end : roads.ends) end = end + shift;
    for (Point& end : roads.unjoined) end = end + shift;
    for (Point& cell : stranded) cell = cell + shift;
    for (Marker& marker : markers) marker.at = marker.at + shift;
}

bool isSound(const PlacerRule& rule, const PlacerResult& result) {
    const auto* scattered = std::get_if<Scatter>(&rule);
    const auto* marked = std::get_if<Markers>(&rule);
    return (scattered == nullptr || (scattered->least <= scattered->most &&
                                     std::ranges::all_of(scattered->pieces, isWhole))) &&
           std::ranges::all_of(result.copies,
                               [&](const Copy& copy) {
                                   return scattered != nullptr &&
                                          copy.piece < std::ssize(scattered->pieces);
                               }) &&
           std::ranges::all_of(result.markers,
                               [&](const Marker& marker) {
                                   return marked != nullptr &&
                                          marker.kind < std::ssize(marked->kinds);
                               }) &&
           (result.roads.cells.empty() || std::holds_alternative<Roads>(rule));
}

void addHandWork(Site& site, const Placer& placer) {
    const auto* roads = std::get_if<Roads>(&placer.rule);
    for (const PlacedTile& tile : placer.handTiles)
        site.occupy(tile.at,
                    {roads != nullptr ? kindOfRoad(*roads) : Occupant::Kind::Solid, placer.layer});
    addResult(site, placer, placer.byHand);
}

PlacerResult place(const Site& site, const Placer& placer, std::uint64_t groundSeed,
                   const PlacerResult& before, Redo redo, const Job& job) {
    const std::uint64_t seed = hashOf(groundSeed, std::uint64_t(placer.seed));
    const PlacerResult kept = redo == Redo::All ? PlacerResult() : before;
    PlacerResult placed;
    if (const auto* rule = std::get_if<Scatter>(&placer.rule)) {
        const bool addsMore = redo != Redo::WhatNoLongerFits;
        placed.copies =
            scatter(site, *rule, seed, {placer.byHand.copies, kept.copies, addsMore}, job);
        const int lacking =
            rule->density > 0 || rule->pieces.empty()
                ? 0
                : rule->least - int(placed.copies.size() + placer.byHand.copies.size());
        placed.shortfall = std::max(0, addsMore ? lacking : std::min(lacking, kept.shortfall));
    }
    if (const auto* rule = std::get_if<Roads>(&placer.rule))
        placed.roads = layRoads(site, *rule, seed, kept.roads, job);
    if (const auto* rule = std::get_if<Markers>(&placer.rule)) {
        PlacedMarkers marked =
            placeMarkers(site, *rule, seed, placer.byHand.markers, kept.markers, job);
        placed.markers = std::move(marked.markers);
        placed.stranded = std::move(marked.stranded);
        for (int kind = 0; kind < std::ssize(rule->kinds); ++kind)
            placed.shortfall += std::max(
                0, rule->kinds[kind].count -
                       int(std::ranges::count(placed.markers, kind, &Marker::kind) +
                           std::ranges::count(placer.byHand.markers, kind, &Marker::kind)));
    }
    return placed;
}

void addResult(Site& site, const Placer& placer, const PlacerResult& result) {
    forEachCopy(placer.rule, result, site.grid, [&](const Piece& piece, Point corner) {
        const Occupant occupant{piece.isSolid ? Occupant::Kind::Solid : Occupant::Kind::Passable,
                                placer.layer, piece.name};
        for (const PlacedTile& tile : piece.tiles)
            site.occupy(site.grid.moved(corner, tile.at), occupant);
        if (piece.door) addDoor(site, piece, corner, placer.layer);
    });
    constexpr int across = bitOf(Direction::East) | bitOf(Direction::West);
    constexpr int down = bitOf(Direction::South) | bitOf(Direction::North);
    for (const RoadCell& cell : result.roads.cells)
        site.occupy(cell.at, {kindOfRoad(std::get<Roads>(placer.rule)),
                              placer.layer,
                              {},
                              cell.sides == down     ? 0
                              : cell.sides == across ? 1
                                                     : -1});
}

std::vector<PlacedTile> tilesOf(const PlacerRule& rule, const PlacerResult& result,
                                const Topology& grid) {
    if (const auto* roads = std::get_if<Roads>(&rule)) return tilesOf(*roads, result.roads, grid);
    std::vector<PlacedTile> tiles;
    forEachCopy(rule, result, grid, [&](const Piece& piece, Point corner) {
        for (const PlacedTile& tile : piece.tiles)
            tiles.push_back({tile.number, tile.variant, grid.moved(corner, tile.at), tile.layer});
    });
    return tiles;
}

std::vector<PlacedObject> objectsOf(const PlacerRule& rule, const PlacerResult& result,
                                    const Topology& grid) {
    const auto inUnits = [](Point cell) {
        return Point{cell.x * objectUnits, cell.y * objectUnits};
    };
    std::vector<PlacedObject> objects;
    forEachCopy(rule, result, grid, [&](const Piece& piece, Point corner) {
        for (const PlacedObject& object : piece.objects) {
            const Point inside{object.at.x / objectUnits, object.at.y / objectUnits};
            objects.push_back({object.name, object.className,
                               inUnits(grid.moved(corner, inside) - inside) + object.at});
        }
    });
    for (const Marker& marker : result.markers) {
        const std::string& name = std::get<Markers>(rule).kinds[marker.kind].name;
        objects.push_back(
            {name, name, inUnits(marker.at) + Point{objectUnits / 2, objectUnits / 2}});
    }
    return objects;
}

void forEachTileNumber(PlacerRule& rule, const std::function<void(int&)>& visit) {
    const auto visitAll = [&](auto& tiles) {
        for (PlacedTile& tile : tiles) visit(tile.number);
    };
    if (auto* scattered = std::get_if<Scatter>(&rule))
        for (Piece& piece : scattered->pieces) visitAll(piece.tiles);
    if (auto* roads = std::get_if<Roads>(&rule)) {
        visitAll(roads->tiles);
        std::ranges::for_each(roads->bridges, visitAll);
    }
    if (auto* marked = std::get_if<Markers>(&rule))
        for (MarkerKind& kind : marked->kinds) visit(kind.tile);
}

}  // namespace tilewave
