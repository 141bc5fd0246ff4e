#include "core/io/project/project.h"

#include "core/io/art/smooth_art.h"

namespace tilewave {
namespace {

/// `now` has the new number of each old tile.
RuleEdits carriedOver(const RuleEdits& edits, const std::vector<TileId>& now, const Model& model) {
    const auto state = [&](StateId old) { return stateAt(index(now[index(old)])); };
    RuleEdits carried;
    for (const auto& [old, weight] : edits.weights)
        if (state(old) != StateId::None) carried.setWeight(model, state(old), weight);
    for (const auto& [pair, allowed] : edits.pairs)
        if (axisOf(pair.direction) < model.rules.axes() && state(pair.first) != StateId::None &&
            state(pair.second) != StateId::None)
            carried.setPair(model, state(pair.first), pair.direction, state(pair.second), allowed);
    return carried;
}

std::size_t bytesOf(const Model& model) {
    return model.rules.directions().size() * model.rules.stateCount() * model.rules.wordCount() *
           sizeof(Word);
}

std::size_t bytesOf(const TileArt& art, std::size_t tileCount) {
    return tileCount * art.tileSize() * art.tileSize() * sizeof(QRgb);
}

}  // namespace

Project::Project(Source from)
    : source(std::make_shared<const Source>(std::move(from))),
      model(source, &source->model),
      settings(source->defaults),
      landTiles(std::make_shared<const Autotiles>(coastTiles())) {}

Extent Project::boardSize() const {
    if (mode == Mode::Level) return level->size();
    return mode == Mode::Land ? land.extent() : settings.size;
}

void Project::setSettings(const Settings& wanted) {
    if (wanted == settings) return;
    settings = wanted;
    map = {};
}

void Project::setRuleEdits(RuleEdits edits) {
    if (edits == ruleEdits) return;
    ruleEdits = std::move(edits);
    model = std::make_shared<const Model>(edited(source->model, ruleEdits));
    map = {};
}

void Project::setSource(Source other) {
    const std::vector<TileId> now = matchByName(model->tiles, other.model.tiles);
    const auto carried = [&](Pin pin) {
        return pin && now[index(pin.tile)] != TileId::None
                   ? Pin{now[index(pin.tile)], pin.anyVariant}
                   : Pin();
    };
    for (Layer<Pin>* layer : {&settings.pins, &settings.sketch})
        Layer<Pin>(*layer).forEachSet(
            [&](Point point, Pin pin) { layer->set(point, carried(pin)); });
    const auto isGone = [&](const std::string& name) {
        return std::ranges::count(other.model.tiles, name, &Tile::name) == 0;
    };
    std::erase_if(settings.mix, [&](const auto& share) { return isGone(share.first); });
    for (Goal& goal : settings.goals) std::erase_if(goal.tiles, isGone);
    std::erase_if(settings.goals, [](const Goal& goal) { return goal.tiles.empty(); });
    for (Pin& pin : settings.border) pin = carried(pin);
    if (other.model.isSolid() != model->isSolid()) {
        settings.resize(other.defaults.size);
        settings.border = {};
    }
    if (!other.model.terrain) settings.outline = {};
    if (other.model.terrain != model->terrain) settings.coherence = other.defaults.coherence;

    ruleEdits = model->window == 1 && other.model.window == 1
                    ? carriedOver(ruleEdits, now, other.model)
                    : RuleEdits();
    source = std::make_shared<const Source>(std::move(other));
    model = std::make_shared<const Model>(edited(source->model, ruleEdits));
    map = {};
    if (level) level->aimAt(source->palette.get());
}

void Project::setLevel(Level other) {
    level = std::move(other);
    level->aimAt(source->palette.get());
    mode = Mode::Level;
}

std::shared_ptr<const TileArt> Project::art() const {
    if (!smooth || !model->terrain) return source->art;
    return std::make_shared<SmoothArt>(source->art, model->waterRungs, settings.wrap);
}

MapExport Project::mapExport(int scale) const {
    MapExport content{
        {model->tiles, map.toGrid(), settings.seed, settings.wrap}, art(), scale, source->palette};
    content.solids = source->solids;
    if (source->request.recipe) content.sheet = source->request.recipe->sheets.front();
    return content;
}

MapExport Project::landExport(int scale, const QString& place, Job& job) const {
    MapExport content{autotile(land, *landTiles, place, job), landTiles->art, scale};
    if (const auto& sheet = landTiles->sheet) content.sheet = {sheet->path, sheet->tileSize};
    content.autotiles = landTiles;
    return content;
}

std::size_t Project::bytesNotIn(const Project& other) const {
    constexpr std::size_t bytesAnEdit = 48;
    std::size_t bytes = sizeof(Project) +
                        bytesAnEdit * (ruleEdits.weights.size() + ruleEdits.pairs.size()) +
                        map.bytesNotIn(other.map) + land.bytesNotIn(other.land) +
                        settings.pins.bytesNotIn(other.settings.pins) +
                        settings.sketch.bytesNotIn(other.settings.sketch) +
                        settings.outline.bytesNotIn(other.settings.outline);
    for (std::size_t i = 0; level && i < level->cells.size(); ++i)
        bytes += level->cells[i].bytesNotIn(
            other.level && i < other.level->cells.size() ? other.level->cells[i] : GidLayer());
    if (model != other.model) bytes += bytesOf(*model);
    if (source != other.source) bytes += bytesOf(*source->art, model->tiles.size());
    if (landTiles != other.landTiles) bytes += bytesOf(*landTiles->art, landTiles->tiles.size());
    return bytes;
}

}  // namespace tilewave
