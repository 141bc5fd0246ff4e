#include "core/document/tiled_link.h"

#include <algorithm>

#include "core/document/binding.h"
#include "core/document/drawing.h"
#include "core/document/object_edits.h"
#include "core/document/tileset_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/files/input_error.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

/// Whether the layers are the rows, in the same order and the same groups.
bool keepsOrder(const std::vector<Layer>& layers, const std::vector<LayerNode>& rows) {
    return std::ranges::equal(layers, rows, [](const Layer& layer, const LayerNode& row) {
        return layer.fileRow == row.fileRow && layer.depth == row.depth;
    });
}

/// For each of the old rows, the layer that has its id, or else its name and kind. Namesakes are
/// taken in order. Without ids, one that is left over has been renamed if the layer in its place is
/// too.
std::vector<Layer*> matchRows(const TiledBase& base, Project& project) {
    std::vector<Layer*> matches(base.rows.size());
    const auto matchBy = [&](const auto& isSame) {
        for (std::size_t row = 0; row < matches.size(); ++row)
            for (Layer& layer : project.layers)
                if (matches[row] == nullptr && layer.kind == base.rows[row].kind &&
                    isSame(row, layer) && std::ranges::count(matches, &layer) == 0)
                    matches[row] = &layer;
    };
    const std::vector<int> ids = layerIdsOf(*project.tiled->file);
    const auto idOf = [&](std::size_t row) { return row < base.ids.size() ? base.ids[row] : 0; };
    matchBy([&](std::size_t row, const Layer& layer) {
        return idOf(row) != 0 && ids[*layer.fileRow] == idOf(row);
    });
    matchBy([&](std::size_t row, const Layer& layer) {
        return layer.style.name == base.rows[row].style.name;
    });
    matchBy([&](std::size_t row, const Layer& layer) {
        return idOf(row) == 0 && ids.size() == matches.size() && layer.fileRow == row;
    });
    return matches;
}

/// Takes from `ours` whatever differs from `base`.
void mergeStyle(LayerStyle& theirs, const LayerStyle& base, const LayerStyle& ours) {
    const auto merge = [&](auto... members) {
        ((theirs.*members = (ours.*members == base.*members ? theirs : ours).*members), ...);
    };
    merge(&LayerStyle::name, &LayerStyle::isVisible, &LayerStyle::isLocked, &LayerStyle::opacity,
          &LayerStyle::offset, &LayerStyle::tint);
}

/// `order`, with each layer that only `others` has put below the one that it follows there.
std::vector<Layer> interleaved(std::vector<Layer> order, const std::vector<Layer>& others) {
    auto place = order.begin();
    for (const Layer& layer : others) {
        const auto found = std::ranges::find(order, layer.id, &Layer::id);
        place = (found != order.end() ? found : order.insert(place, layer)) + 1;
    }
    keepToTree(order);
    return order;
}

/// Makes one project's edits in another that holds a later version of the same file.
class EditCopier {
public:
    EditCopier(const Project& from, const TiledBase& base, Project& to, Point shift)
        : from_(from), base_(base), to_(to), shift_(shift) {}

    /// `target` is null if the file no longer has the layer.
    void copy(const Layer& layer, Layer* target) const {
        const auto edited = base_.edited.find(layer.id);
        if (edited == base_.edited.end()) return;
        TilesetList& tilesets = to_.tiled->scene.tilesets;
        edited->second.forEachSet([&](Point cell, bool) {
            const Gid gid = layer.gids->at(cell);
            const Gid adopted = tilesets.adopt(gid, from_.tiled->scene.tilesets);
            if (target == nullptr || !to_.size.contains(cell + shift_) ||
                (gid != 0 && tilesets.find(adopted).entry == nullptr))
                throw InputError(
                    {to_.tiled->path()},
                    Text::tr("The map has changed since it was edited here, and the edit at %1 in "
                             "the layer "
                             "\"%2\" no longer fits it.")
                        .arg(labelOf(cell + shift_ + to_.tiled->origin()), layer.title()),
                    Text::tr("Take that change back where it was made, or save the map under "
                             "another name."));
            target->gids->set(cell + shift_, adopted);
        });
    }

