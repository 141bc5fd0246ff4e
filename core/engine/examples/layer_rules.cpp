#include "core/engine/examples/layer_rules.h"

#include <map>
#include <set>

#include "core/engine/examples/swatch_clusters.h"

namespace tilewave {
namespace {

/// For each of some items, a set of items. They are numbered as states are, to share the bitsets.
using Relation = std::vector<StateSet>;

/// Relates a to c wherever `first` relates a to some b, and `second` relates that b to c.
Relation composed(const Relation& first, const Relation& second, const Job& job) {
    Relation result(first.size(), StateSet(second.front().size()));
    for (std::size_t a = 0; a < first.size(); ++a) {
        job.checkpoint();
        forEachState(first[a], [&](StateId b) { insertAll(result[a], second[index(b)]); });
    }
    return result;
}

/// Narrows each tile's neighbours to those that one layer allows.
void applyLayer(const Example& example, std::size_t layer, StandIns standIns,
                std::array<Relation, 4>& allowed, const Job& job) {
    const ExampleData& data = example.data;
    const std::size_t tileCount = data.swatches.size();
    std::map<PictureId, std::size_t> numbers;
    std::vector<std::size_t> numberOf(tileCount);
    for (std::size_t tile = 0; tile < tileCount; ++tile)
        numberOf[tile] =
            numbers.try_emplace(data.stackOf(tileAt(tile))[layer], numbers.size()).first->second;
    Relation tilesWith(numbers.size(), StateSet(wordsFor(tileCount)));
    for (std::size_t tile = 0; tile < tileCount; ++tile)
        insert(tilesWith[numberOf[tile]], stateAt(tile));

    std::array<Relation, 4> seen;
    seen.fill(Relation(numbers.size(), StateSet(wordsFor(numbers.size()))));
    for (const Direction side : {Direction::East, Direction::South}) {
        for (std::size_t tile = 0; tile < tileCount; ++tile) {
            forEachState(example.pairs[axisOf(side)][tile], [&](StateId next) {
                insert(seen[index(side)][numberOf[tile]], stateAt(numberOf[index(next)]));
                insert(seen[index(opposite(side))][numberOf[index(next)]], stateAt(numberOf[tile]));
            });
        }
    }
    for (const Direction side : squareSides) {
        const Relation& ahead = seen[index(side)];
        Relation fitting = composed(ahead, tilesWith, job);
        if (standIns == StandIns::Allowed)
            fitting = composed(ahead, composed(seen[index(opposite(side))], fitting, job), job);
        for (std::size_t tile = 0; tile < tileCount; ++tile)
            keepCommon(allowed[index(side)][tile], fitting[numberOf[tile]]);
    }
}

/// Sorts the tiles into a few kinds by how their halves on that side look.
std::vector<std::size_t> edgeKindsOf(const ExampleData& data, Direction side) {
    constexpr std::size_t mostKinds = 16;
    constexpr int leastApart = 100;
    std::vector<Swatch> halves = data.swatches;
    for (Swatch& half : halves)
        forEachPoint({2, 2}, [&](Point quarter) {
            if (quarter[axisOf(side)] != int(isForward(side)))
                std::ranges::fill_n(half.begin() + 4 * (2 * quarter.y + quarter.x), 4, 0);
        });
    // Each look counts once, so that layers which do not show have no effect.
    const std::set<Swatch> looks(halves.begin(), halves.end());
    const std::vector<Swatch> means =
        clustersOf({looks.begin(), looks.end()}, std::vector<std::size_t>(looks.size(), 1),
                   mostKinds, leastApart);
    std::vector<std::size_t> kinds(halves.size());
    std::ranges::transform(halves, kinds.begin(),
                           [&](const Swatch& half) { return nearestOf(means, half); });
    return kinds;
}

/// Narrows each tile's neighbours to those with which it looks like some pair in the example. Each
/// layer by itself would let water meet grass without the bank that another layer draws.
void applyLooks(const Example& example, Direction side, std::array<Relation, 4>& allowed) {
    const std::size_t tileCount = example.data.swatches.size();
    const std::array kinds = {edgeKindsOf(example.data, side),
                              edgeKindsOf(example.data, opposite(side))};
    std::array<std::map<std::size_t, StateSet>, 2> tilesOf;
    std::set<std::array<std::size_t, 2>> seen;
    for (std::size_t tile = 0; tile < tileCount; ++tile) {
        for (const int end : {0, 1})
            insert(tilesOf[end].try_emplace(kinds[end][tile], wordsFor(tileCount)).first->second,
                   stateAt(tile));
        forEachState(example.pairs[axisOf(side)][tile],
                     [&](StateId next) { seen.insert({kinds[0][tile], kinds[1][index(next)]}); });
    }
    for (const int end : {0, 1}) {
        for (const auto& [kind, tiles] : tilesOf[end]) {
            StateSet fitting(wordsFor(tileCount));
            for (const auto& pair : seen)
                if (pair[end] == kind) insertAll(fitting, tilesOf[1 - end][pair[1 - end]]);
            forEachState(tiles, [&](StateId own) {
                keepCommon(allowed[index(end == 0 ? side : opposite(side))][index(own)], fitting);
            });
        }
    }
}

/// For each picture that always runs on into another piece of its thing on that side, the pictures
/// that it runs into.
std::map<PictureId, std::set<PictureId>> sequelsOf(const Example& example, Direction side) {
    std::map<PictureId, std::set<PictureId>> sequels;
    std::set<PictureId> ends;
    for (const Thing& thing : example.things) {
        Grid<std::vector<PictureId>> pictures(thing.size);
        for (const Thing::Piece& piece : thing.pieces)
            pictures.at(piece.offset).push_back(piece.picture);
        for (const Thing::Piece& piece : thing.pieces) {
            const Point next = piece.offset + stepTowards(side);
            if (thing.size.contains(next) && !pictures.at(next).empty())
                sequels[piece.picture].insert(pictures.at(next).begin(), pictures.at(next).end());
            else if (thing.size.contains(next) || (thing.cutSides >> index(side) & 1U) == 0)
                ends.insert(piece.picture);
        }
    }
    std::erase_if(sequels, [&](const auto& entry) {
        return ends.contains(entry.first) || !example.isOnlyInThings[entry.first];
    });
    return sequels;
}

void applyThings(const Example& example, std::array<Relation, 4>& allowed, const Job& job) {
    const std::size_t tileCount = example.data.swatches.size();
    std::map<PictureId, StateSet> tilesWith;
    for (std::size_t tile = 0; tile < tileCount; ++tile)
        example.forEachPicture(tileAt(tile), [&](std::size_t, PictureId picture) {
            insert(tilesWith.try_emplace(picture, wordsFor(tileCount)).first->second,
                   stateAt(tile));
        });
    for (const Direction side : squareSides) {
        for (const auto& [picture, sequels] : sequelsOf(example, side)) {
            job.checkpoint();
            StateSet fitting(wordsFor(tileCount));
            for (const PictureId sequel : sequels) insertAll(fitting, tilesWith[sequel]);
            forEachState(tilesWith[picture], [&](StateId own) {
                StateSet& neighbours = allowed[index(side)][index(own)];
                forEachState(neighbours, [&](StateId other) {
                    if (!contains(fitting, other))
                        tilewave::erase(allowed[index(opposite(side))][index(other)], own);
                });
                keepCommon(neighbours, fitting);
            });
        }
    }
}

}  // namespace

RuleSet layerRulesOf(const Example& example, StandIns standIns, const Job& job) {
    const ExampleData& data = example.data;
    std::vector<double> counts(data.swatches.size());
    for (const Grid<TileId>& map : data.maps)
        for (const TileId tile : map.values())
            if (tile != TileId::None) ++counts[index(tile)];

    StateSet all(wordsFor(counts.size()));
    for (std::size_t tile = 0; tile < counts.size(); ++tile) insert(all, stateAt(tile));
    std::array<Relation, 4> allowed;
    allowed.fill(Relation(counts.size(), all));
    for (std::size_t layer = 0; layer < data.layers.size(); ++layer)
        if (data.layers[layer] != LayerRole::Hidden)
            applyLayer(example, layer, standIns, allowed, job);
    if (data.layers.size() > 1 && standIns == StandIns::Allowed)
        for (const Direction side : {Direction::East, Direction::South})
            applyLooks(example, side, allowed);
    // Things were not looked for across a wrapped edge or outside the studied parts, where their
    // rules might not hold.
    if (data.wrap == Wrap() && example.studied == data.maps) applyThings(example, allowed, job);

    RuleSetBuilder builder(counts);
    for (const Direction side : squareSides)
        for (std::size_t tile = 0; tile < counts.size(); ++tile)
            builder.setSide(stateAt(tile), side, allowed[index(side)][tile]);
    return builder.build();
}

}  // namespace tilewave
