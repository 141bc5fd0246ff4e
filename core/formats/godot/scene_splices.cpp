// The changes to a scene's text that give it the content's layers. A new scene is a blank one, to
// which all are added.
#include <set>

#include "core/formats/godot/godot_scene.h"
#include "core/formats/godot/markers.h"
#include "core/formats/godot/tile_set_writer.h"
#include "core/formats/tiled/tile_notes.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

QString nodeText(const QString& name, const QString& type, const QString& parent,
                 const GodotLines& lines) {
    QString text = "[node name=" + godotString(name) + " type=" + godotString(type) +
                   " parent=" + godotString(parent) + u']';
    for (const auto& [key, value] : lines) text += u'\n' + key + " = " + value;
    return text;
}

QString modulateText(QColor tint, double opacity) {
    tint.setAlphaF(float(std::clamp(opacity, 0.0, 1.0)));
    return tint.rgba() == QColor(Qt::white).rgba() ? QString() : godotColour(tint);
}

class SceneSplicer {
public:
    SceneSplicer(const GodotScene& scene, const TiledContent& content, const QString& path,
                 Job& job)
        : scene_(scene),
          file_(*scene.file),
          content_(content),
          path_(path),
          job_(job),
          resources_(file_, path, job) {
        for (const SceneNode& node : scene.nodes)
            names_[node.parent] << node.section->attribute(u"name");
        loader_.add(file_.path(), file_.bytesWith({}), job);
    }

    ForeignMap::Written written() {
        QStringList names(std::ssize(content_.layers));
        std::set<std::size_t> kept;
        const GodotScene::Part* beneath = nullptr;
        for (qsizetype i = names.size() - 1; i >= 0; --i) {
            const TiledLayer& layer = content_.layers[i];
            job_.report(names.size() - i, names.size());
            if (layer.fileRow) {
                kept.insert(*layer.fileRow);
                beneath = &scene_.parts[*layer.fileRow];
                names[i] = spliceLayer(layer, *beneath);
            } else if (layer.kind == LayerKind::Tiles || layer.objects) {
                names[i] = addLayer(layer, beneath);
            }
        }
        for (std::size_t row = 0; row < scene_.parts.size(); ++row)
            if (!kept.contains(row)) removeLayer(scene_.parts[row]);
        addNewNodes();
        append(splices_, resources_.splices());
        moveReferences();
        return {{{path_, file_.bytesWith(splices_)}}, names};
    }

private:
    /// A node's text, or that of a layer whose TileSet has yet to be written.
    struct NewNode {
        Span place;
        QString text;
        TileSetWriter* tileSet = nullptr;
    };

    [[noreturn]] void refuse(const QString& problem, const QString& remedy) const {
        throw InputError({path_}, problem, remedy);
    }

    void set(const SceneNode& node, const QString& key, const QString& value) {
        // The layers of a TileMap share some keys.
        if (changed_.emplace(&node, key).second)
            splices_.push_back(file_.setting(*node.section, key, value));
    }

    QString unusedNodeName(const QString& parent, const QString& wanted, const QString& usual) {
        const QString name = nodeNameOf(wanted);
        return (names_[parent] << unusedName(name.isEmpty() ? usual : name, "", names_[parent]))
            .back();
    }

    /// Whether other nodes, signals or animations in the scene depend on the node's path.
    bool isReferredTo(const SceneNode& node,
                      const std::vector<const SceneNode*>& ignored = {}) const {
        const QString name = node.section->attribute(u"name");
        return node.parent.isEmpty() ||
               std::ranges::any_of(scene_.nodes,
                                   [&](const SceneNode& other) {
                                       return other.isInside(node) &&
                                              std::ranges::count(ignored, &other) == 0;
                                   }) ||
               std::ranges::any_of(file_.sections(), [&](const GodotSection& section) {
                   return section.attribute(u"from") == node.path ||
                          section.attribute(u"to") == node.path ||
                          std::ranges::any_of(section.values, [&](const GodotValue& value) {
                              return value.text.startsWith(u"NodePath") &&
                                     value.string().section(u':', 0, 0).split(u'/').contains(name);
                          });
               });
    }