    /// An object that is new, or that the file no longer has, keeps its id unless the file has used
    /// that since.
    void copyObjects() const {
        std::map<LayerId, MapObjects> added;
        for (auto [id, changes] : base_.objects) {
            if (changes.isEmpty()) continue;
            if (to_.find(id) == nullptr || !to_.at(id).objects)
                throw InputError(
                    {to_.tiled->path()},
                    Text::tr("The map has changed since it was edited here, and no longer has the "
                             "layer \"%1\".")
                        .arg(from_.at(id).title()),
                    Text::tr("Take that change back where it was made, or save the map under "
                             "another name."));
            for (MapObjects* version : {&changes.before, &changes.after})
                for (MapObject& object : *version)
                    adoptTileOf(object, from_.tiled->scene.tilesets, to_.tiled->scene.tilesets);
            if (!from_.at(id).fileRow) to_.at(id).objects->clear();
            added[id] = applyChanges(changes, *to_.at(id).objects);
        }
        for (auto& [id, objects] : added) {
            for (MapObject& object : objects) {
                if (isTaken(object->id))
                    object.set("id", QString::number(
                                         std::max(unusedObjectId(from_), unusedObjectId(to_))));
                *to_.at(id).objects << object;
            }
        }
    }

    void copyTilesetEdits() const {
        for (const auto& [set, kind, properties] : base_.tilesets) {
            if (kind == TilesetChange::Kind::Removed) continue;
            TilesetList::Entry& entry = to_.tiled->scene.tilesets.keep(set);
            for (const auto& [id, own] : properties) entry.properties[id] = own;
        }
    }

private:
    bool isTaken(int id) const {
        return id != 0 && std::ranges::any_of(to_.layers, [id](const Layer& layer) {
                   return layer.objects &&
                          std::ranges::any_of(*layer.objects, [id](const MapObject& object) {
                              return object->id == id;
                          });
               });
    }

    const Project& from_;
    const TiledBase& base_;
    Project& to_;
    Point shift_;
};

/// Takes from `next` the tilesets that `edited` has removed, where it can do without them.
void dropRemovedTilesets(Project& next, const Project& edited, const TiledBase& base) {
    for (const TilesetChange& change : base.tilesets) {
        const TilesetList::Entry* entry = next.tiled->scene.tilesets.entryFor(*change.set);
        if (change.kind != TilesetChange::Kind::Removed || entry == nullptr ||
            edited.tiled->scene.tilesets.entryFor(*change.set) != nullptr)
            continue;
        if (Edited without = withoutTileset(next, entry->first);
            std::holds_alternative<Project>(without))
            next = std::get<Project>(std::move(without));
    }
}

/// Gives the layers that are still there their rules again.
void carryRulesOver(const Project& from, Project& to, const Job& job) {
    for (const Layer& layer : from.layers) {
        if (!layer.gids || !layer.generator || layer.part > 0) continue;
        const std::vector<LayerId> ids = from.solvedWith(layer.id);
        if (std::ranges::all_of(ids, [&](LayerId id) { return to.find(id) != nullptr; }))
            rebindRules(to, ids, *layer.generator, job);
    }
}

}  // namespace

Project projectOf(const std::shared_ptr<const TiledMap>& file) {
    Project project;
    project.size = file->size();
    for (const TiledMap::Row& row : file->rows) {
        Layer& layer = project.layers.emplace_back(Layer{row});
        if (row.layer) layer.gids = file->cells[*row.layer];
        layer.objects = row.contents.objects;
    }
    project.tiled = {file, file->scene};
    return project;
}

const Layer* tiledLayerNamed(const Project& project, const QString& name) {
    const Layer* renamed = nullptr;
    for (const Layer& layer : project.layers) {
        if (!layer.gids) continue;
        if (layer.fileRow && project.tiled->file->rows[*layer.fileRow].style.name == name)
            return &layer;
        if (layer.style.name == name) renamed = &layer;
    }
    return renamed;
}

Region editedCells(const Project& project, const Layer& layer) {
    const TiledMap& file = *project.tiled->file;
    const GidCells saved =
        layer.fileRow ? file.cells[*file.rows[*layer.fileRow].layer] : GidCells();
    Region edited(project.size);
    layer.gids->forEachDifference(saved.reframed(project.size, project.tiled->shift),
                                  [&](Point cell) { edited.set(cell, true); });
    return edited;
}

Region editedCells(const Project& project) {
    Region edited(project.size);
    for (const Layer& layer : project.layers)
        if (layer.gids) edited = marked(std::move(edited), editedCells(project, layer), true);
    return edited;
}

ObjectChanges editedObjects(const Project& project, const Layer& layer) {
    return changesBetween(contentsOf(project, layer).objects.value_or(MapObjects()),
                          layer.objects.value_or(MapObjects()));
}

