#include "core/engine/examples/likeness.h"

#include <algorithm>
#include <map>
#include <vector>

#include "core/engine/examples/thing_census.h"

namespace tilewave {
namespace {

/// For each layer, the share of the cells that each picture has.
std::map<std::size_t, std::map<PictureId, double>> mixOf(const Example& example,
                                                         const Grid<TileId>& map) {
    std::vector<double> counts(example.data.swatches.size());
    double total = 0;
    for (const TileId tile : map.values()) {
        if (tile == TileId::None) continue;
        ++counts[index(tile)];
        ++total;
    }
    std::map<std::size_t, std::map<PictureId, double>> mix;
    for (std::size_t tile = 0; tile < counts.size(); ++tile)
        if (counts[tile] > 0)
            example.forEachPicture(tileAt(tile), [&](std::size_t layer, PictureId picture) {
                mix[layer][picture] += counts[tile] / total;
            });
    return mix;
}

double keptMixOf(const Example& example, const Grid<TileId>& map) {
    constexpr double sparsestLayer = 0.02;
    auto made = mixOf(example, map);
    double least = 1;
    for (const auto& [layer, shares] : mixOf(example, example.cells)) {
        double given = 0;
        double shared = 0;
        double found = 0;
        for (const auto& [picture, share] : shares) {
            given += share;
            shared += std::min(share, made[layer][picture]);
        }
        for (const auto& [picture, share] : made[layer]) found += share;
        if (given >= sparsestLayer) least = std::min(least, shared / std::max(given, found));
    }
    return least;
}

class CopyFinder {
public:
    CopyFinder(const Example& example, const Grid<TileId>& map, int side)
        : cells_(example.cells),
          map_(map),
          window_{side, side},
          placesOf_(example.data.swatches.size()) {
        forEachPoint(cells_.extent(), [&](Point cell) {
            if (cells_.at(cell) != TileId::None) placesOf_[index(cells_.at(cell))].push_back(cell);
        });
    }

    /// Whether the window has a tile in every cell, and no one tile in most.
    bool isVaried(Point corner) const {
        std::map<TileId, std::size_t> counts;
        forEachPoint(window_, [&](Point at) { ++counts[map_.at(corner + at)]; });
        return !counts.contains(TileId::None) &&
               std::ranges::all_of(counts, [&](const auto& count) {
                   return count.second * 4 <= window_.cellCount() * 3;
               });
    }

    /// Looks for the window wherever the example has one of its rarest tiles.
    bool isCopied(Point corner) const {
        constexpr std::size_t clues = 3;
        constexpr std::size_t mostPlaces = 300;
        std::vector<Point> offsets;
        forEachPoint(window_, [&](Point at) { offsets.push_back(at); });
        const auto placesAt = [&](Point at) -> const std::vector<Point>& {
            return placesOf_[index(map_.at(corner + at))];
        };
        std::ranges::stable_sort(offsets, {}, [&](Point at) { return placesAt(at).size(); });
        for (const Point clue : std::span(offsets).first(std::min(clues, offsets.size())))
            for (const Point place :
                 std::span(placesAt(clue)).first(std::min(mostPlaces, placesAt(clue).size())))
                if (matches(corner, place - clue, offsets)) return true;
        return false;
    }

private:
    bool matches(Point corner, Point source, const std::vector<Point>& offsets) const {
        std::size_t differing = 0;
        return std::ranges::all_of(offsets, [&](Point at) {
            differing += int(!cells_.extent().contains(source + at) ||
                             cells_.at(source + at) != map_.at(corner + at));
            return differing * 20 <= offsets.size();
        });
    }

    const Grid<TileId>& cells_;
    const Grid<TileId>& map_;
    Extent window_;
    std::vector<std::vector<Point>> placesOf_;  // by tile
};

double copiedShareOf(const Example& example, const Grid<TileId>& map, const Job& job) {
    constexpr int mostAcross = 24;
    const Extent first = example.studied.front().extent();
    const int side = std::min({16, map.width(), map.height(), first.width, first.height});
    const Extent corners{map.width() - side + 1, map.height() - side + 1};
    const Extent samples{std::min(mostAcross, corners.width), std::min(mostAcross, corners.height)};
    const CopyFinder finder(example, map, side);
    double varied = 0;
    double copied = 0;
    forEachPoint(samples, [&](Point sample) {
        job.checkpoint();
        const Point corner{sample.x * corners.width / samples.width,
                           sample.y * corners.height / samples.height};
        if (!finder.isVaried(corner)) return;
        ++varied;
        copied += int(finder.isCopied(corner));
    });
    return copied / std::max(1.0, varied);
}

}  // namespace

Likeness measureLikeness(const Example& example, const Grid<TileId>& map, Wrap wrap,
                         const Job& job) {
    return {
        .kept = keptMixOf(example, map),
        .copied = copiedShareOf(example, map, job),
        .cells = map.values().size() - std::size_t(std::ranges::count(map.values(), TileId::None)),
        .strays = takeCensus(example, map, wrap).strays.size()};
}

}  // namespace tilewave