    void removeNode(const SceneNode& node,
                    const std::vector<const SceneNode*>& removedWithIt = {}) {
        if (isReferredTo(node, removedWithIt))
            refuse(Text::tr("Other parts of the scene depend on \"%1\", which has been removed.")
                       .arg(node.title),
                   Text::tr("Undo that, and remove it in %1.").arg(scene_.editor));
        splices_.push_back(
            {{file_.spaceBefore(node.section->span.begin).begin, node.section->span.end}, {}});
    }

    void removeLayer(const GodotScene::Part& part) {
        for (const SceneNode* marker : part.markers) removeNode(*marker);
        // Scripts know a TileMap's layers by their numbers, so such a layer is only emptied.
        if (part.sharesNode) return set(*part.node, part.cellsKey(), {});
        if (part.tileSet != nullptr ||
            (part.node->type() == u"Node2D" && !isReferredTo(*part.node, part.markers)))
            removeNode(*part.node, part.markers);
    }

    /// Returns the layer's name in the new file.
    QString spliceLayer(const TiledLayer& layer, const GodotScene::Part& part) {
        spliceStyle(layer.style, part);
        part.tileSet != nullptr ? spliceCells(layer, part) : spliceMarkers(layer, part);
        const SceneNode& node = *part.node;
        const QString name = layer.style.name.section(u'/', -1);
        if (layer.style.name == part.style.name ||
            nodeNameOf(name) == part.style.name.section(u'/', -1))
            return part.style.name;
        if (part.sharesNode) {
            set(node, part.prefix + "name", godotString(name));
            return node.title + u'/' + name;
        }
        if (isReferredTo(node) || part.tileSet == nullptr)
            refuse(
                Text::tr(
                    "Other parts of the scene depend on the name \"%1\", which has been changed.")
                    .arg(node.title),
                Text::tr("Change it back, and rename it in %1.").arg(scene_.editor));
        return childPathOf(node.parent, renameNode(node, name));
    }

    QString renameNode(const SceneNode& node, const QString& wanted) {
        QString name = unusedNodeName(node.parent, wanted, node.type());
        if (const GodotValue* old = node.section->findAttribute(u"name"))
            splices_.push_back({old->span, godotString(name)});
        return name;
    }

    void spliceStyle(const LayerStyle& style, const GodotScene::Part& part) {
        const SceneNode& node = *part.node;
        const LayerStyle& old = part.style;
        if (style.isVisible && !old.isVisible) {
            set(node, "visible", {});
            set(node, part.prefix + "enabled", {});
        } else if (style.isVisible != old.isVisible) {
            set(node, part.sharesNode ? part.prefix + "enabled" : "visible", "false");
        }
        if (style.opacity != old.opacity) {
            const QString key = (part.sharesNode ? part.prefix : QString()) + "modulate";
            const QColor own = node.section->colour(key);
            set(node, key,
                modulateText(own, old.opacity > 0 ? own.alphaF() * style.opacity / old.opacity
                                                  : style.opacity));
        }
    }

    Point coordinatesOf(Point cell) const { return coordinatesOf(cell, scene_.grid); }

    Point coordinatesOf(Point cell, const GodotGrid& grid) const {
        const Point at = grid.coordinatesOf(cell - content_.shift + scene_.origin());
        if (std::max(at.x, at.y) > farthestGodotCell ||
            std::min(at.x, at.y) < -farthestGodotCell - 1)
            refuse(Text::tr("The cell %1 is beyond those that Godot can store.").arg(labelOf(at)),
                   Text::tr("Crop the map."));
        return at;
    }