std::vector<Layer> tiledLayersOf(const Project& project) {
    std::vector<Layer> layers = project.layers;
    std::erase_if(layers, [](const Layer& layer) { return layer.hasTiles() && !layer.gids; });
    return layers;
}

QString unstorableTileIn(const Project& before, const Project& after) {
    const ForeignMap* file = after.tiled ? after.tiled->foreign() : nullptr;
    for (const Layer& layer : after.layers) {
        if (file == nullptr || !layer.gids || !layer.fileRow || before.find(layer.id) == nullptr ||
            before.size != after.size)
            continue;
        std::set<Gid> added;
        layer.gids->forEachDifference(*before.at(layer.id).gids,
                                      [&](Point cell) { added.insert(layer.gids->at(cell)); });
        added.erase(0);
        if (!std::ranges::all_of(added, [&](Gid gid) {
                return file->holds(*layer.fileRow, gid, after.tiled->scene.tilesets);
            }))
            return Text::tr(
                       "In %1, the layer \"%2\" takes only the tiles of \"%3\", laid as %1 can lay "
                       "them. Choose one of those, or another layer.")
                .arg(file->editor, layer.title(),
                     file->rows[*layer.fileRow].contents.tileset->name());
    }
    return {};
}

QString warningOfSize(const Project& project) {
    const ForeignMap* file = project.tiled ? project.tiled->foreign() : nullptr;
    return file != nullptr ? file->warningOfSize(project.size, project.tiled->shift) : QString();
}

bool hasTiledEdits(const Project& project) {
    const TiledMap& file = *project.tiled->file;
    // Other editors' files have no place for a lock.
    const auto isAsRead = [hasLocks = project.tiled->foreign() == nullptr](LayerNode layer,
                                                                           const LayerNode& row) {
        layer.style.isLocked = layer.style.isLocked && hasLocks;
        return layer == row;
    };
    return project.size != file.size() || project.tiled->shift != Point() ||
           !std::ranges::equal(tiledLayersOf(project), file.rows, isAsRead) ||
           !changesBetween(file.scene.tilesets, project.tiled->scene.tilesets).empty() ||
           std::ranges::any_of(project.layers, [&](const Layer& layer) {
               return layer.gids ? !editedCells(project, layer).isBlank()
                                 : !editedObjects(project, layer).isEmpty();
           });
}

std::vector<int> layerIdsOf(const TiledMap& file) {
    std::vector<int> ids;
    for (const TiledMap::Row& row : file.rows)
        ids.push_back(std::max(0, row.element->value(u"id").toInt()));
    return ids;
}

TiledBase baseOf(const Project& project) {
    const TiledMap& file = *project.tiled->file;
    TiledBase base{{file.rows.begin(), file.rows.end()}, file.frame, {}};
    for (const Layer& layer : project.layers) {
        if (layer.gids) base.edited[layer.id] = editedCells(project, layer);
        if (layer.objects) base.objects[layer.id] = editedObjects(project, layer);
    }
    base.ids = layerIdsOf(file);
    base.tilesets = changesBetween(file.scene.tilesets, project.tiled->scene.tilesets);
    return base;
}

Project relinked(Project project, const TiledBase& base,
                 const std::shared_ptr<const TiledMap>& file, const Job& job) {
    const Point first = Point{base.frame.x(), base.frame.y()} - project.tiled->shift;
    Project next = projectOf(file);
    QRect frame(first.x, first.y, project.size.width, project.size.height);
    const bool isResized = frame != base.frame;
    if (!isResized || (file->isBoundless && file->frame != base.frame))
        frame = isResized ? frame | file->frame : file->frame;
    const Point corner{frame.x(), frame.y()};
    if (isResized) next.reframe({frame.width(), frame.height()}, file->origin() - corner);
    const Point shift = first - corner;
    const Project edited = project;
    const EditCopier copier(edited, base, next, shift);
    copier.copyTilesetEdits();
    project.reframe(next.size, shift);

    const std::vector<Layer*> matches = matchRows(base, next);
    std::vector<Layer> ours;
    for (Layer layer : project.layers) {
        Layer* theirs = layer.fileRow ? matches[*layer.fileRow] : &layer;
        if (layer.gids) copier.copy(edited.at(layer.id), theirs);

        if (theirs == nullptr) continue;
        if (layer.fileRow) {
            mergeStyle(theirs->style, base.rows[*layer.fileRow].style, layer.style);
            theirs->id = layer.id;
            theirs->placer = layer.placer;
            theirs->farEdits = layer.farEdits;
        }
        ours.emplace_back(*theirs).depth = layer.depth;
    }
    // A layer that the file had before, and the project no longer has, was removed here.
    std::vector<Layer> theirs;
    for (const Layer& layer : next.layers)
        if (project.find(layer.id) != nullptr || std::ranges::count(matches, &layer) == 0)
            theirs.push_back(layer);
    next.layers = keepsOrder(tiledLayersOf(project), base.rows) ? interleaved(theirs, ours)
                                                                : interleaved(ours, theirs);
    next.setAside = project.setAside;
    copier.copyObjects();

    dropRemovedTilesets(next, edited, base);

    carryRulesOver(project, next, job);
    return next;
}

