// The cheapest way to choose some of a grid's cells, where each cell has a gain and each chosen
// cell pays for every neighbour that is left out. It is a minimum cut, found by growing two search
// trees as Boykov and Kolmogorov describe (2004).
#pragma once

#include <vector>

#include "core/engine/grid/lattice.h"

namespace tilewave {

class MinCut {
public:
    /// Starts with no gains and no costs. The outermost cells must be left that way.
    void reset(Extent extent);

    void addGain(Cell cell, int gain) { nodes_[cell].excess += gain; }

    /// Sets what is paid if the cell is chosen and its neighbour is not. It is at least 0.
    void setCost(Cell cell, Direction side, int cost) { nodes_[cell].room[index(side)] = cost; }

    void solve();

    /// Of the cheapest choices, this is the smallest.
    bool isChosen(Cell cell) const { return nodes_[cell].tree == Tree::Source; }

private:
    enum class Tree : std::uint8_t { None, Source, Sink };

    // Besides the four directions, a node's parent may be one of these.
    static constexpr std::uint8_t terminal = 4;
    static constexpr std::uint8_t orphaned = 5;

    struct Node {
        std::array<int, 4> room{};  // what can still flow to each neighbour
        int excess = 0;  // what can still come from the source, or if negative, go to the sink
        Tree tree = Tree::None;
        std::uint8_t parent = orphaned;
        bool isActive = false;
    };

    Cell beside(Cell cell, std::size_t side) const { return cell + strides_[side]; }

    /// What can flow along an edge of that tree between a parent and its child on that side.
    int& roomToChild(Tree tree, Cell parent, std::size_t side) {
        return tree == Tree::Source ? nodes_[parent].room[side]
                                    : nodes_[beside(parent, side)].room[side ^ 1U];
    }

    void activate(Cell cell);
    bool grow(Cell cell);
    void augment(Cell from, std::size_t side);
    int narrowestToRoot(Cell cell);
    void pushToRoot(Cell cell, int flow);
    void adopt(Cell orphan);
    bool isRooted(Cell cell) const;

    std::array<Cell, 4> strides_{};
    std::vector<Node> nodes_;
    std::vector<Cell> active_;
    std::vector<Cell> orphans_;
};

}  // namespace tilewave
