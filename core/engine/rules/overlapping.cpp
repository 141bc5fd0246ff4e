#include "core/engine/rules/overlapping.h"

#include <algorithm>

#include "core/engine/rules/orientation.h"
#include "core/engine/rules/pattern_index.h"
#include "core/engine/rules/rim.h"

namespace tilewave {
namespace {

using Pattern = Grid<TileId>;

struct Tally {
    PatternIndex numbers;
    std::vector<Pattern> patterns;
    std::vector<double> counts;

    void add(const Pattern& pattern, double count) {
        const std::size_t number = numbers.add(pattern.values());
        if (number == patterns.size()) {
            patterns.push_back(pattern);
            counts.push_back(0);
        }
        counts[number] += count;
    }

    bool overflows() const { return patterns.size() > maxStates; }
};

/// Fills `window` from `grid`, starting at `corner` and wrapping round the grid's edges.
void cut(const Grid<TileId>& grid, Point corner, Pattern& window) {
    const Lattice torus{grid.extent(), {true, true}};
    forEachPoint(window.extent(), [&](Point inside) {
        window.at(inside) = grid.at(torus.wrapped(corner + inside));
    });
}

/// Stops early once the tally overflows, so that a photograph is refused at once.
Tally countWindows(const std::vector<Pattern>& examples, const PatternOptions& options, Job& job,
                   std::size_t axes) {
    Tally drawn;
    Pattern window({options.size, options.size, axes == 3 ? options.size : 1});
    for (const Pattern& example : examples) {
        Extent corners = example.extent();
        for (std::size_t axis = 0; axis < axes; ++axis)
            if (!options.wrap()[axis])
                corners[axis] = std::max(0, corners[axis] - options.size + 1);
        const int rows = corners.height * corners.depth;
        for (int row = 0; row < rows && !drawn.overflows(); ++row) {
            job.report(row, rows);
            for (int x = 0; x < corners.width; ++x) {
                cut(example, {x, row % corners.height, row / corners.height}, window);
                if (std::ranges::count(window.values(), TileId::None) == 0) drawn.add(window, 1);
            }
        }
    }
    Tally all;
    for (std::size_t i = 0; i < drawn.patterns.size() && !all.overflows(); ++i)
        for (const int variant : options.variants())
            all.add(oriented(drawn.patterns[i], variant), drawn.counts[i]);
    return all;
}

/// Allows b one step in `direction` from a wherever the two agree on the cells that they share.
void allowOverlaps(RuleSetBuilder& builder, const std::vector<Pattern>& patterns,
                   Direction direction, const Job& job) {
    Extent shared = patterns.front().extent();
    --shared[axisOf(direction)];
    Point shift;
    shift[axisOf(direction)] = 1;

    Pattern overlap(shared);
    PatternIndex overlaps;
    std::vector<std::vector<StateId>> startingWith(patterns.size());
    for (std::size_t b = 0; b < patterns.size(); ++b) {
        cut(patterns[b], {}, overlap);
        startingWith[overlaps.add(overlap.values())].push_back(stateAt(b));
    }
    for (std::size_t a = 0; a < patterns.size(); ++a) {
        job.checkpoint();
        cut(patterns[a], shift, overlap);
        if (const auto number = overlaps.find(overlap.values()))
            for (const StateId b : startingWith[*number]) builder.allow(stateAt(a), direction, b);
    }
}

void allowPairsOf(const Pattern& example, const Topology& grid, const PatternOptions& options,
                  RuleSetBuilder& builder, const Job& job) {
    const Lattice lattice = Lattice::wrapping(example.extent(), options.wrap(), grid);
    for (const Direction direction : lattice.sides() | std::views::filter(isForward)) {
        forEachPoint(example.extent(), [&](Point point) {
            if (point.x == 0) job.checkpoint();
            const auto next = lattice.neighbour(point, direction);
            if (!next || example.at(point) == TileId::None || example.at(*next) == TileId::None)
                return;
            for (const int variant : options.variants())
                builder.allow(stateAt(index(example.at(point))),
                              oriented(direction, variant, grid.shape()),
                              stateAt(index(example.at(*next))));
        });
    }
}

std::optional<Model> learnInside(const std::vector<Pattern>& examples, std::vector<Tile> tiles,
                                 const PatternOptions& options, Job& job, std::size_t axes) {
    if (options.size == 1) {
        if (tiles.size() > maxStates) return std::nullopt;
        RuleSet rules = learnPairs(examples, std::vector<Topology>(examples.size()), tiles.size(),
                                   options, job, axes == 3);
        return Model{.tiles = std::move(tiles), .rules = std::move(rules)};
    }

    const Tally tally = countWindows(examples, options, job, axes);
    if (tally.overflows() || tally.patterns.empty()) return std::nullopt;
    return compilePatterns(tally.patterns, tally.counts, std::move(tiles), job);
}

}  // namespace

RuleSet learnPairs(const std::vector<Pattern>& examples, const std::vector<Topology>& grids,
                   std::size_t tileCount, const PatternOptions& options, const Job& job,
                   bool is3d) {
    std::vector<double> counts(tileCount);
    for (const Pattern& example : examples)
        for (const TileId tile : example.values())
            if (tile != TileId::None) ++counts[index(tile)];
    RuleSetBuilder builder(counts, grids.empty() ? CellShape::Square : grids.front().shape(), is3d);
    for (std::size_t i = 0; i < examples.size(); ++i)
        allowPairsOf(examples[i], grids[i], options, builder, job);
    return builder.build();
}

std::optional<Model> compileOverlapping(const std::vector<Pattern>& examples,
                                        std::vector<Tile> tiles, const PatternOptions& options,
                                        Job& job, std::size_t axes) {
    std::optional<Model> model = learnInside(examples, std::move(tiles), options, job, axes);
    if (model) model->rim = learnRim(*model, examples, options);
    return model;
}

Model compilePatterns(const std::vector<Pattern>& patterns, const std::vector<double>& weights,
                      std::vector<Tile> tiles, const Job& job) {
    const bool is3d = patterns.front().extent().depth > 1;
    RuleSetBuilder builder(weights, CellShape::Square, is3d);
    for (const Direction side : sidesOf(CellShape::Square, is3d))
        if (isForward(side)) allowOverlaps(builder, patterns, side, job);
    Model model{
        .tiles = std::move(tiles), .rules = builder.build(), .window = patterns.front().width()};
    for (const Pattern& pattern : patterns)
        model.patterns.insert(model.patterns.end(), pattern.values().begin(),
                              pattern.values().end());
    return model;
}

}  // namespace tilewave