    /// A function that gives the TileSet's own tile for a cell's gid, or throws.
    auto tileFinderOf(const GodotTileSet& tileSet, const TiledLayer& layer) const {
        return [&, known = std::map<Gid, GodotTile>()](Point cell, Gid gid) mutable {
            if (const auto found = known.find(gid); found != known.end()) return found->second;
            const std::optional<GodotTile> tile = tileSet.tileLike(gid, content_.scene.tilesets);
            if (!tile)
                refuse(Text::tr("The TileSet of the layer \"%1\" lacks the tile at %2, or cannot "
                                "turn it that way.")
                           .arg(layer.style.name, labelOf(coordinatesOf(cell))),
                       Text::tr("Put such tiles on a new layer of their own, or add them to the "
                                "TileSet in Godot."));
            return known[gid] = *tile;
        };
    }

    /// Cells that have not changed keep their bytes and their order, and new ones follow them.
    void spliceCells(const TiledLayer& layer, const GodotScene::Part& part) {
        const GidCells saved = scene_.cells[*scene_.rows[*layer.fileRow].layer].reframed(
            content_.size, content_.shift);
        auto tileOf = tileFinderOf(*part.tileSet, layer);
        Region fresh(content_.size);
        layer.cells.forEachDifference(saved, [&](Point cell) { fresh.set(cell, true); });
        bool isChanged = !fresh.isBlank();
        std::vector<GodotCell> cells;
        for (const GodotCell& old : part.cells) {
            const Point cell = scene_.grid.cellAt(old.at) - scene_.origin() + content_.shift;
            isChanged = isChanged || !content_.size.contains(cell);
            const Gid gid = layer.cells.at(cell);
            if (content_.size.contains(cell) && gid == saved.at(cell))
                cells.push_back(old);
            else if (gid != 0)
                cells.push_back({old.at, tileOf(cell, gid)});
            fresh.set(cell, false);
        }
        if (!isChanged) return;
        fresh.forEachSet([&](Point cell, bool) {
            cells.push_back({coordinatesOf(cell), tileOf(cell, layer.cells.at(cell))});
        });
        const GodotSection& section = *part.node->section;
        const GodotValue* old = section.find(part.cellsKey());
        if (!part.prefix.isEmpty() && old == nullptr && section.find(u"format") == nullptr)
            set(*part.node, "format", "2");
        set(*part.node, part.cellsKey(),
            godotCellsText(
                cells, old != nullptr ? spellingOf(*old) : usualSpelling(!part.prefix.isEmpty())));
    }

    CellSpelling usualSpelling(bool isTileMap) const {
        if (isTileMap) return CellSpelling::Integers;
        return file_.header().attribute(u"format") == u"4" ? CellSpelling::Base64
                                                           : CellSpelling::Bytes;
    }

    void spliceMarkers(const TiledLayer& layer, const GodotScene::Part& part) {
        const MapObjects& saved = *scene_.rows[*layer.fileRow].contents.objects;
        const MapObjects now = layer.objects.value_or(saved);
        const std::vector<qsizetype> matches = matchObjects(saved, now);
        for (qsizetype i = 0; i < saved.size(); ++i) {
            if (matches[i] < 0)
                removeNode(*part.markers[i]);
            else if (saved[i] != now[matches[i]])
                spliceMarker(*part.markers[i], saved[i], now[matches[i]]);
        }
        const std::set matched(matches.begin(), matches.end());
        for (qsizetype i = 0; i < now.size(); ++i)
            if (!matched.contains(i)) addMarker(now[i], part.node->path, placeAfter(*part.node));
    }

