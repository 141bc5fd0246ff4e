#include "core/engine/examples/line_search.h"

#include <utility>

#include "core/engine/grid/box.h"

namespace tilewave {
namespace {

constexpr int widestLine = 6;
constexpr std::size_t shortestLine = 20;
constexpr std::size_t leastSlenderness = 6;  // its length over its width

bool sharePicture(const LineFeature& a, const LineFeature& b) {
    return !std::ranges::equal(a.openSides, b.openSides,
                               [](unsigned own, unsigned other) { return own == 0 || other == 0; });
}

class LineFinder {
public:
    LineFinder(const Example& example, std::size_t layer)
        : example_(example), cells_(example.cells), all_{.layer = layer} {
        std::vector<std::size_t> counts(example.pictureCount());
        forEachCell([&](Point cell) { ++counts[pictureAt(cell)]; });
        const auto background = PictureId(std::ranges::max_element(counts) - counts.begin());

        // Above 0 while fewer than one in four of the neighbours on that side are background.
        std::vector<std::array<int, 4>> openness(counts.size());
        forEachCell([&](Point cell) {
            for (const Direction side : squareSides)
                if (const Point next = cell + stepTowards(side); cells_.at(next) != TileId::None)
                    openness[pictureAt(cell)][index(side)] +=
                        pictureAt(next) == background || pictureAt(next) == 0 ? -3 : 1;
        });
        all_.openSides.resize(counts.size());
        for (PictureId picture = 1; picture < counts.size(); ++picture)
            for (const Direction side : squareSides)
                if (picture != background && !example.isOnlyInThings[picture] &&
                    openness[picture][index(side)] > 0)
                    all_.openSides[picture] |= 1U << index(side);
        for (const std::uint8_t sides : all_.openSides) all_.isBare.push_back(sides == 0);
    }

    void addTo(std::vector<LineFeature>& found, const Job& job) const {
        std::vector<LineFeature> toDoors;
        // Twice, since a rare fork may be joined only to such bends.
        for (LineFeature& line : linesAmong(withFacingSidesOpen(withFacingSidesOpen(all_)), job))
            if (findDoors(line)) toDoors.push_back(std::move(line));
        for (LineFeature& line : linesAmong(all_, job))
            if (std::ranges::none_of(
                    toDoors, [&](const LineFeature& known) { return sharePicture(known, line); }) &&
                findDestinations(line))
                found.push_back(std::move(line));
        found.insert(found.end(), toDoors.begin(), toDoors.end());
    }

private:
    /// What may be lines. Stretches that share a picture are of one line.
    std::vector<LineFeature> linesAmong(const LineFeature& all, const Job& job) const {
        const LineTracer tracer = tracerOf(all);
        std::vector<LineFeature> lines;
        Grid<std::uint8_t> isReached(cells_.extent());
        forEachCell([&](Point start) {
            if (isReached.at(start) != 0 || tracer.openSidesAt(start) == 0) return;
            job.checkpoint();
            const std::vector<Point> stretch = stretchFrom(start, tracer, isReached);
            const std::optional<int> width = widthOf(stretch, tracer);
            if (!width) return;
            auto line = std::ranges::find_if(lines, [&](const LineFeature& known) {
                return std::ranges::any_of(
                    stretch, [&](Point cell) { return known.openSides[pictureAt(cell)] != 0; });
            });
            if (line == lines.end())
                line = lines.insert(
                    line, {all_.layer, *width, std::vector<std::uint8_t>(all_.openSides.size()),
                           all_.isBare});
            for (const Point cell : stretch)
                line->openSides[pictureAt(cell)] = all.openSides[pictureAt(cell)];
        });
        return lines;
    }

    /// A bend that mostly stands at a door faces an empty cell of its own layer. It is open on that
    /// side all the same, if a line ever runs into it there.
    LineFeature withFacingSidesOpen(const LineFeature& known) const {
        const LineTracer tracer = tracerOf(known);
        LineFeature opened = known;
        forEachCell([&](Point cell) {
            for (const Direction side : squareSides)
                if (const Point next = cell + stepTowards(side); tracer.isOpen(cell, side) &&
                                                                 tileAt(next) != TileId::None &&
                                                                 pictureAt(next) != 0)
                    opened.openSides[pictureAt(next)] |= 1U << index(opposite(side));
        });
        return opened;
    }

    template <typename Visit>
    void forEachCell(const Visit& visit) const {
        forEachPoint(cells_.extent(), [&](Point cell) {
            if (cells_.at(cell) != TileId::None) visit(cell);
        });
    }
    TileId tileAt(Point cell) const {
        return cells_.extent().contains(cell) ? cells_.at(cell) : TileId::None;
    }
    PictureId pictureAt(Point cell) const {
        return example_.data.stackOf(cells_.at(cell))[all_.layer];
    }
    LineTracer tracerOf(const LineFeature& line) const {
        return {example_, line, [this](Point cell) { return tileAt(cell); }};
    }

