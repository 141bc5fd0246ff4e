#include "core/document/binding.h"

#include <algorithm>
#include <map>

#include "core/document/arrange.h"
#include "core/document/shared_grid.h"
#include "core/document/tiled_link.h"
#include "core/document/tileset_edits.h"
#include "core/engine/rules/orientation.h"
#include "core/files/input_error.h"
#include "core/files/pixels.h"
#include "core/files/size_limits.h"
#include "core/formats/tiled/pixel_index.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/render/shaped_cells.h"
#include "core/sources/built_in/built_in_sources.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/tiled/wang_rules.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

bool hasGidThat(const GidCells& cells, const std::function<bool(Gid)>& suits) {
    bool has = false;
    cells.forEachSet([&](Point, Gid gid) { has = has || suits(gid); });
    return has;
}

bool usesTilesOf(const GidCells& cells, const TilesetList& own, const TilesetList& wanted) {
    std::vector<const TilesetList::Entry*> shared;
    for (const auto& entry : own.entries())
        for (const auto& other : wanted.entries())
            if (entry.set->isSameAs(*other.set)) shared.push_back(&entry);
    return hasGidThat(cells,
                      [&](Gid gid) { return std::ranges::count(shared, own.find(gid).entry) > 0; });
}

bool usesWangSet(const GidCells& cells, const TilesetList& own, const Palette& palette) {
    const TilesetList::Entry* wanted = own.entryFor(*palette.scene.tilesets.entries().front().set);
    return hasGidThat(cells, [&](Gid gid) {
        const auto [entry, id] = own.find(gid);
        return entry != nullptr && entry == wanted && palette.wangSet->tiles.contains(id);
    });
}

void requireSuited(const Source& source, std::size_t layerCount, const QString& path) {
    const QStringList layers =
        source.palette ? source.palette->scene.layerNames() : QStringList("");
    if (layerCount == 0)
        throw InputError({path}, Text::tr("The map has no tile layer."),
                         Text::tr("Add one first."));
    if (std::size_t(layers.size()) != layerCount)
        throw InputError(
            {path},
            layers.size() == 1
                ? Text::tr("These rules are for one layer, and several are chosen.")
                : Text::tr("These rules are for the layers %1 together.").arg(layers.join(u", ")),
            Text::tr("Choose the same layers for the rules and the map."));
    if (!source.missingArt.isEmpty())
        throw InputError({path}, Text::tr("The project's art is missing."), source.missingArt);
}

std::vector<Stack> adoptedStacks(TiledLink& link, const Palette& palette) {
    std::vector<Stack> stacks = palette.stacks;
    for (Stack& stack : stacks) {
        for (Gid& gid : stack) {
            gid = link.scene.tilesets.adopt(gid, palette.scene.tilesets);
            if (gid != 0 && link.scene.tilesets.find(gid).entry == nullptr)
                throw InputError({link.path()},
                                 Text::tr("A tileset has changed since the map was opened."),
                                 Text::tr("Save the map, and open it again."));
        }
    }
    return stacks;
}

std::vector<Stack> stacksByPixels(const TiledLink& link, const Source& source, const Job& job) {
    const PixelIndex pixels(link.scene.tilesets, job);
    std::vector<Stack> stacks;
    for (const Tile& tile : source.model.tiles) {
        const QImage picture =
            link.scene.topology.kind == GridKind::Square
                ? source.art->draw(tileAt(stacks.size()), 0, link.scene.grid.width())
                : pictureInBox(*source.art, tileAt(stacks.size()), 0, link.scene.grid,
                               link.scene.topology);
        const auto gid =
            pixels.find(picture.convertToFormat(QImage::Format_ARGB32),
                        link.scene.topology.kind == GridKind::Square ? tile.variant : 0,
                        QString::fromStdString(tile.name));
        if (!gid || source.model.is3d())
            throw InputError(
                {link.path()},
                Text::tr("None of the map's tilesets has the picture of \"%1\".")
                    .arg(labelOf(tile)),
                Text::tr(
                    "Add the sheet to the map in Tiled, or use rules for the map's own tiles."));
        stacks.push_back({*gid});
    }
    return stacks;
}

/// A tile of the rules that joins its neighbours as the gid does, though the rules never lay that.
TileId lookalikeOf(Gid gid, const TilesetList& tilesets, const Source& source) {
    const auto [entry, id] = tilesets.find(gid);
    if (entry == nullptr) return TileId::None;
    const Model& model = source.model;
    const auto first = [&](const auto& fits) {
        for (std::size_t i = 0; i < model.tiles.size(); ++i)
            if (fits(i)) return tileAt(i);
        return TileId::None;
    };
    if (const auto& palette = source.palette) {
        if (source.wangSet() == nullptr || !palette->wangSet->tiles.contains(id) ||
            !entry->set->isSameAs(*palette->scene.tilesets.entries().front().set))
            return TileId::None;
        const WangId laid = oriented(palette->wangSet->tiles.at(id), variantOf(gid));
        return first([&](std::size_t i) { return model.wangIds[i] == laid; });
    }
    // A tile that was exported may be in another of its looks, so its usual one is compared.
    const QString name = entry->set->propertyOf(id, tileNameProperty);
    const TileId named = first([&](std::size_t i) { return labelOf(model.tiles[i]) == name; });
    if (!name.isEmpty() && variantOf(gid) == 0) return named;
    const QImage own = entry->set->pictureOf(id);
    const QImage picture = oriented(
        named == TileId::None ? own : source.art->draw(named, 0, own.width()), variantOf(gid));
    return first(
        [&](std::size_t i) { return source.art->draw(tileAt(i), 0, picture.width()) == picture; });
}