    void spliceMarker(const SceneNode& node, const MapObject& before, const MapObject& after) {
        const QString old = node.section->attribute(u"name");
        const bool isRenamed = after->name != before->name && !isReferredTo(node);
        const GodotLines was = markerLinesOf(before, old, content_.scene);
        for (const auto& line :
             markerLinesOf(after, isRenamed ? renameNode(node, after->name) : old, content_.scene))
            if (std::ranges::count(was, line) == 0 ||
                (isRenamed && line.first == u"metadata/object_id"))
                set(node, line.first, line.second);
            else
                changed_.emplace(&node, line.first);
        for (const auto& [key, value] : was) set(node, key, {});
    }

    void addMarker(const MapObject& object, const QString& parent, Span place) {
        const QString name = unusedNodeName(
            parent, object->name.isEmpty() ? object->className : object->name, "Marker");
        newNodes_.push_back({place, nodeText(name, "Marker2D", parent,
                                             markerLinesOf(object, name, content_.scene))});
    }

    /// After the node and all that is inside it.
    Span placeAfter(const SceneNode& node) const {
        qsizetype end = node.section->span.end;
        for (const SceneNode& other : scene_.nodes)
            if (other.isInside(node)) end = other.section->span.end;
        return {end, end};
    }

    /// A new layer is the next sibling of the layer beneath it, or else goes before the lowest.
    /// Returns its name.
    QString addLayer(const TiledLayer& layer, const GodotScene::Part* beneath) {
        const GodotScene::Part* anchor =
            beneath != nullptr || scene_.parts.empty() ? beneath : &scene_.parts.back();
        const SceneNode& root = scene_.nodes.front();
        const SceneNode& sibling = anchor != nullptr ? *anchor->node : root;
        const auto found = std::ranges::find(scene_.nodes, sibling.parent, &SceneNode::path);
        const SceneNode& parent = found != scene_.nodes.end() ? *found : root;
        const QString parentPath = sibling.parent.isEmpty() ? root.path : sibling.parent;
        const qsizetype before = file_.spaceBefore(sibling.section->span.begin).begin;
        const Span place =
            beneath == nullptr && &sibling != &root ? Span{before, before} : placeAfter(sibling);

        const LayerStyle& style = layer.style;
        GodotLines lines = {
            {"visible", style.isVisible ? "" : "false"},
            {"modulate", modulateText(style.tint, style.opacity * style.tint.alphaF())},
            {"z_index", anchor == nullptr || anchor->z == parent.z
                            ? QString()
                            : QString::number(anchor->z - parent.z)},
            {"position", style.offset == parent.style.offset
                             ? QString()
                             : godotVector(style.offset - parent.style.offset)}};
        std::erase_if(lines, [](const auto& line) { return line.second.isEmpty(); });
        const QString name = unusedNodeName(parentPath, style.name, "Layer");
        if (layer.objects) {
            newNodes_.push_back({place, nodeText(name, "Node2D", parentPath, lines)});
            for (const MapObject& object : *layer.objects)
                addMarker(object, childPathOf(parentPath, name), place);
        } else {
            // A scene with no TileMapLayer may be for a Godot from before 4.3, which lacks that
            // node.
            const bool isTileMap =
                !scene_.parts.empty() && std::ranges::none_of(scene_.parts, [](const auto& part) {
                    return part.tileSet != nullptr && part.prefix.isEmpty();
                });
            TileSetWriter* tileSet = addCells(layer, isTileMap, lines);
            newNodes_.push_back(
                {place, nodeText(name, isTileMap ? "TileMap" : "TileMapLayer", parentPath, lines),
                 tileSet});
        }
        return childPathOf(parentPath, name);
    }

