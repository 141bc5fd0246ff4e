#include "core/document/arrange.h"

#include <algorithm>

#include "core/files/input_error.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

/// The row after the layer and all that it holds.
std::size_t endOf(const std::vector<Layer>& layers, std::size_t row) {
    std::size_t end = row + 1;
    while (end < layers.size() && layers[end].depth > layers[row].depth) ++end;
    return end;
}

/// Takes the layers out with their contents, and gives them as a tree of their own. `row` is
/// lowered by the number of rows that went from above it.
std::vector<Layer> takeOut(Project& project, const std::vector<LayerId>& ids, std::size_t& row) {
    std::vector<Layer>& layers = project.layers;
    std::vector<Layer> taken;
    for (std::size_t first = 0; first < layers.size();) {
        if (std::ranges::count(ids, layers[first].id) == 0) {
            ++first;
            continue;
        }
        const std::size_t end = endOf(layers, first);
        for (std::size_t i = first; i < end; ++i)
            taken.emplace_back(layers[i]).depth -= layers[first].depth;
        layers.erase(layers.begin() + std::ptrdiff_t(first), layers.begin() + std::ptrdiff_t(end));
        if (row > first) row -= std::min(row, end) - first;
    }
    return taken;
}

/// Numbers the layer if another has its title.
void nameApart(Layer& layer, const Project& project) {
    QStringList taken;
    for (const Layer& other : project.layers) taken << other.title();
    if (taken.contains(layer.title())) layer.style.name = unusedName(layer.title(), " ", taken);
}

void insertAt(Project& project, std::vector<Layer> tree, std::size_t row, int depth) {
    for (Layer& layer : tree) layer.depth += depth;
    if (project.layers.size() + tree.size() > mostLayers ||
        std::ranges::any_of(tree, [](const Layer& layer) { return layer.depth > deepestGroup; }))
        throw InputError({tree.front().title()},
                         Text::tr("A map can have %1 layers, in groups up to %2 deep.")
                             .arg(Text::count(mostLayers))
                             .arg(deepestGroup),
                         Text::tr("Remove some layers or groups first."));
    project.layers.insert(project.layers.begin() + std::ptrdiff_t(row), tree.begin(), tree.end());
}

}  // namespace

void addLayer(Project& project, Layer layer, LayerId above) {
    if (project.is3d() || (layer.generator && layer.generator->model->is3d()))
        return setAsideFor(project, Project(std::move(layer)));
    nameApart(layer, project);
    const Layer* other = project.find(above);
    if (other == nullptr) return insertAt(project, {std::move(layer)}, 0, 0);
    const bool isInside = other->kind == LayerKind::Group;
    insertAt(project, {std::move(layer)}, project.rowOf(above) + std::size_t(isInside),
             other->depth + int(isInside));
}

std::vector<Layer> branchOf(Project project, LayerId id) {
    std::size_t row = 0;
    return takeOut(project, {id}, row);
}

void addBranch(Project& project, std::vector<Layer> branch, LayerId above) {
    nameApart(branch.front(), project);
    insertAt(project, std::move(branch), project.rowOf(above), project.at(above).depth);
}

void removeLayers(Project& project, const std::vector<LayerId>& ids) {
    std::size_t row = 0;
    for (const Layer& gone : takeOut(project, ids, row))
        for (const Layer& layer : project.layers)
            if (gone.generator && layer.generator == gone.generator) dropRules(project, layer.id);
}

void raiseLayer(Project& project, LayerId id) {
    const std::vector<Layer>& layers = project.layers;
    const std::size_t row = project.rowOf(id);
    if (row == 0) return;
    const int depth = layers[row].depth;
    std::size_t above = row - 1;
    while (layers[above].depth > depth) --above;
    if (layers[above].depth == depth && layers[above].kind == LayerKind::Group)
        return moveLayers(project, {id}, row, depth + 1);
    moveLayers(project, {id}, above, layers[above].depth);
}

void lowerLayer(Project& project, LayerId id) {
    const std::vector<Layer>& layers = project.layers;
    const std::size_t below = endOf(layers, project.rowOf(id));
    const int depth = project.at(id).depth;
    if (below == layers.size() || layers[below].depth < depth)
        return moveLayers(project, {id}, below, std::max(0, depth - 1));
    moveLayers(project, {id}, below + 1, depth + int(layers[below].kind == LayerKind::Group));
}

