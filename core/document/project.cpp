#include "core/document/project.h"

#include <algorithm>

#include "core/document/far_edits.h"
#include "core/document/layer_placer.h"
#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/render/shaped_cells.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

/// Calls `change(generator, layer)` once for each generator, with one of the layers that have it.
template <typename Change>
void changeGenerators(std::vector<Layer>& layers, const Change& change) {
    std::map<std::shared_ptr<const Generator>, std::shared_ptr<const Generator>> changed;
    for (Layer& layer : layers) {
        if (!layer.generator) continue;
        auto& now = changed[layer.generator];
        if (!now) {
            Generator generator = *layer.generator;
            change(generator, layer);
            now = generator == *layer.generator
                      ? layer.generator
                      : std::make_shared<const Generator>(std::move(generator));
        }
        layer.generator = now;
    }
}

template <typename Change>
void changePlacers(std::vector<Layer>& layers, const Change& change) {
    for (Layer& layer : layers) {
        if (!layer.placer) continue;
        LayerPlacer placer = *layer.placer;
        change(placer);
        if (placer != *layer.placer)
            layer.placer = std::make_shared<const LayerPlacer>(std::move(placer));
    }
}

void writeGids(Layer& layer, const TileCells& before, const TileCells& after) {
    const std::vector<Stack>& stacks = layer.binding->stacks;
    if (stacks.empty()) return;
    after.forEachDifference(
        before.hasCells() ? before : TileCells(after.extent()), [&](Point cell) {
            const TileId tile = after.at(cell);
            layer.gids->set(cell, tile == TileId::None ? 0 : stacks[index(tile)][layer.part]);
        });
}

/// Whether edits to the first one's endless world still fit the second's.
bool haveOneWorld(const Generator& a, const Generator& b) {
    const auto anywhere = [](const Settings& settings) {
        Settings window = settings.windowOn({{}, {1, 1, settings.size.depth}});
        window.budget.reset();
        return window;
    };
    return a.settings.world && b.settings.world && anywhere(a.settings) == anywhere(b.settings) &&
           (a.model == b.model || *a.model == *b.model);
}

std::size_t bytesOf(const TileArt& art, std::size_t tileCount) {
    return tileCount * art.tileSize() * art.tileSize() * sizeof(QRgb);
}

std::size_t bytesBeyond(const Generator& own, const Generator* other) {
    constexpr std::size_t bytesAnEdit = 48;
    const Settings& settings = own.settings;
    const Settings& others = other != nullptr ? other->settings : Settings();
    const RuleSet& rules = own.model->rules;
    std::size_t bytes = sizeof(Generator) +
                        bytesAnEdit * (own.ruleEdits.weights.size() + own.ruleEdits.pairs.size()) +
                        own.map.bytesNotIn(other != nullptr ? other->map : TileCells()) +
                        settings.pins.bytesNotIn(others.pins) +
                        settings.sketch.bytesNotIn(others.sketch) +
                        settings.outline.bytesNotIn(others.outline);
    if (other == nullptr || own.model != other->model)
        bytes += rules.directions().size() * rules.stateCount() * rules.wordCount() * sizeof(Word);
    if (other == nullptr || own.source != other->source)
        bytes += bytesOf(*own.source->art, own.model->tiles.size());
    return bytes;
}

std::size_t bytesBeyond(const Layer& own, const Layer& other) {
    std::size_t bytes = sizeof(Layer);
    if (own.gids) bytes += own.gids->bytesNotIn(other.gids.value_or(GidCells()));
    if (own.placer && own.placer != other.placer)
        bytes += own.placer->result.copies.size() * sizeof(Copy) +
                 own.placer->result.roads.cells.size() * sizeof(RoadCell);
    constexpr std::size_t bytesAFarCell = 64;
    if (own.farEdits && own.farEdits != other.farEdits)
        bytes += bytesAFarCell * (own.farEdits->cells.size() + own.farEdits->pins.size());
    if (own.objects != other.objects && own.objects)
        bytes += own.objects->size() * sizeof(MapObject);
    if (own.generator && own.generator != other.generator && own.part == 0)
        bytes += bytesBeyond(*own.generator, other.generator.get());
    if (!own.land) return bytes;
    const Land land = other.land.value_or(Land());
    if (own.land->tiles != land.tiles)
        bytes += bytesOf(*own.land->tiles->art, own.land->tiles->tiles.size());
    return bytes + own.land->cells.bytesNotIn(land.cells);
}

}  // namespace

Project::Project(Layer only)
    : size(only.land ? only.land->cells.extent() : only.generator->settings.size) {
    layers.push_back(std::move(only));
}

const Layer* Project::find(LayerId id) const {
    return rowOf(id) < layers.size() ? &at(id) : nullptr;
}

std::size_t Project::rowOf(LayerId id) const {
    return std::ranges::find(layers, id, &Layer::id) - layers.begin();
}

std::vector<LayerId> Project::solvedWith(LayerId id) const {
    const Layer& own = at(id);
    std::vector<LayerId> ids;
    for (const Layer& layer : layers)
        if (layer.id == id || (own.generator && layer.generator == own.generator))
            ids.push_back(layer.id);
    std::ranges::sort(ids, {}, [this](LayerId each) { return at(each).part; });
    return ids;
}

std::vector<LayerStyle> Project::effectiveStyles() const {
    std::vector<LayerStyle> styles;
    std::vector<LayerStyle> groups(1);
    for (const Layer& layer : layers) {
        groups.resize(layer.depth + 1);
        groups.push_back(styles.emplace_back(layer.style.inside(groups.back())));
    }
    return styles;
}

