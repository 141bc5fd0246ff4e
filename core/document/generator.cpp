#include "core/document/generator.h"

#include "core/engine/goals/goal_type.h"
#include "core/engine/map/guide_choice.h"
#include "core/render/art/hex_art.h"
#include "core/render/art/smooth_art.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

/// `now` has the new number of each old tile.
RuleEdits carriedOver(const RuleEdits& edits, const std::vector<TileId>& now, const Model& model) {
    const auto state = [&](StateId old) { return stateAt(index(now[index(old)])); };
    RuleEdits carried;
    for (const auto& [old, weight] : edits.weights)
        if (state(old) != StateId::None) carried.setWeight(model, state(old), weight);
    for (const auto& [pair, allowed] : edits.pairs)
        if (model.rules.has(pair.direction) && state(pair.first) != StateId::None &&
            state(pair.second) != StateId::None)
            carried.setPair(model, state(pair.first), pair.direction, state(pair.second), allowed);
    for (BigTile big : edits.bigTiles) {
        const auto gaps = std::ranges::count(big.values(), TileId::None);
        for (TileId& part : big.values()) part = part == TileId::None ? part : now[index(part)];
        if (std::ranges::count(big.values(), TileId::None) == gaps && canJoin(model, big))
            carried.bigTiles.push_back(big);
    }
    return carried;
}

}  // namespace

Generator::Generator(Source from)
    : source(std::make_shared<const Source>(std::move(from))),
      model(source, &source->model),
      settings(source->defaults) {}

void Generator::setSettings(const Settings& wanted) {
    settings.budget = wanted.budget;  // a budget never changes a finished map
    if (wanted == settings) return;
    settings = wanted;
    map = isDrawn() ? map.reframed(settings.size) : TileCells();
}

void Generator::setRuleEdits(RuleEdits edits) {
    if (edits == ruleEdits) return;
    ruleEdits = std::move(edits);
    model = std::make_shared<const Model>(edited(source->model, ruleEdits));
    if (!isDrawn()) map = {};
}

void Generator::setSource(Source other) {
    const std::vector<TileId> now = matchByName(model->tiles, other.model.tiles);
    const auto carried = [&](Pin pin) {
        return pin && now[index(pin.tile)] != TileId::None
                   ? Pin{now[index(pin.tile)], pin.anyVariant}
                   : Pin();
    };
    for (ChunkedGrid<Pin>* layer : {&settings.pins, &settings.sketch})
        ChunkedGrid<Pin>(*layer).forEachSet(
            [&](Point point, Pin pin) { layer->set(point, carried(pin)); });
    const auto isGone = [&](const std::string& name) {
        return std::ranges::count(other.model.tiles, name, &Tile::name) == 0 &&
               !colourNamed(other.model, name);
    };
    std::erase_if(settings.mix, [&](const auto& share) { return isGone(share.first); });
    for (Goal& goal : settings.goals) std::erase_if(goal.tiles, isGone);
    std::erase_if(settings.goals,
                  [](const Goal& goal) { return goal.tiles.empty() && goal.type->takesTiles; });
    if (other.model.colourNames != model->colourNames) settings.strokes.clear();
    for (Pin& pin : settings.border) pin = carried(pin);
    if (nameOf(other.defaults.topology) != nameOf(source->defaults.topology)) {
        settings.topology = other.defaults.topology;
        settings.wrap = settings.lattice().wrap;
    }
    if (other.model.masses.empty()) settings.massing = {};
    if (other.model.is3d() != model->is3d()) {
        settings.resize(other.defaults.size);
        settings.border = {};
        maker = Maker::Solver;
    }
    if (!suits(GuideKind::Landscape, other.model)) settings.outline = {};
    if (other.model.hasRungs() != model->hasRungs()) settings.coherence = other.defaults.coherence;

    ruleEdits = model->window == 1 && other.model.window == 1
                    ? carriedOver(ruleEdits, now, other.model)
                    : RuleEdits();
    source = std::make_shared<const Source>(std::move(other));
    model = std::make_shared<const Model>(edited(source->model, ruleEdits));
    const TileCells old = std::exchange(map, isDrawn() ? TileCells(settings.size) : TileCells());
    if (isDrawn())
        old.forEachSet([&](Point cell, TileId tile) { map.set(cell, now[index(tile)]); });
}

void Generator::setSolvedMap(TileCells solved) {
    map = std::move(solved);
    maker = Maker::Solver;
    brokenRules = 0;
}

void Generator::setDrawnMap(TileCells drawn) {
    setSolvedMap(std::move(drawn));
    maker = Maker::Person;
}

void Generator::reframe(Extent size, Point shift) {
    if (size == settings.size && shift == Point()) return;
    if (settings.outline.hasCells()) {
        ChunkedGrid<Shore> outline(size);
        forEachPoint(settings.size,
                     [&](Point cell) { outline.set(cell + shift, settings.shoreAt(cell)); });
        settings.outline = outline;
    }
    settings.resize(size, shift);
    if (hasMap()) map = map.reframed(size, shift);
}

std::shared_ptr<const TileArt> Generator::art() const {
    if (const auto hexagons = std::dynamic_pointer_cast<const HexArt>(source->art);
        hexagons && model->hasRungs()) {
        std::vector<bool> isWater;
        for (std::size_t i = 0; i < model->tiles.size(); ++i)
            isWater.push_back(model->rungOf(tileAt(i)) < model->waterRungs);
        return std::make_shared<HexShoreArt>(hexagons, isWater, settings.lattice());
    }
    if (!smooth || !canBeSmooth()) return source->art;
    return std::make_shared<SmoothArt>(source->art, model->waterRungs, settings.wrap);
}

}  // namespace tilewave
