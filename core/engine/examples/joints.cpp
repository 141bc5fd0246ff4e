#include "core/engine/examples/joints.h"

#include <algorithm>
#include <climits>
#include <map>
#include <tuple>

namespace tilewave {
namespace {

constexpr PictureId several = ~PictureId(0);
constexpr int nearInSheet = 6;  // in columns plus rows

/// What the example shows on one side of a picture.
struct SideTally {
    int seen = 0;
    int bare = 0;             // how often the picture ended there
    PictureId neighbour = 0;  // the only one that it had in its layer, or `several`
};

class JointFinder {
public:
    JointFinder(const ExampleData& data, const Grid<TileId>& cells, const Job& job)
        : data_(data), cells_(cells), counts_(data.pictures.size()) {
        for (Cell cell = 0; cell < cells.values().size(); ++cell)
            if (cells[cell] != TileId::None) drawn_.push_back(cell);
        for (std::size_t layer = 0; layer < data.layers.size(); ++layer) {
            if (data.layers[layer] != LayerRole::Art) continue;
            const std::size_t covered =
                std::ranges::count_if(drawn_, [&](Cell cell) { return at(cell, layer) != 0; });
            const bool isGround = covered * 10 >= drawn_.size() * 9;
            (isGround ? groundLayers_ : upperLayers_).push_back(layer);
        }
        job.checkpoint();
        findPlainGround();
        tallySides(job);
    }

    Joints find(const Job& job) {
        std::vector<std::uint32_t> firstNode(cells_.values().size() + 1);
        for (Cell cell = 0; cell < cells_.values().size(); ++cell) {
            if (cells_[cell] != TileId::None) addNodes(cell);
            firstNode[cell + 1] = std::uint32_t(found_.nodes.size());
        }
        for (const Cell cell : drawn_) {
            job.checkpoint();
            for (std::uint32_t a = firstNode[cell]; a < firstNode[cell + 1]; ++a) {
                for (std::uint32_t b = a + 1; b < firstNode[cell + 1]; ++b) joinInCell(a, b);
                for (const Direction side : {Direction::East, Direction::South}) {
                    const Cell next = beside(cell, side);
                    for (std::uint32_t b = firstNode[next]; b < firstNode[next + 1]; ++b)
                        joinAcross(a, side, b);
                }
            }
        }
        joinCompanions(firstNode);
        return std::move(found_);
    }

private:
    Cell beside(Cell cell, Direction side) const { return cell + strideOf(side, cells_.width()); }
    bool isOutside(Cell cell) const { return cells_[cell] == TileId::None; }
    PictureId at(Cell cell, std::size_t layer) const {
        return isOutside(cell) ? 0 : data_.stackOf(cells_[cell])[layer];
    }
    unsigned solidSide(PictureId picture, Direction side) const {
        return data_.pictures[picture].solidSides[index(side)];
    }

    /// Plain ground covers areas: it stands beside itself both ways, and is not rare.
    void findPlainGround() {
        std::vector<std::array<int, 2>> repeats(counts_.size());
        for (const Cell cell : drawn_) {
            for (const std::size_t layer : upperLayers_) ++counts_[at(cell, layer)];
            for (const std::size_t layer : groundLayers_) {
                const PictureId picture = at(cell, layer);
                ++counts_[picture];
                for (const Direction side : {Direction::East, Direction::South})
                    repeats[picture][axisOf(side)] += int(at(beside(cell, side), layer) == picture);
            }
        }
        const int least = std::clamp(int(drawn_.size()) / 100, 2, 12);
        for (const auto& [across, down] : repeats)
            isPlain_.push_back(std::min(across, down) >= least);
        isPlain_[0] = true;

        // A picture that has plain ground on every side is a variant of it, such as a flower.
        std::vector<unsigned> plainSides(counts_.size());
        for (const Cell cell : drawn_)
            for (const std::size_t layer : groundLayers_)
                for (const Direction side : squareSides)
                    if (!isOutside(beside(cell, side)) && isPlain_[at(beside(cell, side), layer)])
                        plainSides[at(cell, layer)] |= 1U << index(side);
        for (std::size_t picture = 0; picture < counts_.size(); ++picture)
            if (plainSides[picture] == 0xF) isPlain_[picture] = true;
    }

