#include "core/engine/blocks/block_layers.h"

#include "core/engine/random/random.h"

namespace tilewave {

namespace {

/// A block's cells along one axis.
struct Span {
    int first;
    int end;
    int number;
};

/// Whether the layer's blocks lie over the lines that cross that axis, and not between them.
bool liesOverLines(std::size_t layer, std::size_t axis) {
    return (layer >> axis & 1U) != 0;
}

Span spanOver(int line, int period, int number) {
    return {line - period / 4, line + period / 4 + 1, number};
}

std::vector<Span> spansOfMap(int length, bool wraps, int period, bool isOverLines) {
    const int count = std::max(wraps ? 2 : 1, (length + period / 2) / period);
    const auto line = [&](int number) { return number * length / count; };
    std::vector<Span> spans;
    for (int i = 0; i < count; ++i) {
        const bool hasLine = wraps || i > 0;
        if (!isOverLines)
            spans.push_back({line(i) + int(hasLine), line(i + 1), i});
        else if (hasLine)
            spans.push_back(spanOver(line(i), length / count, i));
    }
    return spans;
}

/// Those that have any of the cells from `first` up to `end`.
std::vector<Span> spansOfWorld(int first, int end, int period, bool isOverLines) {
    std::vector<Span> spans;
    for (int i = first / period - 1; i <= end / period + 1; ++i) {
        const Span span = isOverLines ? spanOver(i * period, period, i)
                                      : Span{i * period + 1, (i + 1) * period, i};
        if (span.first < end && span.end > first) spans.push_back(span);
    }
    return spans;
}

std::vector<Block> blocksWhereSpansCross(const std::array<std::vector<Span>, 2>& spans, int depth,
                                         std::size_t layer) {
    std::vector<Block> blocks;
    for (const Span& y : spans[1])
        for (const Span& x : spans[0])
            blocks.push_back({{{x.first, y.first}, {x.end - x.first, y.end - y.first, depth}},
                              hashOf(layer, x.number, y.number)});
    return blocks;
}

}  // namespace

BlockLayers blocksOver(const Lattice& lattice) {
    BlockLayers layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        std::array<std::vector<Span>, 2> spans;
        for (std::size_t axis = 0; axis < 2; ++axis)
            spans[axis] = spansOfMap(lattice.extent[axis], lattice.wrap[axis],
                                     blockPeriodFor(lattice.extent), liesOverLines(layer, axis));
        layers[layer] = blocksWhereSpansCross(spans, lattice.extent.depth, layer);
    }
    return layers;
}

WorldBlocks::WorldBlocks(const Box& window, int rim) {
    Point first = window.origin;
    Point end = first + Point{window.extent.width, window.extent.height};
    // What the later layers read is what the earlier ones have to cover.
    for (std::size_t layer = layers.size(); layer-- > 0;) {
        std::array<std::vector<Span>, 2> spans;
        for (std::size_t axis = 0; axis < 2; ++axis)
            spans[axis] = spansOfWorld(first[axis], end[axis], blockPeriodFor(window.extent),
                                       liesOverLines(layer, axis));
        layers[layer] = blocksWhereSpansCross(spans, window.extent.depth, layer);
        for (std::size_t axis = 0; axis < 2 && !layers[layer].empty(); ++axis) {
            first[axis] = std::min(first[axis], spans[axis].front().first - rim);
            end[axis] = std::max(end[axis], spans[axis].back().end + rim);
        }
    }
    first = first - Point{std::abs(first.x % 2), std::abs(first.y % 2)};
    canvas = {first, {end.x - first.x, end.y - first.y, window.extent.depth}};
    for (std::vector<Block>& layer : layers)
        for (Block& block : layer) block.cells.origin = block.cells.origin - first;
}

}  // namespace tilewave
