#include "core/engine/patches/atlas.h"

#include "core/engine/examples/layer_rules.h"
#include "core/engine/examples/line_search.h"
#include "core/engine/examples/swatch_clusters.h"
#include "core/engine/random/random.h"
#include "core/engine/rules/pattern_index.h"

namespace tilewave {
namespace {

/// The state whose window starts at each cell of the example.
Grid<StateId> statesOf(const Model& model, const Job& job) {
    const std::size_t area = model.windowSize().cellCount();
    PatternIndex known;
    for (std::size_t first = 0; first < model.patterns.size(); first += area)
        known.add(std::span(model.patterns).subspan(first, area));

    std::vector<Grid<StateId>> maps;
    Grid<TileId> window(model.windowSize());
    for (const Grid<TileId>& map : model.example->studied) {
        const Lattice lattice{map.extent(), model.example->data.wrap};
        Grid<StateId>& states = maps.emplace_back(map.extent(), StateId::None);
        forEachPoint(map.extent(), [&](Point corner) {
            job.checkpoint();
            if (model.window == 1) return void(states.at(corner) = stateAt(index(map.at(corner))));
            forEachPoint(window.extent(), [&](Point inside) {
                const Point cell = lattice.wrapped(corner + inside);
                window.at(inside) = map.extent().contains(cell) ? map.at(cell) : TileId::None;
            });
            if (const auto number = known.find(window.values()))
                states.at(corner) = stateAt(*number);
        });
    }
    return stacked(maps, StateId::None);
}

}  // namespace

Atlas::Atlas(const Model& from, const Job& job)
    : model(from),
      example(*from.example),
      states(statesOf(from, job)),
      blends(states.extent()),
      bonds(states.extent()),
      lines(findLineFeatures(example, job)),
      originsOf(from.rules.stateCount()),
      inThings(statesInThings(from)),
      inLines(from.rules.wordCount()),
      common(from.rules.wordCount()),
      seen(from.example.isForPatches ? layerRulesOf(example, StandIns::Refused, job) : from.rules) {
    for (Cell origin = 0; origin < states.values().size(); ++origin) {
        if (states[origin] == StateId::None) continue;
        origins.push_back(origin);
        originsOf[index(states[origin])].push_back(origin);
    }
    for (std::size_t i = 0; i < originsOf.size(); ++i)
        swatches.push_back(example.data.swatches[index(model.tileOf(tilewave::stateAt(i)))]);
    for (const Grid<TileId>& map : example.studied)
        if (map.values().size() > largestMap.cellCount()) largestMap = map.extent();
    if (origins.empty()) return;
    for (const LineFeature& line : lines)
        forEachState(statesShowing(line, model), [&](StateId state) { insert(inLines, state); });
    findCommon();
    measureContrast();
    blend(job);
    bondThings();
}

void Atlas::findCommon() {
    constexpr std::size_t most = 128;
    std::vector<StateId> others;
    for (std::size_t i = 0; i < originsOf.size(); ++i)
        if (!contains(inThings, tilewave::stateAt(i))) others.push_back(tilewave::stateAt(i));
    std::ranges::stable_sort(others, std::greater(),
                             [&](StateId state) { return originsOf[index(state)].size(); });
    for (const StateId state : std::span(others).first(std::min(most, others.size())))
        insert(common, state);
}

void Atlas::measureContrast() {
    constexpr int samples = 2000;
    Random random(0);
    const auto any = [&] { return states[origins[random.below(origins.size())]]; };
    std::int64_t sum = 0;
    std::int64_t count = 0;
    for (int i = 0; i < samples; ++i) {
        const StateId a = any();
        const StateId b = any();
        sum += differenceOf(swatches[index(a)], swatches[index(b)]);
        count += int(a != b);
    }
    scale_ = int((100 << 10) * count / std::max(count * 16, std::max<std::int64_t>(sum, 1)));
}

void Atlas::blend(const Job& job) {
    std::vector<std::size_t> counts;
    for (const std::vector<Cell>& own : originsOf) counts.push_back(own.size());
    const std::vector<Swatch> means =
        clustersOf(swatches, counts, Blend().size(), (20 << 10) / std::max(1, scale_));
    for (const Swatch& swatch : swatches) kinds.push_back(std::uint8_t(nearestOf(means, swatch)));
    commonestKind = kinds[std::ranges::max_element(counts) - counts.begin()];
    for (const Cell origin : origins) {
        job.checkpoint();
        blends[origin] = blendAround(states.extent().pointOf(origin), [&](Point near) {
            return stateAt(near) == StateId::None ? -1 : kinds[index(stateAt(near))];
        });
    }
}

/// Where small things overlap, as trees do in a dense wood, only the first is bonded, or the whole
/// wood would become one piece. The rules hold the others together.
void Atlas::bondThings() {
    constexpr std::size_t mostSmallPieces = 20;
    for (const Thing& thing : example.things) {
        const Grid<std::uint8_t> shape = shapeOf(thing);
        const auto has = [&](Point at) { return thing.size.contains(at) && shape.at(at) != 0; };
        for (const Point corner : thing.copies) {
            bool overlaps = false;
            forEachPoint(thing.size, [&](Point at) {
                overlaps = overlaps || (has(at) && bonds.at(corner + at) != 0);
            });
            if (overlaps && thing.pieces.size() <= mostSmallPieces) continue;
            forEachPoint(thing.size, [&](Point at) {
                if (!has(at)) return;
                for (const Direction side : squareSides) {
                    const Point next = at + stepTowards(side);
                    const bool isCut = (thing.cutSides >> index(side) & 1U) != 0 &&
                                       example.cells.at(corner + next) == TileId::None;
                    if (has(next) || isCut) bonds.at(corner + at) |= 1U << index(side);
                }
            });
        }
    }
}

Grid<std::uint8_t> shapeOf(const Thing& thing) {
    constexpr std::size_t largestFilled = 200;
    Grid<std::uint8_t> pieces(thing.size);
    for (const Thing::Piece& piece : thing.pieces) pieces.at(piece.offset) = 1;
    if (thing.size.cellCount() > largestFilled) return pieces;
    if (std::min(thing.size.width, thing.size.height) == 1)
        return Grid<std::uint8_t>(thing.size, 1);
    Grid<std::uint8_t> shape(thing.size);
    forEachPoint(thing.size, [&](Point cell) {
        shape.at(cell) = std::ranges::all_of(squareSides, [&](Direction side) {
            Point at = cell;
            while (thing.size.contains(at) && pieces.at(at) == 0) at = at + stepTowards(side);
            return thing.size.contains(at);
        });
    });
    return shape;
}

}  // namespace tilewave
