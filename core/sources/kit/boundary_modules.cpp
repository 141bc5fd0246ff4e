#include "core/sources/kit/boundary_modules.h"

#include "core/engine/rules/rim.h"
#include "core/files/input_error.h"
#include "core/sources/kit/kit.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

/// Whether the kit has a roof: a module that may have the empty module above it, and must have a
/// filled one below.
bool hasCap(const Model& model, const Art3d& art) {
    if (art.emptyTile() == TileId::None) return false;
    const auto isFilled = [&](StateId state) { return !art.isEmpty(model.tileOf(state)); };
    const auto below = [&](StateId state) {
        return listOf(model.rules.side(Direction::Down).allowed(state));
    };
    return std::ranges::any_of(below(stateAt(index(art.emptyTile()))), [&](StateId cap) {
        return isFilled(cap) && !below(cap).empty() && std::ranges::all_of(below(cap), isFilled);
    });
}

RimPart partFor(const Source& source, Direction side, const QString& name) {
    const Model& model = source.model;
    if (const std::optional<Pin> pin = pinNamed(name, model))
        return rimFacing(model.rules, side, stateAt(index(pin->tile)));
    if (name != filledBoundary)
        throw InputError(
            {source.request.location},
            Text::tr("\"%1\" is to lie outside the map, and no module that is used has that name.")
                .arg(name),
            Text::tr("Choose another, or use that module."));
    RimPart part{stepTowards(side), StateSet(model.rules.wordCount())};
    const std::string ground = source.kit && side == Direction::Down ? source.kit->ground : "";
    const bool hasGround = std::ranges::count(model.tiles, ground, &Tile::name) > 0;
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        if (hasGround ? model.tiles[i].name == ground : !source.shapes->isEmpty(tileAt(i)))
            insert(part.states, stateAt(i));
    return part;
}

}  // namespace

Source source3d(Model model, std::shared_ptr<const Art3d> art) {
    Source source{std::move(model), art, {.size = {12, 12, 6}}};
    source.shapes = std::move(art);
    source.boundary[0] = filledBoundary;
    if (hasCap(source.model, *source.shapes))
        source.boundary[1] = labelOf(source.model.tiles[index(source.shapes->emptyTile())]);
    else
        source.defaults.size.depth = 1;
    return source;
}

void applyBoundary(Source& source) {
    for (std::size_t i = 0; i < source.boundary.size(); ++i)
        source.boundary[i] = source.request.boundary[i].value_or(source.boundary[i]);
    for (const Direction side : source.model.rules.directions())
        if (const QString& name =
                source.boundary[!isVertical(side) ? 2 : int(side == Direction::Up)];
            !name.isEmpty())
            source.model.rim.push_back(partFor(source, side, name));
}

}  // namespace tilewave
