#include "core/sources/kit/kit_proposal.h"

#include <cfloat>
#include <numbers>

#include "core/formats/models/ray.h"
#include "core/sources/kit/socket_text.h"

namespace tilewave {
namespace {

using SocketNames = std::vector<std::string>;

/// A kit's landscape. A coast has two rungs, so that one that strays inland curves back to the
/// water.
enum KitRung : std::uint8_t { Water, Cape, Bay, Land };

/// The names of a module's side sockets, clockwise.
SocketNames sideNamesOf(const Module& module, CellShape shape) {
    SocketNames names;
    for (const Direction side : clockwiseSidesOf(shape))
        names.push_back(module.sockets[index(side)].name);
    return names;
}

bool isUniform(const SocketNames& names) {
    return std::ranges::count(names, names.front()) == std::ssize(names) &&
           names.front() != airSocket;
}

/// Whether all of its sides have one socket that no other module has.
bool keepsToItself(const Kit& kit, const Module& module) {
    const SocketNames names = sideNamesOf(module, kit.set->shape);
    return isUniform(names) &&
           std::ranges::count_if(kit.modules, [&](const Module& other) {
               return std::ranges::count(sideNamesOf(other, kit.set->shape), names.front()) > 0;
           }) == 1;
}

bool hasFloor(const Mesh& mesh, const CellSpace& space) {
    const std::vector<QVector3D> corners = space.faceOf({}, Direction::Down);
    const float sky = boundsOf(mesh).high.y() + 1;
    return std::ranges::all_of(corners, [&](QVector3D corner) {
        const QVector3D place = (corner - space.positionOf({})) * 0.8F;
        return firstHit(mesh, {{place.x(), sky, place.z()}, {0, -1, 0}}).has_value();
    });
}

float heightOf(const Shape& shape) {
    return boundsOf(shape.mesh).high.y();
}

/// The side socket that most faces have.
std::string commonestSocketOf(const Kit& kit) {
    std::map<std::string, int> counts;
    for (const Module& module : kit.modules)
        for (const std::string& name : sideNamesOf(module, kit.set->shape))
            counts[name] += int(name != airSocket);
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

/// The weight that the modules share whose sides differ from the ground in this way.
double weightOfKind(const SocketNames& names, const std::string& ground) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < names.size(); ++i)
        if (names[i] != ground) open.push_back(i);
    // Where a road crosses a river, each line starts the other.
    if (names.size() == 6 && open.size() == 4 && std::set(names.begin(), names.end()).size() == 3)
        return 0.25;
    // By how many sides differ. Hexagons make landscapes, and squares towns with closer streets.
    constexpr std::array ofSquares = {2.5, 0.01, 0.0, 0.3, 0.04};
    constexpr std::array ofHexagons = {3.5, 0.15, 0.0, 0.1, 0.01, 0.001, 0.001};
    if (open.size() != 2)
        return names.size() == 4 ? ofSquares[open.size()] : ofHexagons[open.size()];
    const std::size_t apart = std::min(open[1] - open[0], names.size() + open[0] - open[1]);
    if (2 * apart == names.size()) return names.size() == 4 ? 1.6 : 1.3;
    if (names.size() == 4) return 0.3;
    return apart == 1 ? 0.03 : 0.55;
}

/// Water is a module that has one other socket all round, and lies lower than the ground.
void proposeWater(Kit& kit, const std::string& ground, float groundHeight) {
    std::string water;
    for (std::size_t i = 0; i < kit.modules.size(); ++i)
        if (const SocketNames names = sideNamesOf(kit.modules[i], kit.set->shape);
            isUniform(names) && names.front() != ground &&
            heightOf(kit.set->shapes[i]) < groundHeight - kit.set->cell.width() / 20)
            water = names.front();
    if (water.empty()) return;
    std::set<std::string> shores;
    for (const Module& module : kit.modules)
        if (const SocketNames names = sideNamesOf(module, kit.set->shape);
            std::ranges::count(names, water) > 0)
            shores.insert(names.begin(), names.end());
    shores.erase(ground);
    for (Module& module : kit.modules) {
        const SocketNames names = sideNamesOf(module, kit.set->shape);
        const auto wet = std::ranges::count(names, water);
        if (wet == std::ssize(names))
            std::tie(module.rung, module.weight) = std::pair(Water, 4);
        else if (std::ranges::find_first_of(names, shores) != names.end())
            std::tie(module.rung, module.weight) =
                std::pair(wet + 1 >= std::ssize(names) / 2 ? Cape : Bay, wet > 0 ? 0.1 : 0.03);
        else
            module.rung = Land;
    }
}

/// A module that is larger than a cell would cut into its neighbours. If many are, they are meant
/// to.
void leaveOutOversized(Kit& kit) {
    const auto isOversized = [&](const Shape& shape) {
        const QVector3D size = boundsOf(shape.mesh).size();
        return std::min(size.x(), size.z()) > 1.15 * kit.set->cell.width();
    };
    const std::vector<Shape>& shapes = kit.set->shapes;
    if (4 * std::ranges::count_if(shapes, isOversized) > std::ssize(shapes)) return;
    for (std::size_t i = 0; i < shapes.size(); ++i)
        if (isOversized(shapes[i])) kit.modules[i].weight = 0;
}

/// A line that has no end piece, such as a river, can start only at the map's edge, so it is made
/// likelier to.
void favourEndlessLines(Kit& kit, const std::string& ground) {
    const auto lineOf = [&](const Module& module, std::ptrdiff_t ends) {
        SocketNames names = sideNamesOf(module, kit.set->shape);
        std::erase(names, ground);
        return std::ssize(names) == ends && names.front() == names.back() ? names.front() : "";
    };
    for (Module& module : kit.modules)
        if (const std::string line = lineOf(module, 2);
            !line.empty() && module.rung == Land &&
            std::ranges::none_of(kit.modules,
                                 [&](const Module& other) { return lineOf(other, 1) == line; }))
            module.weight *= 1.5;
}

/// Gives the sides of roads, rivers and walls a verge, which fits the ground and not another verge.
/// That leaves room between them.
void keepLinesApart(Kit& kit, const std::string& ground) {
    const Socket verge{"verge", 1};
    kit.special.emplace(verge.name, ground);
    for (Module& module : kit.modules)
        if (!isUniform(sideNamesOf(module, kit.set->shape)) && module.rung.value_or(Land) == Land)
            std::ranges::replace(module.sockets, Socket{ground}, verge);
}

}  // namespace