void moveLayers(Project& project, const std::vector<LayerId>& ids, std::size_t row, int depth) {
    std::vector<Layer> tree = takeOut(project, ids, row);
    insertAt(project, std::move(tree), row, depth);
    keepToTree(project.layers);
}

void groupLayers(Project& project, const std::vector<LayerId>& ids, const QString& name) {
    std::size_t row =
        project.rowOf(std::ranges::min(ids, {}, [&](LayerId id) { return project.rowOf(id); }));
    const int depth = project.layers[row].depth;
    Layer group{{{name}, LayerKind::Group}};
    nameApart(group, project);
    std::vector<Layer> tree = takeOut(project, ids, row);
    for (Layer& layer : tree) ++layer.depth;
    tree.insert(tree.begin(), group);
    insertAt(project, std::move(tree), row, depth);
}

void ungroup(Project& project, LayerId group) {
    std::vector<Layer>& layers = project.layers;
    const std::size_t row = project.rowOf(group);
    for (std::size_t i = row + 1, end = endOf(layers, row); i < end; ++i)
        if (--layers[i].depth == layers[row].depth)
            layers[i].style = layers[i].style.inside(layers[row].style);
    layers.erase(layers.begin() + std::ptrdiff_t(row));
}

void dropRules(Project& project, LayerId id) {
    for (const LayerId each : project.solvedWith(id)) {
        Layer& layer = project.at(each);
        layer.generator.reset();
        layer.binding.reset();
        layer.part = 0;
    }
}

void setAsideFor(Project& project, Project next) {
    next.setAside = std::exchange(project.setAside, {});
    if (!project.layers.empty() || project.tiled) next.setAside.push_back(std::move(project));
    project = std::move(next);
}

LayerId bringUp(Project& project, const std::function<bool(const Layer&)>& suits) {
    const auto holdsOne = [&](const Project& map) {
        return std::ranges::any_of(map.layers, suits);
    };
    if (!holdsOne(project)) {
        const auto aside = std::ranges::find_if(project.setAside, holdsOne);
        if (aside == project.setAside.end()) return LayerId::None;
        const auto place = aside - project.setAside.begin();
        std::vector<Project> maps = std::exchange(project.setAside, {});
        std::swap(project, maps[place]);
        project.setAside = std::move(maps);
    }
    return std::ranges::find_if(project.layers, suits)->id;
}

LayerId requireGenerated(Project& project, const QString& path) {
    LayerId id = bringUp(
        project, [](const Layer& layer) { return layer.generator && !layer.generator->isDrawn(); });
    if (id != LayerId::None) return id;
    id = bringUp(project, [](const Layer& layer) { return layer.generator != nullptr; });
    if (id == LayerId::None)
        throw InputError(
            {path}, Text::tr("None of the map's layers has rules."),
            Text::tr(
                "'tilewave rules' makes rules from a source, and the editor gives a layer rules."));
    Generator fresh = *project.at(id).generator;
    fresh.setSolvedMap({});
    fresh.reframe(fresh.source->defaults.size);
    setAsideFor(project, Project(std::move(fresh)));
    return project.layers.front().id;
}

void mergeSetAside(Project& project, LayerId member) {
    const auto aside = std::ranges::find_if(
        project.setAside, [&](const Project& map) { return map.find(member) != nullptr; });
    if (aside == project.setAside.end()) return;
    Project other = *aside;
    if (project.is3d() || other.is3d() || (project.tiled && other.tiled))
        throw InputError(
            {other.at(member).title()},
            Text::tr("A 3D map has one layer, and a map is saved into one Tiled file."),
            Text::tr("Click the layer to work on it by itself."));
    project.setAside.erase(aside);
    const Extent size{std::max(project.size.width, other.size.width),
                      std::max(project.size.height, other.size.height)};
    for (Project* map : {&project, &other}) {
        if (map->size != size) map->requireResizable(size);
        map->reframe(size);
    }
    if (other.tiled) project.tiled = other.tiled;
    for (Layer& layer : other.layers) {
        nameApart(layer, project);
        if (layer.land)
            layer.land->tiles =
                std::make_shared<const Autotiles>(withWater(*layer.land->tiles, false));
    }
    insertAt(project, other.layers, 0, 0);
}

}  // namespace tilewave
