#include "core/sources/tiled/wang_rules.h"

#include <set>

#include "core/files/input_file.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

qsizetype chosenWangSet(const SourceRequest& request, const Palette& palette,
                        QStringList& warnings) {
    const QStringList& names = palette.offeredWangSets;
    if (names.isEmpty())
        throw InputError(
            {request.location}, Text::tr("There is no Wang set here."),
            Text::tr("Add a terrain set to the tileset, or name a map to learn from."));
    const QString name = request.tiled.wangSet.value_or(names.front());
    // The names made for Godot's sets are long, so a set is also known by any of its terrains.
    for (qsizetype number = 0; const auto& entry : palette.scene.tilesets.entries())
        for (const WangSet& set : entry.set->wangSets())
            if (++number; !names.contains(name) &&
                          std::ranges::count(set.colours, name, &WangColour::name) > 0)
                return number - 1;
    if (!names.contains(name))
        throw InputError({request.location},
                         Text::tr("There is no Wang set called \"%1\".").arg(name),
                         Text::tr("Choose one of: %1.").arg(names.join(u", ")));
    if (!request.tiled.wangSet && names.size() > 1)
        warnings << Text::tr("%1: The Wang set \"%2\" is used. The others are: %3.")
                        .arg(Place{request.location}.text(), name, names.mid(1).join(u", "));
    return names.indexOf(name);
}

void narrowToWangSet(Palette& palette, qsizetype number) {
    const TilesetList all = std::exchange(palette.scene.tilesets, {});
    for (const auto& entry : all.entries()) {
        for (const WangSet& set : entry.set->wangSets()) {
            if (number-- != 0) continue;
            palette.scene.tilesets.include(entry.set);
            palette.wangSet = set;
        }
    }
    palette.scene.layers = {{"Terrain"}};
}

/// Whether some tile has no colour at a place that the set's kind counts.
bool showsBackground(const WangSet& set) {
    const unsigned places =
        set.kind == MaskKind::Blob ? 0xFF : (set.kind == MaskKind::Sides ? sideBits : cornerBits);
    for (const auto& [tile, id] : set.tiles)
        for (unsigned place = 0; place < id.size(); ++place)
            if (id[place] == 0 && (places >> place & 1U) != 0) return true;
    return false;
}

/// A tile's own probability, times that of the colour on each of its corners and sides.
double timesColours(double weight, const WangSet& set, const WangId& id) {
    for (const int colour : id) weight *= colour == 0 ? 1 : set.colours[colour - 1].probability;
    return weight;
}

Model compileHexagons(const SourceRequest& request, Palette& palette) {
    const TilesetList::Entry& entry = palette.scene.tilesets.entries().front();
    std::vector<HexWangId> ids;
    std::vector<double> weights;
    const auto add = [&](const HexWangId& id, double weight, Gid gid) {
        ids.push_back(id);
        weights.push_back(weight);
        palette.stacks.push_back({gid});
    };
    for (const auto& [tile, id] : palette.wangSet->hexagons)
        if (entry.set->has(tile)) add(id, entry.set->probabilityOf(tile), entry.first + tile);
    if (ids.empty() || request.tiled.emptyIsTile) add({}, 1, 0);
    requireRoomForTiles({request.location}, ids.size(), 0);
    return {.tiles = palette.tiles(), .rules = compileWang(ids, weights, palette.scene.shape())};
}

}  // namespace

QStringList terrainNamesOf(const WangSet& set) {
    QStringList names(emptyTileName);
    for (const WangColour& colour : set.colours)
        names << unusedName(colour.name.isEmpty() ? "terrain" : colour.name, " #", names);
    return names;
}

QStringList wangSetNames(const TilesetList& tilesets) {
    QStringList names;
    for (const auto& entry : tilesets.entries())
        for (const WangSet& set : entry.set->wangSets()) names << unusedName(set.name, " #", names);
    return names;
}

Model compileWangSet(const SourceRequest& request, Palette& palette, QStringList& warnings) {
    narrowToWangSet(palette, chosenWangSet(request, palette, warnings));
    const WangSet& set = *palette.wangSet;
    if (!set.hexagons.empty() && palette.scene.shape() != CellShape::Square)
        return compileHexagons(request, palette);
    const Gid first = palette.scene.tilesets.entries().front().first;
    const auto tileset = palette.scene.tilesets.entries().front().set;
    std::set<WangId> drawn;
    for (const auto& [tile, id] : set.tiles) drawn.insert(id);

    std::vector<WangId> ids;
    std::vector<double> weights;
    for (const auto& [tile, id] : set.tiles) {
        if (!tileset->has(tile)) continue;
        const double weight = timesColours(tileset->probabilityOf(tile), set, id);
        const std::vector<int> variants = palette.scene.shape() == CellShape::Square
                                              ? tileset->allowedVariants()
                                              : std::vector{0};
        for (const int variant : variants) {
            ids.push_back(oriented(id, variant));
            // A tile that is preferred as drawn stands alone for its colours. So the variants that
            // make up another set of colours share one weight between them.
            const auto alike = std::ranges::count(
                variants, ids.back(), [&own = id](int other) { return oriented(own, other); });
            if (variant == 0 || !tileset->prefersUntransformed())
                weights.push_back(weight);
            else
                weights.push_back(drawn.contains(ids.back()) ? 0 : weight / double(alike));
            palette.stacks.push_back({laidAs(first + tile, variant)});
        }
    }
    if (ids.empty())
        throw InputError({request.location},
                         Text::tr("The Wang set \"%1\" has no tiles.").arg(set.name),
                         Text::tr("Mark some in Tiled."));
    // A set that is meant to be drawn over other layers has no tile without any colour, so the
    // empty cell is added as that tile.
    if (showsBackground(set) && !drawn.contains({})) {
        ids.emplace_back();
        weights.push_back(request.tiled.emptyIsTile ? 1 : 0);
        palette.stacks.push_back({0});
    }
    requireRoomForTiles({request.location}, ids.size(), 0);
    Model model{.tiles = palette.tiles(), .rules = compileWang(ids, weights), .wangIds = ids};
    for (const QString& name : terrainNamesOf(set)) model.colourNames.push_back(name.toStdString());
    return model;
}

}  // namespace tilewave