/// Finds the rules' tile in a cell of some layers, or None where the rules lack what is there.
class TileFinder {
public:
    TileFinder(const Project& project, const std::vector<LayerId>& layers, const Source& source,
               const Binding& binding)
        : tilesets_(project.tiled->scene.tilesets),
          shape_(project.tiled->scene.shape()),
          source_(source),
          binding_(binding),
          stack_(layers.size()) {
        for (const LayerId id : layers) parts_.push_back(*project.at(id).gids);
    }

    TileId tileAt(Point cell) {
        for (std::size_t i = 0; i < parts_.size(); ++i)
            stack_[i] = oriented(parts_[i].at(cell), 0, shape_);
        if (const auto known = binding_.tiles.find(stack_); known != binding_.tiles.end())
            return known->second;
        if (stack_.size() > 1) return TileId::None;
        const auto [entry, isNew] = lookalikes_.try_emplace(stack_.front());
        if (isNew) entry->second = lookalikeOf(stack_.front(), tilesets_, source_);
        return entry->second;
    }

private:
    const TilesetList& tilesets_;
    CellShape shape_;
    const Source& source_;
    const Binding& binding_;
    std::vector<GidCells> parts_;
    Stack stack_;
    std::map<Gid, TileId> lookalikes_;
};

void attach(Project& project, const std::vector<LayerId>& layers, Generator generator,
            Binding binding) {
    for (const LayerId id : layers) dropRules(project, id);
    const auto sharedGenerator = std::make_shared<const Generator>(std::move(generator));
    const auto sharedBinding = std::make_shared<const Binding>(std::move(binding));
    for (std::size_t part = 0; part < layers.size(); ++part) {
        Layer& layer = project.at(layers[part]);
        layer.generator = sharedGenerator;
        layer.binding = sharedBinding;
        layer.part = part;
    }
}

}  // namespace

std::vector<LayerId> layersSuiting(const Project& project, const Source& source,
                                   LayerId preferred) {
    const Palette* palette = source.palette.get();
    if (palette != nullptr && !palette->wangSet) {
        std::vector<LayerId> named;
        for (const QString& name : palette->scene.layerNames())
            if (const Layer* layer = tiledLayerNamed(project, name)) named.push_back(layer->id);
        if (!named.empty() && named.size() == palette->scene.layers.size()) return named;
    }
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    std::vector<LayerId> candidates;
    if (preferred != LayerId::None) candidates.push_back(preferred);
    for (const bool isLocked : {false, true})
        for (std::size_t row = styles.size(); row-- > 0;)
            if (project.layers[row].gids && styles[row].isLocked == isLocked)
                candidates.push_back(project.layers[row].id);
    if (candidates.empty()) return {};
    // A layer of trees may share its tileset with the ground, and have none of the terrains.
    if (preferred != LayerId::None && palette != nullptr && palette->wangSet)
        for (const LayerId id : candidates)
            if (usesWangSet(*project.at(id).gids, project.tiled->scene.tilesets, *palette))
                return {id};
    const auto suited = std::ranges::find_if(candidates, [&](LayerId id) {
        return palette == nullptr ||
               usesTilesOf(*project.at(id).gids, project.tiled->scene.tilesets,
                           palette->scene.tilesets);
    });
    return {suited == candidates.end() ? candidates.front() : *suited};
}

void bindRules(Project& project, const std::vector<LayerId>& layers, Generator generator,
               const Job& job) {
    TiledLink& link = *project.tiled;
    generator.reframe(project.size);
    putOnGrid(generator, link.scene.topology);
    const Source& source = *generator.source;
    requireSuited(source, layers.size(), link.hasFile() ? link.path() : Text::tr("The map"));
    Binding binding{source.palette ? adoptedStacks(link, *source.palette)
                                   : stacksByPixels(link, source, job)};
    for (std::size_t i = 0; i < binding.stacks.size(); ++i)
        binding.tiles.emplace(binding.stacks[i], tileAt(i));
    TileFinder finder(project, layers, source, binding);
    TileCells tiles(project.size);
    forEachPoint(project.size, [&](Point cell) {
        if (cell.x == 0) job.checkpoint();
        tiles.set(cell, finder.tileAt(cell));
    });
    generator.setDrawnMap(std::move(tiles));
    attach(project, layers, std::move(generator), std::move(binding));
}