    void tallySides(const Job& job) {
        for (auto& tallies : tallies_) tallies.resize(counts_.size());
        for (const Cell cell : drawn_) {
            job.checkpoint();
            for (const Direction side : squareSides)
                if (!isOutside(beside(cell, side))) tallySide(cell, side);
            for (const std::size_t lower : upperLayers_)
                for (std::size_t i = 0; at(cell, lower) != 0 && i < upperLayers_.size(); ++i)
                    if (upperLayers_[i] > lower && at(cell, upperLayers_[i]) != 0)
                        ++together_[{at(cell, lower), at(cell, upperLayers_[i])}];
        }
    }

    void tallySide(Cell cell, Direction side) {
        const Cell next = beside(cell, side);
        const auto note = [&](bool isGround, std::size_t layer, bool isBare) {
            SideTally& tally = tallies_[int(isGround)][at(cell, layer)][index(side)];
            tally.neighbour =
                tally.seen == 0 || tally.neighbour == at(next, layer) ? at(next, layer) : several;
            ++tally.seen;
            tally.bare += int(isBare);
        };
        for (const std::size_t layer : groundLayers_) note(true, layer, isPlain_[at(next, layer)]);
        unsigned facing = 0;
        for (const std::size_t layer : upperLayers_)
            facing |= solidSide(at(next, layer), opposite(side));
        for (const std::size_t layer : upperLayers_)
            note(false, layer, (solidSide(at(cell, layer), side) & facing) == 0);
    }

    const SideTally& tallyOf(const Joints::Node& node, Direction side) const {
        return tallies_[int(node.isGround)][node.picture][index(side)];
    }

    /// Whether the picture needs something to carry it on at that side.
    bool runsOn(const Joints::Node& node, Direction side) const {
        const SideTally& tally = tallyOf(node, side);
        if (node.isGround) return tally.bare == 0;
        return solidSide(node.picture, side) != 0 && tally.bare * 4 < std::max(1, tally.seen);
    }

    void addNodes(Cell cell) {
        const auto add = [&](std::size_t layer, bool isGround) {
            Joints::Node node{cell, at(cell, layer), 0, isGround};
            if (isGround ? isPlain_[node.picture] : node.picture == 0) return;
            for (const Direction side : squareSides)
                if (isOutside(beside(cell, side)) && runsOn(node, side))
                    node.cutSides |= 1U << index(side);
            found_.nodes.push_back(node);
            layerOfNode_.push_back(layer);
        };
        for (const std::size_t layer : groundLayers_) add(layer, true);
        for (const std::size_t layer : upperLayers_) add(layer, false);
    }

    /// Joins two pictures of which one is nearly always seen with the other, as a door on a wall.
    void joinInCell(std::uint32_t a, std::uint32_t b) {
        const Joints::Node& lower = found_.nodes[a];
        const Joints::Node& upper = found_.nodes[b];
        if (lower.isGround || upper.isGround) return;
        const int both = together_[{lower.picture, upper.picture}];
        const auto [rarer, commoner] = std::minmax(counts_[lower.picture], counts_[upper.picture]);
        if (both * 10 < rarer * 9) return;
        const bool isMutual = both > 1 && both * 10 >= commoner * 9;
        found_.joints.push_back(
            {a, b, isMutual ? Joints::Strength::Inseparable : Joints::Strength::Touching});
    }

    /// Joins pictures of different layers that are nearly always one or two cells apart.
    void joinCompanions(const std::vector<std::uint32_t>& firstNode) {
        constexpr int leastTimes = 8;
        const auto isCandidate = [&](std::uint32_t node) {
            return !found_.nodes[node].isGround &&
                   counts_[found_.nodes[node].picture] >= leastTimes;
        };
        std::map<std::tuple<PictureId, PictureId, Cell>, std::vector<Joints::Joint>> pairs;
        for (std::uint32_t a = 0; a < found_.nodes.size(); ++a) {
            const Joints::Node& first = found_.nodes[a];
            for (const Direction side : {Direction::East, Direction::South}) {
                if (!isCandidate(a) || isOutside(beside(first.cell, side))) continue;
                for (const Cell other :
                     {beside(first.cell, side), beside(beside(first.cell, side), side)})
                    for (std::uint32_t b = firstNode[other]; b < firstNode[other + 1]; ++b)
                        if (isCandidate(b) && layerOfNode_[a] != layerOfNode_[b])
                            pairs[{first.picture, found_.nodes[b].picture, other - first.cell}]
                                .push_back({a, b, Joints::Strength::Inseparable});
            }
        }
        for (const auto& [pair, joints] : pairs) {
            const auto [rarer, commoner] =
                std::minmax(counts_[std::get<0>(pair)], counts_[std::get<1>(pair)]);
            if (int(joints.size()) * 10 >= rarer * 9 && commoner <= 4 * rarer)
                found_.joints.insert(found_.joints.end(), joints.begin(), joints.end());
        }
    }