void takeRowsOf(Project& project, const std::shared_ptr<const TiledMap>& file,
                const QStringList& names) {
    std::vector<Layer> rows = projectOf(file).layers;
    for (qsizetype i = 0; const Layer& layer : tiledLayersOf(project)) {
        const auto row = std::ranges::find_if(rows, [&, &name = names[i++]](const Layer& each) {
            return each.kind == layer.kind && each.style.name == name;
        });
        if (row == rows.end()) continue;
        LayerNode node = *row;
        node.style.isLocked = layer.style.isLocked;
        static_cast<LayerNode&>(*row = layer) = node;
    }
    std::erase_if(project.layers, [&](const Layer& layer) {
        return (layer.gids || !layer.hasTiles()) &&
               std::ranges::count(rows, layer.id, &Layer::id) == 0;
    });
    project.layers = interleaved(std::move(rows), project.layers);
}

QString detachStrayLayers(Project& project, const TiledBase& base,
                          const std::shared_ptr<const TiledMap>& file) {
    Project theirs = projectOf(file);
    const std::vector<Layer*> matches = matchRows(base, theirs);
    QStringList names;
    for (Layer& layer : project.layers) {
        const bool isEdited =
            (base.edited.contains(layer.id) && !base.edited.at(layer.id).isBlank()) ||
            (base.objects.contains(layer.id) && !base.objects.at(layer.id).isEmpty());
        if (!isEdited || !layer.fileRow || matches[*layer.fileRow] != nullptr) continue;
        layer.fileRow.reset();
        names << u'"' + layer.title() + u'"';
    }
    if (names.isEmpty()) return {};
    return Text::tr(
               "The map no longer has the layer %1, so what was edited there is now a layer of its "
               "own. "
               "Merge it into the layer that it belongs to.")
        .arg(names.join(u", "));
}

QString doubtOfSize(const TiledBase& base, const TiledMap& file) {
    const bool hasEdits =
        std::ranges::any_of(base.edited, [](const auto& layer) { return !layer.second.isBlank(); });
    if (!hasEdits || file.isBoundless || file.frame.size() == base.frame.size()) return {};
    return Text::tr(
               "The map has been resized elsewhere, from %1 to %2, so the cells that were edited "
               "here may no longer be in their places.")
        .arg(labelOf(Extent{base.frame.width(), base.frame.height()}), labelOf(file.size()));
}

QString conflictWith(const Project& project, const std::shared_ptr<const TiledMap>& file) {
    const TiledBase base = baseOf(project);
    QString conflict = doubtOfSize(base, *file);
    const Project before = projectOf(project.tiled->file);
    Project theirs = projectOf(file);
    const std::vector<Layer*> matches = matchRows(base, theirs);
    const Point shift = project.tiled->file->origin() - file->origin();
    TilesetList tilesets = project.tiled->scene.tilesets;
    for (const auto& [id, cells] : base.edited) {
        const Layer& layer = project.at(id);
        if (!layer.fileRow || matches[*layer.fileRow] == nullptr) continue;
        cells.forEachSet([&](Point cell, bool) {
            const Point old = cell - project.tiled->shift;
            const Gid gid = tilesets.adopt(matches[*layer.fileRow]->gids->at(old + shift),
                                           file->scene.tilesets);
            const Gid was = tilesets.adopt(before.layers[*layer.fileRow].gids->at(old),
                                           before.tiled->scene.tilesets);
            if (conflict.isEmpty() && gid != was &&
                gid != tilesets.adopt(layer.gids->at(cell), project.tiled->scene.tilesets))
                conflict =
                    Text::tr(
                        "The cell %1 of the layer \"%2\" has been changed both here and elsewhere.")
                        .arg(labelOf(old + project.tiled->file->origin()), layer.title());
        });
    }
    return conflict;
}

}  // namespace tilewave