    static std::vector<Point> stretchFrom(Point start, const LineTracer& tracer,
                                          Grid<std::uint8_t>& isReached) {
        std::vector<Point> stretch = {start};
        isReached.at(start) = 1;
        for (std::size_t i = 0; i < stretch.size(); ++i)
            for (const Direction side : squareSides)
                if (const Point next = stretch[i] + stepTowards(side);
                    tracer.goesOn(stretch[i], side) && std::exchange(isReached.at(next), 1) == 0)
                    stretch.push_back(next);
        return stretch;
    }

    /// The width of most of the stretch, or nothing if it is not long and thin.
    static std::optional<int> widthOf(const std::vector<Point>& stretch, const LineTracer& tracer) {
        if (stretch.size() < shortestLine) return std::nullopt;
        std::vector<int> widths;
        for (const Point cell : stretch) {
            std::array runs = {1, 1};
            for (const Direction side : squareSides)
                for (Point at = cell; runs[axisOf(side)] <= widestLine && tracer.goesOn(at, side);
                     at = at + stepTowards(side))
                    ++runs[axisOf(side)];
            widths.push_back(std::ranges::min(runs));
        }
        std::ranges::sort(widths);
        const int width = widths[widths.size() * 2 / 3];
        return width <= widestLine && stretch.size() >= leastSlenderness * width * width
                   ? std::optional(width)
                   : std::nullopt;
    }

    /// Returns whether the line is one cell wide, and has few ends, each of which faces something
    /// in another layer that it never runs over. Those pictures are then its destinations.
    bool findDoors(LineFeature& line) const {
        line.endsAtDoors = true;
        line.isDestination.resize(line.openSides.size());
        const LineTracer tracer = tracerOf(line);
        std::vector<bool> isCrossed(line.openSides.size());
        std::size_t area = 0;
        forEachCell([&](Point cell) {
            if (tracer.openSidesAt(cell) == 0) return;
            ++area;
            if (tracer.isLooseEnd(cell)) line.ends.push_back(cell);
            example_.forEachPicture(cells_.at(cell), [&](std::size_t, PictureId picture) {
                isCrossed[picture] = true;
            });
        });
        const auto addDestination = [&](std::size_t layer, PictureId picture) {
            if (layer != line.layer && !isCrossed[picture]) line.isDestination[picture] = true;
        };
        for (const Point end : line.ends)
            for (const Direction side : squareSides)
                if (const TileId faced = tileAt(end + stepTowards(side));
                    faced != TileId::None && tracer.isOpen(end, side))
                    example_.forEachPicture(faced, addDestination);
        return line.width == 1 && !line.ends.empty() && line.ends.size() * 4 <= area &&
               std::ranges::none_of(line.ends, [&](Point end) { return tracer.isLooseEnd(end); });
    }

    /// A destination is a picture that the example has mostly near the line's ends. Returns whether
    /// the ends are few, and nearly every one has a destination.
    bool findDestinations(LineFeature& line) const {
        const LineTracer tracer = tracerOf(line);
        const Lattice lattice{cells_.extent(), {}};
        Grid<std::uint8_t> isNearEnd(cells_.extent());
        std::size_t area = 0;
        forEachCell([&](Point cell) {
            area += int(tracer.openSidesAt(cell) != 0);
            for (const Direction side : squareSides)
                line.isThrough =
                    line.isThrough ||
                    (tracer.isOpen(cell, side) && tileAt(cell + stepTowards(side)) == TileId::None);
            if (!tracer.isEnd(cell)) return;
            line.ends.push_back(cell);
            Box::around(lattice, cell, destinationReach).forEachCell(lattice, [&](Cell at) {
                isNearEnd[at] = 1;
            });
        });
        line.isThrough = line.isThrough && line.ends.empty();
        if (line.ends.size() * 10 > area) return false;
        std::vector<int> balance(line.openSides.size());
        forEachCell([&](Point cell) {
            example_.forEachPicture(cells_.at(cell), [&](std::size_t, PictureId picture) {
                balance[picture] += isNearEnd.at(cell) != 0 ? 2 : -1;
            });
        });
        for (std::size_t picture = 0; picture < balance.size(); ++picture)
            line.isDestination.push_back(balance[picture] > 0 && line.openSides[picture] == 0);
        const std::size_t loose =
            std::erase_if(line.ends, [&](Point end) { return !tracer.isNearDestination(end); });
        return loose * 4 <= line.ends.size();
    }

    const Example& example_;
    const Grid<TileId>& cells_;
    LineFeature all_;  // with the open sides of every picture in the layer
};

}  // namespace

std::vector<LineFeature> findLineFeatures(const Example& example, const Job& job) {
    std::vector<LineFeature> lines;
    if (example.data.pictures.empty()) return lines;
    for (std::size_t layer = 0; layer < example.data.layers.size(); ++layer)
        if (example.data.layers[layer] == LayerRole::Art)
            LineFinder(example, layer).addTo(lines, job);
    return lines;
}

}  // namespace tilewave
