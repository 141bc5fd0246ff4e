#include "core/sources/kit/kit.h"

#include "core/files/input_error.h"
#include "core/files/input_file.h"
#include "core/sources/kit/boundary_modules.h"
#include "core/sources/kit/socket_proposal.h"
#include "core/sources/kit/socket_text.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

using TilesByVariant = std::array<TileId, orientationCount>;

/// One tile for each allowed variant of each used module. Variants with equal shapes and sockets
/// share a tile.
struct KitTiles {
    std::vector<Tile> tiles;
    std::vector<Sockets> sockets;
    std::vector<double> weights;
    std::map<std::string, TilesByVariant> byVariant;

    void add(const std::string& name, const Module& module, bool turns, Poses symmetries) {
        const std::size_t first = tiles.size();
        TilesByVariant& own = byVariant[name];
        own.fill(TileId::None);
        for (int variant = 0; variant < orientationCount; ++variant) {
            const Sockets turned = oriented(module.sockets, variant);
            for (std::size_t i = first; i < tiles.size(); ++i)
                if ((oriented(symmetries, tiles[i].variant) >> variant & 1) != 0 &&
                    sockets[i] == turned)
                    own[variant] = tileAt(i);
            if (own[variant] != TileId::None || (turnsOf(variant) != 0 && !turns) ||
                (isMirrored(variant) && !module.mirrors))
                continue;
            own[variant] = tileAt(tiles.size());
            tiles.push_back({name, variant});
            sockets.push_back(turned);
        }
        weights.resize(tiles.size(), module.weight / double(tiles.size() - first));
    }

    TileId find(const Tile& tile, int then = 0) const {
        const auto own = byVariant.find(tile.name);
        return own == byVariant.end() ? TileId::None : own->second[compose(tile.variant, then)];
    }
};

KitTiles tilesOfModules(const Kit& kit, const SourceRequest& request, const Job& job) {
    const KitRecipe recipe = request.kit.value_or(KitRecipe());
    const SocketReader reader(kit);
    KitTiles used;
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
        used.add(shape.name, module, note.turns, symmetriesOf(shape, kit.set->cell));
        requireRoomForTiles({request.location}, used.tiles.size(), 1);
    }
    if (used.tiles.empty())
        throw InputError({request.location}, Text::tr("No module is used."),
                         Text::tr("Use at least one."));
    return used;
}

void allowExample(RuleSetBuilder& builder, const NamedMap& example, const Kit& kit,
                  const KitTiles& used, TileId empty) {
    const Lattice lattice{example.cells.extent(), {}};
    const auto tileIn = [&](Point cell) {
        const TileId own = example.cells.at(cell);
        if (own == TileId::None) return cell.z > 0 ? empty : own;
        return used.find(example.tiles[index(own)]);
    };
    forEachPoint(lattice.extent, [&](Point cell) {
        for (const Direction side : {Direction::East, Direction::South, Direction::Up})
            if (const auto next = lattice.neighbour(cell, side);
                next && tileIn(cell) != TileId::None && tileIn(*next) != TileId::None)
                kit.forEachWay(
                    tileIn(cell), side, tileIn(*next),
                    [&](StateId a, Direction facing, StateId b) { builder.allow(a, facing, b); });
    });
}

}  // namespace

Source compileKit(Kit kit, const SourceRequest& request, const Job& job) {
    const KitRecipe recipe = request.kit.value_or(KitRecipe());
    const KitTiles used = tilesOfModules(kit, request, job);
    for (const Tile& tile : used.tiles) {
        TilesByVariant& orientations = kit.orientations.emplace_back();
        for (int variant = 0; variant < orientationCount; ++variant)
            orientations[variant] = used.find(tile, variant);
    }
    std::vector<Tile> all;
    for (const Shape& shape : kit.set->shapes) all.push_back({shape.name});
    kit.art = std::make_shared<Art3d>(kit.set, all);
    const auto art = std::make_shared<const Art3d>(kit.set, used.tiles);

    RuleSetBuilder bySockets(used.weights, CellShape::Square, true);
    if (recipe.matchesSockets) allowFitting(bySockets, used.sockets, kit.special);
    RuleSetBuilder byExample(used.weights, CellShape::Square, true);
    RuleSetBuilder both = bySockets;
    for (RuleSetBuilder* builder : {&byExample, &both})
        allowExample(*builder, recipe.example, kit, used, art->emptyTile());

    Source source = source3d({used.tiles, both.build()}, art);
    source.origins = {{Origin::KitSockets, bySockets.build()},
                      {Origin::Examples, byExample.build()}};
    for (const Sockets& sockets : used.sockets) {
        SideLabels& labels = source.labels.emplace_back();
        for (const Direction side : cubeSides)
            labels[index(side)] = textOf(sockets[index(side)], side);
    }
    source.kit = std::make_shared<const Kit>(std::move(kit));
    return source;
}

}  // namespace tilewave
