#include "core/engine/patches/min_cut.h"

#include <algorithm>
#include <cstdlib>

namespace tilewave {

void MinCut::reset(Extent extent) {
    strides_ = {1, Cell(-1), Cell(extent.width), Cell(-extent.width)};
    nodes_.assign(extent.cellCount(), {});
}

void MinCut::solve() {
    active_.clear();
    for (Cell cell = 0; cell < nodes_.size(); ++cell) {
        Node& node = nodes_[cell];
        if (node.excess == 0) continue;
        node.tree = node.excess > 0 ? Tree::Source : Tree::Sink;
        node.parent = terminal;
        activate(cell);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows
    for (std::size_t next = 0; next < active_.size(); ++next) {
        const Cell cell = active_[next];
        nodes_[cell].isActive = false;
        while (nodes_[cell].tree != Tree::None && grow(cell)) {
            while (!orphans_.empty()) {
                const Cell orphan = orphans_.back();
                orphans_.pop_back();
                adopt(orphan);
            }
        }
    }
}

void MinCut::activate(Cell cell) {
    if (nodes_[cell].isActive) return;
    nodes_[cell].isActive = true;
    active_.push_back(cell);
}

/// Adds the cell's free neighbours to its tree. If it meets the other tree, it sends flow along
/// that path and returns true.
bool MinCut::grow(Cell cell) {
    const Tree tree = nodes_[cell].tree;
    for (std::size_t side = 0; side < 4; ++side) {
        if (roomToChild(tree, cell, side) == 0) continue;
        const Cell next = beside(cell, side);
        if (nodes_[next].tree == Tree::None) {
            nodes_[next].tree = tree;
            nodes_[next].parent = std::uint8_t(side ^ 1U);
            activate(next);
        } else if (nodes_[next].tree != tree) {
            tree == Tree::Source ? augment(cell, side) : augment(next, side ^ 1U);
            return true;
        }
    }
    return false;
}

void MinCut::augment(Cell from, std::size_t side) {
    const Cell to = beside(from, side);
    const int flow =
        std::min({nodes_[from].room[side], narrowestToRoot(from), narrowestToRoot(to)});
    nodes_[from].room[side] -= flow;
    nodes_[to].room[side ^ 1U] += flow;
    pushToRoot(from, flow);
    pushToRoot(to, flow);
}

int MinCut::narrowestToRoot(Cell cell) {
    const Tree tree = nodes_[cell].tree;
    int least = INT32_MAX;
    for (std::size_t up = 0; (up = nodes_[cell].parent) != terminal;) {
        cell = beside(cell, up);
        least = std::min(least, roomToChild(tree, cell, up ^ 1U));
    }
    return std::min(least, std::abs(nodes_[cell].excess));
}

void MinCut::pushToRoot(Cell cell, int flow) {
    const Tree tree = nodes_[cell].tree;
    const auto cutOff = [&](Cell child) {
        nodes_[child].parent = orphaned;
        orphans_.push_back(child);
    };
    for (std::size_t up = 0; (up = nodes_[cell].parent) != terminal; cell = beside(cell, up)) {
        roomToChild(tree, cell, up) += flow;
        auto& room = roomToChild(tree, beside(cell, up), up ^ 1U);
        room -= flow;
        if (room == 0) cutOff(cell);
    }
    nodes_[cell].excess += tree == Tree::Source ? -flow : flow;
    if (nodes_[cell].excess == 0) cutOff(cell);
}

bool MinCut::isRooted(Cell cell) const {
    while (nodes_[cell].parent < terminal) cell = beside(cell, nodes_[cell].parent);
    return nodes_[cell].parent == terminal;
}

/// Finds the orphan another parent in its tree, or else frees it and orphans its children.
void MinCut::adopt(Cell orphan) {
    const Tree tree = nodes_[orphan].tree;
    const auto couldFeed = [&](std::size_t side) {
        const Cell next = beside(orphan, side);
        return nodes_[next].tree == tree && roomToChild(tree, next, side ^ 1U) > 0;
    };
    for (std::size_t side = 0; side < 4; ++side)
        if (couldFeed(side) && isRooted(beside(orphan, side)))
            return void(nodes_[orphan].parent = std::uint8_t(side));
    for (std::size_t side = 0; side < 4; ++side) {
        const Cell next = beside(orphan, side);
        if (couldFeed(side)) activate(next);
        if (nodes_[next].tree != tree || nodes_[next].parent != (side ^ 1U)) continue;
        nodes_[next].parent = orphaned;
        orphans_.push_back(next);
    }
    nodes_[orphan].tree = Tree::None;
}

}  // namespace tilewave
