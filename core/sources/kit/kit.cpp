#include "core/sources/kit/kit.h"

#include "core/files/input_error.h"
#include "core/files/input_file.h"
#include "core/sources/kit/boundary_modules.h"
#include "core/sources/kit/face_likeness.h"
#include "core/sources/kit/socket_proposal.h"
#include "core/sources/kit/socket_text.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

using TilesByVariant = std::array<TileId, mostOrientations>;

/// One tile for each allowed variant of each used module. Variants with equal shapes and sockets
/// share a tile.
struct KitTiles {
    CellShape shape;
    std::vector<Tile> tiles{};
    std::vector<Sockets> sockets{};
    std::vector<double> weights{};
    std::vector<const Module*> modules{};
    std::map<std::string, TilesByVariant> byVariant{};

    void add(const std::string& name, const Module& module, bool turns, Poses symmetries) {
        const std::size_t first = tiles.size();
        TilesByVariant& own = byVariant[name];
        own.fill(TileId::None);
        for (int variant = 0; variant < orientationCountOf(shape); ++variant) {
            const Sockets turned = oriented(module.sockets, variant, shape);
            for (std::size_t i = first; i < tiles.size(); ++i)
                if ((oriented(symmetries, tiles[i].variant, shape) >> variant & 1) != 0 &&
                    sockets[i] == turned)
                    own[variant] = tileAt(i);
            if (own[variant] != TileId::None || (turnsOf(variant, shape) != 0 && !turns) ||
                (isMirrored(variant, shape) && !module.mirrors))
                continue;
            own[variant] = tileAt(tiles.size());
            tiles.push_back({name, variant});
            sockets.push_back(turned);
        }
        weights.resize(tiles.size(), module.weight / double(tiles.size() - first));
    }

    TileId find(const Tile& tile, int then = 0) const {
        const auto own = byVariant.find(tile.name);
        return own == byVariant.end() ? TileId::None
                                      : own->second[compose(tile.variant, then, shape)];
    }
};

KitTiles tilesOfModules(const Kit& kit, const SourceRequest& request, const Job& job) {
    const KitRecipe recipe = request.kit.value_or(KitRecipe());
    const SocketReader reader(kit);
    KitTiles used{kit.set->shape};
    for (std::size_t i = 0; i < kit.modules.size(); ++i) {
        job.checkpoint();
        const Shape& shape = kit.set->shapes[i];
        const ModuleNote note = recipe.noteOn(shape.name);
        if (!note.isUsed) continue;
        Module module{kit.modules[i].sockets, note.weight.value_or(kit.modules[i].weight),
                      note.mirrors.value_or(kit.modules[i].mirrors)};
        for (std::size_t side = 0; side < note.sockets.size(); ++side)
            if (!note.sockets[side].isEmpty())
                module.sockets[side] = reader.read(note.sockets[side]);
        used.add(shape.name, module, note.turns, symmetriesOf(shape, *kit.set));
        used.modules.resize(used.tiles.size(), &kit.modules[i]);
        requireRoomForTiles({request.location}, used.tiles.size(), 1);
    }
    if (used.tiles.empty())
        throw InputError({request.location}, Text::tr("No module is used."),
                         Text::tr("Use at least one."));
    return used;
}

void allowExample(RuleSetBuilder& builder, const NamedMap& example, const Kit& kit,
                  const KitTiles& used, TileId empty) {
    const Lattice lattice{example.cells.extent(), {}, gridOf(used.shape)};
    const auto tileIn = [&](Point cell) {
        const TileId own = example.cells.at(cell);
        if (own == TileId::None) return cell.z > 0 ? empty : own;
        return used.find(example.tiles[index(own)]);
    };
    forEachPoint(lattice.extent, [&](Point cell) {
        for (const Direction side : kit.faces() | std::views::filter(isForward))
            if (const auto next = lattice.neighbour(cell, side);
                next && tileIn(cell) != TileId::None && tileIn(*next) != TileId::None)
                kit.forEachWay(
                    tileIn(cell), side, tileIn(*next),
                    [&](StateId a, Direction facing, StateId b) { builder.allow(a, facing, b); });
    });
}