CellShape likelyShape(const std::vector<Bounds>& all) {
    const auto most = [&](int longer, int shorter) {
        return 2 * std::ranges::count_if(
                       all,
                       [=](const Bounds& bounds) {
                           const float ratio = bounds.size()[longer] / bounds.size()[shorter];
                           return std::abs(ratio - 2 * std::numbers::inv_sqrt3_v<float>) < 0.01F;
                       }) >=
               std::ssize(all);
    };
    if (most(2, 0)) return CellShape::PointyHexagon;
    return most(0, 2) ? CellShape::FlatHexagon : CellShape::Square;
}

bool stacks(const std::vector<Sockets>& sockets, const ShapeSet& set) {
    const auto nameOn = [](const Sockets& own, Direction face) { return own[index(face)].name; };
    return set.shape == CellShape::Square && std::ranges::any_of(sockets, [&](const Sockets& cap) {
               return nameOn(cap, Direction::Up) == airSocket &&
                      nameOn(cap, Direction::Down) != airSocket &&
                      std::ranges::any_of(sockets, [&](const Sockets& lower) {
                          return nameOn(lower, Direction::Up) == nameOn(cap, Direction::Down);
                      });
           });
}

std::vector<std::string> proposeBases(const ShapeSet& set) {
    const CellSpace space(set.cell, gridOf(set.shape), {});
    const Shape* floor = nullptr;
    float lowest = float(set.cell.width()) / 10;
    for (const Shape& shape : set.shapes)
        if (heightOf(shape) < lowest && hasFloor(shape.mesh, space))
            std::tie(floor, lowest) = std::pair(&shape, heightOf(shape));
    std::vector<std::string> bases;
    for (const Shape& shape : set.shapes)
        bases.push_back(floor == nullptr || shape.mesh.empty() || hasFloor(shape.mesh, space)
                            ? ""
                            : floor->name);
    return bases;
}

void proposeGround(Kit& kit) {
    const auto ground = std::ranges::find_if(kit.modules, [&](const Module& module) {
        return keepsToItself(kit, module) &&
               module.sockets[index(Direction::Down)].name != airSocket;
    });
    kit.seatsBottoms = true;
    if (ground == kit.modules.end()) return;
    kit.ground = kit.set->shapes[ground - kit.modules.begin()].name;
    // It lies under everything, out to the edge, where buildings are closed by the air round the
    // map.
    kit.special.emplace(ground->sockets[index(Direction::East)].name, airSocket);
    const auto empty = std::ranges::find_if(kit.set->shapes, &Mesh::empty, &Shape::mesh);
    kit.around = empty->name;
}

void proposeFlatUse(Kit& kit) {
    const CellShape shape = kit.set->shape;
    const std::string ground = commonestSocketOf(kit);
    const auto walled = std::ranges::find_if(
        kit.modules, [](const Module& module) { return !module.base.empty(); });
    const bool hasWalls = walled != kit.modules.end();
    // Walls are closed at the map's edge. Roads and rivers run out of it.
    if (hasWalls) {
        kit.around = walled->base;
        kit.special.emplace(ground, airSocket);  // for the empty floors above, if the map has any
    }

    // Modules whose sockets lie alike are one kind, and share its weight.
    std::map<std::pair<std::set<std::string>, double>, std::vector<std::size_t>> kinds;
    for (std::size_t i = 0; i < kit.modules.size(); ++i) {
        const SocketNames names = sideNamesOf(kit.modules[i], shape);
        kinds[{{names.begin(), names.end()}, weightOfKind(names, ground)}].push_back(i);
    }

    float groundHeight = FLT_MAX;
    for (const auto& [kind, members] : kinds) {
        const bool isPlain = kind.first == std::set{ground};
        for (const std::size_t i : members) {
            Module& module = kit.modules[i];

            // Of a line's forms, the one with the shortest name is the usual one: a wall, and not a
            // wall with a door.
            const double usualShare = isPlain ? 0 : 0.6;
            const std::size_t usual = std::ranges::min(
                members, {}, [&](std::size_t j) { return kit.set->shapes[j].name.size(); });
            module.weight = kind.second * ((1 - usualShare) / double(members.size()) +
                                           (i == usual ? usualShare : 0));
            // Among walls, a pillar is an ornament and the rooms are small.
            if (isPlain && hasWalls) module.weight *= module.base.empty() ? 0.5 : 0.015;
            if (isPlain) groundHeight = std::min(groundHeight, heightOf(kit.set->shapes[i]));
        }
    }
    proposeWater(kit, ground, groundHeight);
    leaveOutOversized(kit);

    favourEndlessLines(kit, ground);
    keepLinesApart(kit, ground);
}

}  // namespace tilewave