void rebindRules(Project& project, const std::vector<LayerId>& layers, Generator generator,
                 const Job& job) {
    try {
        bindRules(project, layers, generator, job);
    } catch (const InputError& error) {
        if (generator.model->is3d()) return;
        generator.reframe(project.size);
        generator.setDrawnMap(TileCells(project.size));
        attach(project, layers, std::move(generator), {.problem = error.message()});
    }
}

void followGids(Project& project, LayerId id, const Region& cells) {
    const Layer layer = project.at(id);
    if (!layer.generator || !layer.binding->problem.isEmpty()) return;
    const std::vector<LayerId> layers = project.solvedWith(id);
    Generator generator = *layer.generator;
    TileFinder finder(project, layers, *generator.source, *layer.binding);
    TileCells tiles = generator.map;
    cells.forEachSet([&](Point cell, bool) {
        tiles.set(cell, finder.tileAt(cell));
        if (generator.settings.pins.at(cell)) generator.settings.setPin(cell, {});
    });
    generator.setDrawnMap(std::move(tiles));
    // Not through setGenerator(), which would write the map back over the gids.
    const auto shared = std::make_shared<const Generator>(std::move(generator));
    for (const LayerId each : layers) project.at(each).generator = shared;
}

Project tiledMapFor(Generator rules, Extent size, const Job& job) {
    requireSolvableSize(*rules.model, size);
    const Scene& scene = rules.source->palette->scene;
    Project project = projectOf(blankTiledMap(size, scene));
    for (const TilesetList::Entry& entry : scene.tilesets.entries())
        project.tiled->scene.tilesets.keep(entry.set);
    std::vector<LayerId> layers;
    for (LayerStyle style : scene.layers) {
        style.isLocked = false;
        layers.push_back(addTileLayer(project, style));
    }
    rules.settings = rules.source->defaults;
    bindRules(project, layers, std::move(rules), job);
    Generator unsolved = *project.at(layers.front()).generator;
    unsolved.setSolvedMap({});
    project.setGenerator(layers.front(), std::move(unsolved));
    return project;
}

Project withRules(Project project, LayerId id, Source source, const Job& job,
                  const std::optional<RuleEdits>& edits) {
    const Layer layer = project.find(id) != nullptr ? project.at(id) : Layer();
    Generator generator = layer.generator ? *layer.generator : Generator(source);
    if (layer.generator) generator.setSource(std::move(source));
    if (edits) generator.setRuleEdits(*edits);
    if (layer.gids) {
        const auto& palette = generator.source->palette;
        const bool isAlone =
            project.solvedWith(id).size() == 1 && (!palette || palette->scene.layers.size() == 1);
        const std::vector<LayerId> layers =
            isAlone ? std::vector{id} : layersSuiting(project, *generator.source, id);
        dropRules(project, id);
        bindRules(project, layers, std::move(generator), job);
        return project;
    }
    if (!layer.generator ||
        (generator.model->is3d() && (project.layers.size() > 1 || project.tiled))) {
        addLayer(project, generatedLayerFor(project, std::move(generator)), id);
        return project;
    }
    if (project.tiled || std::ranges::count_if(project.layers, &Layer::hasTiles) > 1)
        putOnGrid(generator, project.topology());
    requireSuitedGrid(*generator.model, generator.settings, generator.source->request.location);
    if (!generator.isDrawn()) requireSolvableSize(*generator.model, generator.settings.size);
    project.setGenerator(id, std::move(generator));
    return project;
}

Layer generatedLayerFor(const Project& project, Generator generator) {
    if (generator.isDrawn() || generator.settings.size != project.size) generator.setSolvedMap({});
    if (!generator.model->is3d() && !project.is3d()) {
        generator.reframe(project.size);
        putOnGrid(generator, project.topology());
    }
    requireSolvableSize(*generator.model, generator.settings.size);
    return generatedLayer(std::move(generator));
}

Project withEmptyLayer(Project project, Layer layer, Generator rules, LayerId above,
                       const Job& job) {
    if (project.tiled) {
        layer.gids = GidCells(project.size);
        addLayer(project, layer, above);
        rebindRules(project, {layer.id}, std::move(rules), job);
        if (const auto& binding = project.at(layer.id).binding;
            binding && !binding->problem.isEmpty())
            dropRules(project, layer.id);
        return project;
    }
    if (rules.model->is3d()) rules = Generator(loadBuiltIn(builtInNames().front()));
    rules.reframe({project.size.width, project.size.height});
    if (!project.is3d()) putOnGrid(rules, project.topology());
    rules.setDrawnMap(TileCells(rules.settings.size));
    layer.generator = std::make_shared<const Generator>(std::move(rules));
    addLayer(project, std::move(layer), above);
    return project;
}

}  // namespace tilewave