    bool meet(const Joints::Node& a, Direction side, const Joints::Node& b) const {
        return runsOn(a, side) && runsOn(b, opposite(side)) &&
               (a.isGround ||
                (solidSide(a.picture, side) & solidSide(b.picture, opposite(side))) != 0);
    }

    bool goesOnInItsLayer(std::uint32_t number, Direction side) const {
        const Joints::Node& node = found_.nodes[number];
        const Cell next = beside(node.cell, side);
        return meet(node, side, {next, at(next, layerOfNode_[number]), 0, false});
    }

    void joinAcross(std::uint32_t a, Direction side, std::uint32_t b) {
        const Joints::Node& first = found_.nodes[a];
        const Joints::Node& second = found_.nodes[b];
        const PictureFacts& own = data_.pictures[first.picture];
        const PictureFacts& other = data_.pictures[second.picture];
        const Point apart = other.inSheet - own.inSheet;
        const int steps =
            own.sheet == other.sheet ? std::abs(apart.x) + std::abs(apart.y) : INT_MAX;
        const bool isAsInSheet = steps == 1 && apart == stepTowards(side);
        const bool isOneLayer = layerOfNode_[a] == layerOfNode_[b];
        using enum Joints::Strength;

        // The top of a roof is often in a higher layer than the house, so that it hides who walks
        // behind.
        if (!isOneLayer && (first.isGround || second.isGround)) {
            if (steps <= nearInSheet &&
                (solidSide(first.picture, side) & solidSide(second.picture, opposite(side))) ==
                    0xFF &&
                !(first.isGround ? goesOnInItsLayer(b, opposite(side)) : goesOnInItsLayer(a, side)))
                found_.joints.push_back({a, b, isAsInSheet ? Inseparable : NearInSheet});
            return;
        }
        if (!isOneLayer && goesOnInItsLayer(a, side) && goesOnInItsLayer(b, opposite(side))) return;
        const bool isOnlyPair = isOneLayer && tallyOf(first, side).neighbour == second.picture &&
                                tallyOf(second, opposite(side)).neighbour == first.picture;
        // A sprite may have a gap at a tile's edge, and is still drawn in one piece in its sheet.
        if (!meet(first, side, second) && !(isOnlyPair && isAsInSheet)) return;
        const bool isSure = steps == 1 || (isOnlyPair && counts_[first.picture] > 1);
        const Joints::Strength loose =
            steps < INT_MAX || (solidSide(first.picture, side) &
                                solidSide(second.picture, opposite(side))) == 0xFF
                ? Firm
                : Touching;
        found_.joints.push_back(
            {a, b, isSure ? Inseparable : (steps <= nearInSheet ? NearInSheet : loose)});
    }

    const ExampleData& data_;
    const Grid<TileId>& cells_;
    std::vector<Cell> drawn_;
    std::vector<std::size_t> groundLayers_;
    std::vector<std::size_t> upperLayers_;

    // By picture.
    std::vector<int> counts_;
    std::vector<bool> isPlain_;
    std::array<std::vector<std::array<SideTally, 4>>, 2> tallies_;  // above, and in, the ground

    std::map<std::pair<PictureId, PictureId>, int> together_;  // in one cell, the lower first
    std::vector<std::size_t> layerOfNode_;
    Joints found_;
};

}  // namespace

Joints findJoints(const ExampleData& data, const Grid<TileId>& cells, const Job& job) {
    return data.pictures.empty() ? Joints() : JointFinder(data, cells, job).find(job);
}

}  // namespace tilewave