    /// Adds the lines of a new layer's cells, and that of its TileSet unless a new one is returned.
    TileSetWriter* addCells(const TiledLayer& layer, bool isTileMap, GodotLines& lines) {
        std::vector<GodotCell> cells;
        TileSetWriter* writer = nullptr;
        const Resource original =
            originalOf(layer.cells, content_.scene.tilesets, scene_.grid, path_, loader_, job_);
        if (original.section != nullptr) {
            const GodotTileSet read(original, loader_, job_);
            auto tileOf = tileFinderOf(read, layer);
            layer.cells.forEachSet([&](Point cell, Gid gid) {
                cells.push_back({coordinatesOf(cell, read.grid), tileOf(cell, gid)});
            });
            lines.emplace_back("tile_set", resources_.referenceTo(original, loader_));
        } else {
            const bool isSolid = isCollisionLayer(layer.style.name);
            writer =
                &tileSets_.try_emplace(isSolid, content_.scene, scene_.grid, isSolid).first->second;
            layer.cells.forEachSet([&](Point cell, Gid gid) {
                if (const auto tile = newTileOf(*writer, layer, cell, gid))
                    cells.push_back({coordinatesOf(cell), *tile});
            });
        }
        // Pixel art is blurred by Godot's usual filter.
        if (scene_.parts.empty() && content_.scene.grid.width() <= 32)
            lines.emplace(lines.begin(), "texture_filter", "1");
        if (isTileMap) lines.emplace_back("format", "2");
        lines.emplace_back(isTileMap ? "layer_0/tile_data" : "tile_map_data",
                           godotCellsText(cells, usualSpelling(isTileMap)));
        return writer;
    }

    /// Nothing for a tile that its tileset has lost.
    std::optional<GodotTile> newTileOf(TileSetWriter& writer, const TiledLayer& layer, Point cell,
                                       Gid gid) {
        const auto [entry, id] = content_.scene.tilesets.find(gid);
        if (entry == nullptr || !entry->set->has(id)) return std::nullopt;
        if (!godotCanLay(gid, content_.scene.shape()) ||
            (cuttable_.insert(entry).second && !godotCanCut(*entry->set, path_)))
            refuse(
                Text::tr(
                    "The tile at %1 in the layer \"%2\" needs a sheet of its own in the project.")
                    .arg(labelOf(coordinatesOf(cell)), layer.style.name),
                Text::tr("Export the map for %1, which draws one.").arg(scene_.editor));
        return writer.tileOf(gid);
    }

    void addNewNodes() {
        std::map<const TileSetWriter*, QString> references;
        for (auto& [isSolid, writer] : tileSets_)
            references[&writer] = "\ntile_set = " + writer.addTo(resources_);
        for (const NewNode& node : newNodes_)
            splices_.push_back(
                {node.place, file_.withOwnNewlines("\n\n" + node.text + references[node.tileSet])});
    }

    /// Keeps the paths of the scene's resources true in another folder, or in another project.
    void moveReferences() {
        if (QFileInfo(path_).absolutePath() == QFileInfo(file_.path()).absolutePath()) return;
        const QString root = godotRootOf(path_);
        for (const GodotSection& section : file_.sections()) {
            const GodotValue* path =
                section.tag == u"ext_resource" ? section.findAttribute(u"path") : nullptr;
            if (path == nullptr || (path->string().startsWith(u"res://") && !root.isEmpty() &&
                                    root == godotRootOf(file_.path())))
                continue;
            splices_.push_back({path->span, godotString(godotPathOf(
                                                loader_.pathOf(file_, section, job_), path_))});
        }
    }

    const GodotScene& scene_;
    const ResourceFile& file_;
    const TiledContent& content_;
    const QString& path_;
    Job& job_;
    ResourceLoader loader_;
    NewResources resources_;
    Splices splices_;
    std::vector<NewNode> newNodes_;
    std::map<QString, QStringList> names_;  // of the children of each node
    std::set<std::pair<const SceneNode*, QString>> changed_;
    std::map<bool, TileSetWriter> tileSets_;  // by whether all their tiles are solid
    std::set<const TilesetList::Entry*> cuttable_;
};

}  // namespace

ForeignMap::Written GodotScene::splice(const TiledContent& content, const QString& path,
                                       Job& job) const {
    return SceneSplicer(*this, content, path, job).written();
}

}  // namespace tilewave