bool Project::is3d() const {
    return layers.size() == 1 && layers.front().generator &&
           layers.front().generator->model->is3d();
}

Topology Project::topology() const {
    if (tiled) return tiled->scene.topology;
    const auto layer = std::ranges::find_if(layers, &Layer::hasTiles);
    if (layer == layers.end()) return {};
    return layer->land ? layer->land->tiles->grid : layer->generator->settings.topology;
}

Scene Project::scene() const {
    if (tiled) return tiled->scene;
    std::optional<Scene> largest;
    for (const Layer& layer : layers) {
        if (!layer.hasTiles()) continue;
        const Scene own = sceneOf(
            layer.land ? *layer.land->tiles->art : *layer.generator->source->art, topology());
        if (!largest || own.grid.width() > largest->grid.width()) largest = own;
    }
    return largest.value_or(Scene{{1, 1}});
}

void Project::setGenerator(LayerId id, Generator next) {
    if (next == *at(id).generator) return;
    if (next.settings.size != size && layers.size() + std::size_t(tiled.has_value()) > 1)
        resize(next.settings.size);
    size = next.settings.size;
    const auto old = at(id).generator;
    const auto now = std::make_shared<const Generator>(std::move(next));
    for (Layer& layer : layers) {
        if (layer.generator != old) continue;
        layer.generator = now;
        if (layer.farEdits && old->settings.world && !haveOneWorld(*old, *now))
            layer.farEdits.reset();
        if (layer.gids && now->hasMap()) writeGids(layer, old->map, now->map);
    }
}

void Project::resize(Extent wanted) {
    if (wanted == size) return;
    requireResizable(wanted);
    requireUncropped(wanted);
    const std::vector<LayerStyle> styles = effectiveStyles();
    changeGenerators(layers, [&](Generator& generator, const Layer& layer) {
        if (std::ranges::any_of(solvedWith(layer.id),
                                [&](LayerId id) { return styles[rowOf(id)].isLocked; }))
            return;
        Settings settings = generator.settings;
        settings.resize(wanted);
        generator.setSettings(settings);
    });
    reframe(wanted);
}

void Project::placeAfresh() {
    changePlacers(layers, [](LayerPlacer& placer) { placer.due = Redo::All; });
}

const TiledLink::Lost* Project::lostMap() const {
    if (tiled && tiled->lost) return &*tiled->lost;
    const auto found = std::ranges::find_if(setAside, &Project::lostMap);
    return found != setAside.end() ? found->lostMap() : nullptr;
}

std::optional<Point> Project::world() const {
    for (const Layer& layer : layers)
        if (layer.generator && layer.generator->settings.world)
            return layer.generator->settings.world;
    return std::nullopt;
}

bool Project::hasPlacers() const {
    return std::ranges::any_of(layers, [](const Layer& layer) { return layer.placer != nullptr; });
}

void Project::reframe(Extent wanted, Point shift) {
    changePlacers(layers, [&](LayerPlacer& placer) {
        placer.moveBy(shift);
        if (wanted.width > size.width || wanted.height > size.height)
            placer.due = std::max(placer.due, Redo::AndAddMore);
    });
    size = wanted;
    changeGenerators(layers,
                     [&](Generator& generator, const Layer&) { generator.reframe(size, shift); });
    for (Layer& layer : layers) {
        if (layer.land) layer.land->cells = layer.land->cells.reframed(size, shift);
        if (const Topology grid = layer.land ? layer.land->tiles->grid : Topology();
            grid.from(shift) != grid)
            layer.land->tiles = std::make_shared<const Autotiles>(
                onGrid(*layer.land->tiles, grid.from(shift), layer.title()));
        if (layer.gids) layer.gids = layer.gids->reframed(size, shift);
    }
    if (!tiled) return;
    tiled->shift = tiled->shift + shift;
    tiled->scene.topology = tiled->scene.topology.from(Point() - shift);
}

void Project::requireUncropped(Extent wanted, Point shift) const {
    if (wanted.contains(shift) && wanted.contains(shift + Point{size.width - 1, size.height - 1}))
        return;
    const std::vector<LayerStyle> styles = effectiveStyles();
    for (std::size_t row = 0; row < layers.size(); ++row)
        if (styles[row].isLocked && layers[row].hasTiles())
            throw InputError({layers[row].title()},
                             Text::tr("A smaller size would crop this layer, which is locked."),
                             Text::tr("Unlock it first."));
}

void Project::requireResizable(Extent wanted) const {
    if (tiled && tiled->file->isInfinite)
        throw InputError({tiled->path()}, Text::tr("An infinite map has no size to change."),
                         Text::tr("Select the empty cells beside it, and fill them."));
    requireValidSize(wanted, Text::tr("Size %1").arg(labelOf(wanted)));
    for (const Layer& layer : layers)
        if (layer.generator &&
            (!layer.generator->isDrawn() || topology().kind == GridKind::Irregular))
            requireSolvableSize(*layer.generator->model, wanted);
}

std::size_t Project::bytesNotIn(const Project& other) const {
    std::size_t bytes = sizeof(Project);
    for (const Layer& layer : layers)
        bytes += bytesBeyond(layer, other.find(layer.id) != nullptr ? other.at(layer.id) : Layer());
    return bytes;
}

}  // namespace tilewave