/// The empty module may stand on the ground, and so may whatever may stand on itself.
void allowOnGround(RuleSetBuilder& builder, const KitTiles& used, const std::string& ground,
                   const Art3d& art) {
    for (std::size_t lower = 0; lower < used.tiles.size(); ++lower)
        for (std::size_t i = 0; i < used.tiles.size() && used.tiles[lower].name == ground; ++i)
            if (const Sockets& own = used.sockets[i];
                art.isEmpty(tileAt(i)) ||
                fits(own[index(Direction::Up)], Direction::Up, own[index(Direction::Down)]))
                builder.allow(stateAt(lower), Direction::Up, stateAt(i),
                              used.tiles[i].name != ground);
}

void seatBottoms(RuleSetBuilder& builder, const KitTiles& used, const std::string& ground,
                 const Art3d& art, const Job& job) {
    const RuleSet rules = builder.build();
    FaceLikeness likeness(art, job);
    for (std::size_t i = 0; i < used.tiles.size(); ++i) {
        if (used.tiles[i].name == ground ||
            countStates(rules.side(Direction::Down).allowed(stateAt(i))) > 0)
            continue;
        const auto hasAirAlike = [&](TileId lower) {
            return std::ranges::all_of(sidesOf(used.shape), [&](Direction side) {
                return (used.sockets[i][index(side)].name == airSocket) ==
                       (used.sockets[index(lower)][index(side)].name == airSocket);
            });
        };
        for (const TileId lower :
             likeness.likeliestPartners(tileAt(i), Direction::Down, hasAirAlike))
            builder.allow(stateAt(i), Direction::Down, stateAt(index(lower)));
    }
}

void describeTiles(Model& model, const KitTiles& used) {
    for (const Module* module : used.modules) {
        if (module->mass != Mass::Any) model.masses.push_back(module->mass);
        if (module->rung) model.rungs.push_back(*module->rung);
    }
    model.waterRungs = model.rungs.empty() ? 0 : 1;
}

}  // namespace

Source compileKit(Kit kit, const SourceRequest& request, const Job& job) {
    const KitRecipe recipe = request.kit.value_or(KitRecipe());
    const KitTiles used = tilesOfModules(kit, request, job);
    for (const Tile& tile : used.tiles) {
        TilesByVariant& orientations = kit.orientations.emplace_back();
        for (int variant = 0; variant < orientationCountOf(used.shape); ++variant)
            orientations[variant] = used.find(tile, variant);
    }
    std::vector<Tile> all;
    for (const Shape& shape : kit.set->shapes) all.push_back({shape.name});
    kit.art = std::make_shared<Art3d>(kit.set, all);
    const auto art = std::make_shared<const Art3d>(kit.set, used.tiles);

    RuleSetBuilder bySockets(used.weights, used.shape, true);
    if (recipe.matchesSockets) {
        allowFitting(bySockets, used.sockets, kit.special, used.shape);
        allowOnGround(bySockets, used, kit.ground, *art);
        if (kit.seatsBottoms) seatBottoms(bySockets, used, kit.ground, *art, job);
    }
    RuleSetBuilder byExample(used.weights, used.shape, true);
    RuleSetBuilder both = bySockets;
    for (RuleSetBuilder* builder : {&byExample, &both})
        allowExample(*builder, recipe.example, kit, used, art->emptyTile());

    Source source = source3d({used.tiles, both.build()}, art);
    describeTiles(source.model, used);
    if (recipe.proposesUse) source.model.air = art->emptyTile();
    if (used.find({kit.around}) != TileId::None)
        source.boundary[2] = QString::fromStdString(kit.around);
    source.origins = {{Origin::KitSockets, bySockets.build()},
                      {Origin::Examples, byExample.build()}};
    for (const Sockets& sockets : used.sockets) {
        SideLabels& labels = source.labels.emplace_back();
        for (const Direction side : kit.faces())
            labels[index(side)] = textOf(sockets[index(side)], side);
    }
    source.kit = std::make_shared<const Kit>(std::move(kit));
    return source;
}

}  // namespace tilewave
