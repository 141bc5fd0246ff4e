#include "tests/support/projects.h"

#include <set>

#include <QDebug>

#include "core/engine/goals/goal_type.h"
#include "core/engine/map/verify.h"

namespace tilewave::test {

namespace {

template <typename... Values>
QString lineOf(const Values&... values) {
    QString line;
    ((QDebug(&line).noquote() << qSetRealNumberPrecision(17)) << ... << values);
    return line;
}

QString textOf(Extent size) {
    return lineOf(size.width, size.height, size.depth);
}

QString textOf(Point point) {
    return lineOf(point.x, point.y, point.z);
}

QString textOf(Pin pin) {
    return pin ? QString::number(index(pin.tile)) + (pin.anyVariant ? "?" : "") : "-";
}

QString textOf(Gid gid, const TilesetList& tilesets) {
    const auto [entry, id] = tilesets.find(gid);
    if (entry == nullptr) return QString::number(gid);
    return QString("%1:%2/%3").arg(entry->set->name()).arg(id).arg(variantOf(gid));
}

QString textOf(const Properties& properties) {
    QString text;
    for (const auto& [name, type, value] : properties) text += lineOf(name, type, value);
    return text;
}

/// A line for each row of cells.
QStringList rowsOf(const QString& label, Extent size, const std::function<QString(Point)>& textAt) {
    QStringList rows;
    forEachPoint(size, [&](Point cell) {
        if (cell.x == 0) rows << lineOf(label, cell.y, cell.z);
        rows.back() += textAt(cell) + u' ';
    });
    return rows;
}

QStringList rulesOf(const Generator& generator) {
    const Source& source = *generator.source;
    QStringList lines(lineOf("source", source.request.location, source.request.subset,
                             source.request.tiled.layers, source.isOutdated, source.missingArt));
    for (const Tile& tile : generator.model->tiles)
        lines << lineOf("tile", tile.name.c_str(), tile.variant);
    const RuleSet& rules = generator.model->rules;
    for (std::size_t i = 0; i < rules.stateCount(); ++i) {
        const StateId state = stateAt(i);
        lines << lineOf("state", i, rules.givenWeight(state),
                        source.model.rules.givenWeight(state));
        for (const Direction side : rules.directions())
            for (const Word word : rules.side(side).allowed(state))
                lines.back() += QString::number(word, 16) + u' ';
    }
    return lines;
}

QStringList contentOf(const Settings& settings) {
    QStringList lines(lineOf("settings", textOf(settings.size), settings.wrap.x, settings.wrap.y,
                             settings.seed, int(settings.order), settings.coherence,
                             settings.budget.value_or(0), settings.featureSize));
    for (const Pin pin : settings.border) lines << "border " + textOf(pin);
    for (const auto& [name, share] : settings.mix) lines << lineOf("mix", name.c_str(), share);
    for (const Goal& goal : settings.goals) {
        lines << lineOf("goal", goal.type->name, goal.byRoads, goal.numbers);
        for (const std::string& name : goal.tiles) lines.back() += lineOf(name.c_str());
        for (const Point cell : goal.cells) lines.back() += textOf(cell);
    }
    return lines +
           rowsOf("pins", settings.size, [&](Point at) { return textOf(settings.pins.at(at)); }) +
           rowsOf("sketch", settings.size,
                  [&](Point at) { return textOf(settings.sketch.at(at)); }) +
           rowsOf("outline", settings.size,
                  [&](Point at) { return QString::number(int(settings.shoreAt(at))); });
}

QStringList contentOf(const Land& land) {
    const Autotiles& tiles = *land.tiles;
    QStringList lines(
        lineOf("autotiles", int(tiles.kind), tiles.tiles.size(), tiles.hasWater, tiles.missingArt));
    if (const auto& sheet = tiles.sheet)
        lines << lineOf("sheet", sheet->path, sheet->layout->masks, sheet->tileSize,
                        textOf(sheet->origin), sheet->water ? textOf(*sheet->water) : QString());
    return lines + rowsOf("land", land.cells.extent(),
                          [&](Point at) { return land.cells.at(at) ? "#" : "."; });
}

QStringList contentOf(const Project& project, const Layer& layer) {
    const LayerStyle& style = layer.style;
    QStringList lines(lineOf("layer", style.name, int(layer.kind), layer.depth, style.isVisible,
                             style.isLocked, style.opacity, style.offset, style.tint.rgba(),
                             layer.fileRow ? int(*layer.fileRow) : -1));
    if (layer.land) lines << contentOf(*layer.land);
    if (layer.gids) lines << tilesOfGids(project, layer);
    if (layer.objects) lines << objectsOf(project, layer);
    if (!layer.generator) return lines;
    for (const LayerId id : project.solvedWith(layer.id))
        lines << lineOf("solved with", project.rowOf(id), project.at(id).part);
    if (layer.binding) {
        lines << lineOf("binding", layer.binding->problem);
        for (const Stack& stack : layer.binding->stacks)
            lines.back() += textOf(stack[layer.part], project.tiled->scene.tilesets) + u' ';
    }
    return lines + test::contentOf(*layer.generator);
}

QString faultIn(const Project& project, const Layer& layer) {
    if (int(layer.hasTiles()) !=
        int(layer.land.has_value()) + int(layer.gids.has_value() || layer.generator))
        return "its kind does not suit its cells";
    if (layer.gids && !project.tiled) return "it has gids, but there is no Tiled map";
    if ((layer.land && layer.land->cells.extent() != project.size) ||
        (layer.gids && layer.gids->extent() != project.size))
        return "its cells are of another size";
    if (bool(layer.binding) != (layer.gids && layer.generator)) return "its binding is wrong";
    if (!layer.generator) return {};

    const Generator& generator = *layer.generator;
    if (generator.settings.size != project.size ||
        (generator.hasMap() && generator.map.extent() != project.size))
        return "its generator is of another size";
    const std::vector<LayerId> together = project.solvedWith(layer.id);
    if (layer.part >= together.size() || together[layer.part] != layer.id ||
        (!layer.gids && together.size() > 1))
        return "it shares its generator wrongly";
    if (!generator.hasMap() || generator.isDrawn()) return {};
    const Verdict verdict =
        verify(*generator.model, generator.map.toGrid(), generator.settings.lattice(), Job());
    return verdict.brokenRules() == 0 ? QString() : "its map breaks its rules";
}

}  // namespace

const Layer& layerNamed(const Project& project, const QString& title) {
    const auto found = std::ranges::find(project.layers, title, &Layer::title);
    if (found == project.layers.end())
        qFatal("there is no \"%s\" in %s", qPrintable(title), qPrintable(treeOf(project)));
    return *found;
}

Layer& layerNamed(Project& project, const QString& title) {
    return project.at(layerNamed(std::as_const(project), title).id);
}

Generator generatorOf(const Project& project) {
    for (const Layer& layer : project.layers)
        if (layer.generator) return *layer.generator;
    qFatal("there is no generator in %s", qPrintable(treeOf(project)));
}

QString treeOf(const Project& project) {
    QString text;
    int depth = 0;
    for (const Layer& layer : project.layers) {
        text += QString(std::max(0, depth - layer.depth), u']');
        if (!text.isEmpty() && !text.endsWith(u'[')) text += ", ";
        const bool isGroup = layer.kind == LayerKind::Group;
        text += layer.title() + (isGroup ? "[" : "");
        depth = layer.depth + int(isGroup);
    }
    return text + QString(depth, u']');
}

QStringList contentOf(const Project& project) {
    QStringList lines("size " + textOf(project.size));
    if (const auto& link = project.tiled)
        lines << lineOf("tiled", link->path(), link->file->frame, textOf(link->shift),
                        link->scene.grid);
    if (project.tiled) lines << tilesetsOf(project);
    for (const Layer& layer : project.layers) lines << contentOf(project, layer);
    for (const Project& map : project.setAside) lines << "set aside" << contentOf(map);
    return lines;
}

QStringList contentOf(const Generator& generator) {
    const auto tileAt = [&](Point cell) { return textOf(Pin{generator.map.at(cell)}); };
    return rulesOf(generator) + contentOf(generator.settings) +
           QStringList{lineOf("maker", int(generator.maker)),
                       lineOf("smooth", generator.smooth, "broken", generator.brokenRules)} +
           rowsOf("map", generator.map.extent(), tileAt);
}

QStringList objectsOf(const Project& project, const Layer& layer) {
    QStringList lines;
    for (const MapObject& object : *layer.objects)
        lines << lineOf("object", object->id, object->name, object->className, int(object->shape),
                        object->position + project.tiled->pixelShift(), object->size,
                        object->rotation, textOf(object->gid, project.tiled->scene.tilesets),
                        textOf(object->properties));
    lines.sort();
    return lines;
}

QStringList tilesetsOf(const Project& project) {
    QStringList lines;
    for (const TilesetList::Entry& entry : project.tiled->scene.tilesets.entries()) {
        if (entry.isKept) lines << "tileset " + entry.set->name();
        for (int id = 0; id < entry.set->idCount() && entry.isKept; ++id)
            if (!entry.propertiesOf(id).isEmpty())
                lines << lineOf("tile of", entry.set->name(), id, textOf(entry.propertiesOf(id)));
    }
    lines.sort();
    return lines;
}

QStringList tilesOfGids(const Project& project, const Layer& layer) {
    return rowsOf("gids", layer.gids->extent(), [&](Point cell) {
        return textOf(layer.gids->at(cell), project.tiled->scene.tilesets);
    });
}

QString faultIn(const Project& project) {
    int deepest = 0;
    std::set<LayerId> ids;
    for (const Layer& layer : project.layers) {
        QString fault = faultIn(project, layer);
        if (layer.depth < 0 || layer.depth > deepest) fault = "it is inside no group";
        if (!ids.insert(layer.id).second) fault = "another layer has its id";
        if (!fault.isEmpty()) return layer.title() + " in " + treeOf(project) + ": " + fault;
        deepest = layer.depth + int(layer.kind == LayerKind::Group);
    }
    if (!project.tiled && std::ranges::none_of(project.layers, &Layer::hasTiles))
        return "there is no tile layer";
    if (project.size.depth > 1 && !project.is3d()) return "a flat map has floors";
    for (const Project& map : project.setAside) {
        if (!map.setAside.empty()) return "a map that is set aside has set another aside";
        if (const QString fault = faultIn(map); !fault.isEmpty()) return "set aside: " + fault;
    }
    return {};
}

}  // namespace tilewave::test
