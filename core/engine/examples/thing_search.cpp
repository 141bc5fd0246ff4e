#include "core/engine/examples/thing_search.h"

#include <algorithm>
#include <climits>
#include <map>
#include <numeric>
#include <set>

#include "core/engine/examples/joints.h"
#include "core/engine/random/random.h"

namespace tilewave {
namespace {

struct Group {
    std::vector<std::uint32_t> nodes;  // in the order of their cells
    std::size_t joints = 0;
    std::size_t sureJoints = 0;  // those that are Inseparable
    double cutJoints = 0;        // weaker ones, which led out of it; the weakest count for little
};

/// The groups that joints of at least that strength make of the nodes that are not taken.
std::vector<Group> groupsOf(const Joints& joints, Joints::Strength least,
                            const std::vector<bool>& isTaken) {
    std::vector<std::uint32_t> parents(joints.nodes.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](std::uint32_t node) {
        while (parents[node] != node) node = parents[node] = parents[parents[node]];
        return node;
    };
    for (const Joints::Joint& joint : joints.joints)
        if (joint.strength >= least) parents[rootOf(joint.second)] = rootOf(joint.first);

    std::vector<Group> groups(parents.size());
    for (std::uint32_t node = 0; node < parents.size(); ++node)
        if (!isTaken[node]) groups[rootOf(node)].nodes.push_back(node);
    for (const Joints::Joint& joint : joints.joints) {
        for (const std::uint32_t end : {joint.first, joint.second}) {
            Group& group = groups[rootOf(end)];
            if (rootOf(joint.first) != rootOf(joint.second)) {
                group.cutJoints += joint.strength < Joints::Strength::NearInSheet ? 0.25 : 1;
                continue;
            }
            ++group.joints;
            group.sureJoints += int(joint.strength == Joints::Strength::Inseparable);
        }
    }
    std::erase_if(groups, [](const Group& group) { return group.nodes.size() < 2; });
    return groups;
}

/// The group as a thing with one copy, or nothing if it does not look like one.
std::optional<Thing> thingOf(const Group& group, const Joints& joints, Extent sheet) {
    Point low{INT_MAX, INT_MAX};
    Point high;
    std::set<Cell> cells;
    std::set<PictureId> pictures;
    for (const std::uint32_t number : group.nodes) {
        const Point cell = sheet.pointOf(joints.nodes[number].cell);
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
        if (std::max(high.x - low.x, high.y - low.y) >= largestThing) return std::nullopt;
        cells.insert(joints.nodes[number].cell);
        pictures.insert(joints.nodes[number].picture);
    }
    Thing thing{.size = {high.x - low.x + 1, high.y - low.y + 1}, .pieces = {}, .copies = {low}};
    const bool isCompact = cells.size() * 5 >= thing.size.cellCount() * 2;
    const bool isVaried = pictures.size() * pictures.size() >= 2 * cells.size();
    const bool standsAlone = group.cutJoints * 4 <= double(cells.size());
    // In the ground, where nothing is transparent, only its shape and its sheet tell a house from a
    // pond.
    const bool isInGround = std::ranges::any_of(
        group.nodes, [&](std::uint32_t number) { return joints.nodes[number].isGround; });
    const bool isBuilt =
        cells.size() * 4 >= thing.size.cellCount() * 3 && group.sureJoints * 10 >= group.joints * 3;

    if (cells.size() < 2 || !isCompact || !isVaried || !standsAlone || (isInGround && !isBuilt))
        return std::nullopt;

    for (const std::uint32_t number : group.nodes) {
        const Joints::Node& node = joints.nodes[number];
        thing.pieces.push_back({sheet.pointOf(node.cell) - low, node.picture});
        thing.cutSides |= node.cutSides;
    }
    return thing;
}

/// Hashes the pieces in any order, so that a tree is the same thing in whichever layer it is.
template <typename Name>
std::uint64_t fingerprintOf(const Thing& thing, const Name& nameOf) {
    std::uint64_t sum = scramble(thing.cutSides);
    for (const Thing::Piece& piece : thing.pieces)
        sum += hashOf(nameOf(piece.picture), piece.offset.x, piece.offset.y);
    return sum;
}

ThingKey keyOf(const Thing& thing, const ExampleData& data) {
    const auto placeInSheet = [&](PictureId picture) {
        const PictureFacts& facts = data.pictures[picture];
        return hashOf(facts.sheet, facts.inSheet.x, facts.inSheet.y);
    };
    return ThingKey(fingerprintOf(thing, placeInSheet) >> 33U);
}

std::set<PictureId> picturesOf(const Thing& thing) {
    std::set<PictureId> pictures;
    for (const Thing::Piece& piece : thing.pieces) pictures.insert(piece.picture);
    return pictures;
}

void linkCutThings(std::vector<Thing>& things) {
    std::vector<std::set<PictureId>> pictures(things.size());
    std::ranges::transform(things, pictures.begin(), picturesOf);
    for (std::size_t i = 0; i < things.size(); ++i) {
        things[i].whole = i;
        for (std::size_t larger = 0; things[i].cutSides != 0 && larger < i; ++larger)
            if (things[larger].cutSides == 0 &&
                std::ranges::includes(pictures[larger], pictures[i]))
                things[i].whole = larger;
    }
}

}  // namespace

std::vector<Thing> findThings(const ExampleData& data, const Grid<TileId>& cells, const Job& job) {
    const Joints joints = findJoints(data, cells, job);
    std::vector<bool> isTaken(joints.nodes.size());
    std::vector<Thing> things;
    std::map<std::uint64_t, std::size_t> known;
    using enum Joints::Strength;
    for (const Joints::Strength least : {Touching, Firm, NearInSheet, Inseparable}) {
        for (const Group& group : groupsOf(joints, least, isTaken)) {
            job.checkpoint();
            std::optional<Thing> thing = thingOf(group, joints, cells.extent());
            if (!thing) continue;
            for (const std::uint32_t node : group.nodes) isTaken[node] = true;
            thing->key = keyOf(*thing, data);
            const auto [entry, isNew] =
                known.try_emplace(fingerprintOf(*thing, std::identity()), things.size());
            if (isNew)
                things.push_back(std::move(*thing));
            else
                things[entry->second].copies.push_back(thing->copies.front());
        }
    }
    std::ranges::stable_sort(things, std::greater(),
                             [](const Thing& thing) { return thing.pieces.size(); });
    linkCutThings(things);
    return things;
}

}  // namespace tilewave
