// The changes to an LDtk project's files that give one level the content's layers. A new project is
// a blank one, to which all are added.
#include "core/files/input_file.h"
#include "core/formats/ldtk/edited_level.h"
#include "core/formats/ldtk/entities.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

QStringList textsOfTiles(const std::vector<LdtkTile>& tiles, int width,
                         const LdtkTileset* tileset) {
    QStringList texts;
    for (const LdtkTile& tile : tiles) {
        const QPoint corner = tileset != nullptr ? tileset->cornerOf(tile.id) : QPoint(-1, -1);
        texts << QString::asprintf(
            R"({ "px": [%d,%d], "src": [%d,%d], "f": %d, "t": %d, "d": [%s%lld], "a": %s })",
            tile.place.x(), tile.place.y(), corner.x(), corner.y(), tile.flips, tile.id,
            tile.rule < 0 ? "" : (std::to_string(tile.rule) + ',').c_str(),
            qint64(tile.cell.y) * width + tile.cell.x, jsonNumber(tile.alpha).c_str());
    }
    return texts;
}

EditedCells editedCellsOf(const TiledContent& content) {
    EditedCells cells{content.size, content.shift};
    for (const TiledLayer& layer : content.layers)
        if (layer.fileRow)
            cells.byRow[*layer.fileRow] = [&layer](Point cell) { return layer.cells.at(cell); };
    return cells;
}

class LevelSplicer {
public:
    LevelSplicer(const LdtkLevel& level, const TiledContent& content, const QString& path, Job& job)
        : level_(level),
          file_(level.home()),
          content_(content),
          path_(path),
          job_(job),
          cells_(editedCellsOf(content)),
          edited_(level, cells_, content.scene.tilesets),
          definitions_(level.project, path) {}

    ForeignMap::Written written() {
        const QDir from = QFileInfo(level_.project.path()).absoluteDir();
        const QDir to = QFileInfo(path_).absoluteDir();
        inProject_ = level_.project.movingPaths(from, to);
        if (level_.external) inLevel_ = file_.movingPaths(from, to);
        if (edited_.isResized()) resize();
        for (const LdtkLayer& layer : level_.ldtkLayers) spliceLayer(layer);
        ForeignMap::Written made{{}, addLayers()};
        addLevelFiles(made.files, from, to);
        append(inProject_, definitions_.splices(inProject_));
        made.files[path_] = level_.project.bytesWith(inProject_);
        return made;
    }

private:
    [[noreturn]] void refuse(const QString& problem, const QString& remedy) const {
        throw InputError({path_}, problem, remedy);
    }

    /// Those of the file that has the level's layers.
    Splices& splices() { return level_.external ? inLevel_ : inProject_; }

    const TiledLayer* layerAt(std::size_t row) const {
        const auto found =
            std::ranges::find(content_.layers, std::optional(row), &TiledLayer::fileRow);
        return found == content_.layers.end() ? nullptr : &*found;
    }

    /// The level's corner in its world. What was in the level stays where it was there.
    std::optional<QPoint> corner() const {
        if (level_.world->value(u"worldLayout").startsWith(u"Linear")) return std::nullopt;
        return QPoint(level_.own->integer(u"worldX", -INT_MAX / 2, INT_MAX / 2, 0),
                      level_.own->integer(u"worldY", -INT_MAX / 2, INT_MAX / 2, 0)) -
               edited_.shift();
    }

    void resize() {
        const auto set = [this](QStringView key, int number) {
            inProject_.push_back(level_.project.setting(*level_.listed, key, number));
            if (level_.external) inLevel_.push_back(file_.setting(*level_.own, key, number));
        };
        set(u"pxWid", edited_.pixels().width());
        set(u"pxHei", edited_.pixels().height());
        if (!corner()) return;
        set(u"worldX", corner()->x());
        set(u"worldY", corner()->y());
    }

    EntityWriter entityWriter(int grid) {
        return {file_, definitions_, level_.own->value(u"iid"), grid, edited_.shift(), corner()};
    }

    void spliceLayer(const LdtkLayer& layer) {
        job_.report(&layer - level_.ldtkLayers.data(), level_.ldtkLayers.size());
        const Element& instance = *layer.instance;
        const TiledLayer* now = layerAt(layer.rows.front());
        // A layer is in every level, so one that is removed from this level is only emptied.
        if (now == nullptr && !layer.isEditable && layer.type != LdtkLayer::Entities)
            refuse(Text::tr(
                       "The layer \"%1\" has been removed, and all the project's levels share it.")
                       .arg(layer.style.name),
                   Text::tr("Undo that, and remove it in %1.").arg(level_.editor));
        if (now != nullptr) spliceStyle(layer, now->style);
        if (edited_.isResized()) reframe(layer);
        if (layer.type == LdtkLayer::IntGrid) spliceValues(layer);
        if (layer.type == LdtkLayer::Tiles) spliceGridTiles(layer);
        if (level_.rules.contains(layer.uid)) spliceAutoTiles(layer, level_.rules.at(layer.uid));
        if (layer.type != LdtkLayer::Entities) return;
        const MapObjects& before = *level_.rows[layer.rows.front()].contents.objects;
        const MapObjects after = now != nullptr ? now->objects.value_or(before) : MapObjects();
        if (after != before || !edited_.shift().isNull())
            splices().push_back(file_.listing(
                instance, u"entityInstances",
                entityWriter(layer.grid)
                    .textsOf(ldtkItemsOf(instance, u"entityInstances"), before, after)));
    }

    void spliceStyle(const LdtkLayer& layer, const LayerStyle& style) {
        if (style.name != layer.style.name &&
            ldtkIdentifierOf(style.name, "Layer") != layer.style.name)
            refuse(Text::tr(
                       "The layer \"%1\" has been renamed, and all the project's levels share it.")
                       .arg(layer.style.name),
                   Text::tr("Change it back, and rename it in %1.").arg(level_.editor));
        if (style.isVisible != layer.style.isVisible)
            splices().push_back(
                file_.setting(*layer.instance, u"visible", style.isVisible ? "true" : "false"));
        if (style.opacity == layer.style.opacity) return;
        const QString opacity = QString::fromStdString(jsonNumber(style.opacity));
        inProject_.push_back(level_.project.setting(*layer.definition, u"displayOpacity", opacity));
        splices().push_back(file_.setting(*layer.instance, u"__opacity", opacity));
    }

    void reframe(const LdtkLayer& layer) {
        const EditedLevel::Frame frame = edited_.frameOf(layer);
        const Element& instance = *layer.instance;
        splices().push_back(file_.setting(instance, u"__cWid", frame.size.width));
        splices().push_back(file_.setting(instance, u"__cHei", frame.size.height));
        for (const QString key : {"pxOffsetX", "pxOffsetY", "__pxTotalOffsetX", "__pxTotalOffsetY"})
            splices().push_back(file_.setting(
                instance, key,
                instance.value(key).toLongLong() +
                    (key.endsWith(u'X') ? frame.addedOffset.x() : frame.addedOffset.y())));
    }

    void spliceValues(const LdtkLayer& layer) {
        constexpr int valuesALine = 35;
        const Extent size = edited_.frameOf(layer).size;
        const std::span<const Element> defined = ldtkItemsOf(*layer.definition, u"intGridValues");
        bool isChanged = edited_.isResized();
        QStringList lines;
        forEachPoint(size, [&](Point cell) {
            const QString value = QString::number(edited_.valueAt(layer, cell));
            if (edited_.isChanged(layer, cell)) {
                isChanged = true;
                if (!edited_.gidsAt(layer, cell).empty() &&
                    std::ranges::count(defined, value, [](const Element& each) {
                        return each.value(u"value");
                    }) == 0)
                    refuse(
                        Text::tr("The layer \"%1\" is an IntGrid, and has a tile at %2 that is not "
                                 "one of its values.")
                            .arg(layer.style.name, labelOf(cell)),
                        Text::tr("Paint it from the tileset called \"%1\".").arg(layer.style.name));
            }
            size.cellAt(cell) % valuesALine == 0 ? void(lines << value)
                                                 : void(lines.back() += u',' + value);
        });
        if (isChanged) splices().push_back(file_.listing(*layer.instance, u"intGridCsv", lines));
    }

    LdtkTile tileFor(Gid gid, Point cell, const LdtkTileset& tileset, const QString& layer,
                     int grid) {
        const auto [known, isNew] = tiles_.try_emplace({tileset.uid, gid});
        if (isNew) known->second = tileset.tileLike(gid, content_.scene.tilesets);
        if (!known->second)
            refuse(Text::tr("The tile at %1 in the layer \"%2\" is turned, or is not of the "
                            "layer's one tileset, and LDtk allows neither.")
                       .arg(labelOf(cell), layer),
                   Text::tr("Flip it instead, or put it on a new layer."));
        return {cell, QPoint(cell.x, cell.y) * grid, known->second->id, known->second->flips};
    }

    void spliceGridTiles(const LdtkLayer& layer) {
        const Extent size = edited_.frameOf(layer).size;
        std::vector<LdtkTile> tiles = edited_.keptTilesOf(layer);
        forEachPoint(size, [&](Point cell) {
            for (const Gid gid :
                 edited_.isChanged(layer, cell) ? edited_.gidsAt(layer, cell) : std::vector<Gid>())
                tiles.push_back(tileFor(gid, cell, *layer.tileset, layer.style.name, layer.grid));
        });
        if (tiles == layer.gridTiles && !edited_.isResized()) return;
        std::ranges::stable_sort(
            tiles, {}, [](const LdtkTile& tile) { return std::pair(tile.cell.y, tile.cell.x); });
        splices().push_back(file_.listing(*layer.instance, u"gridTiles",
                                          textsOfTiles(tiles, size.width, layer.tileset)));
    }

    void spliceAutoTiles(const LdtkLayer& layer, const AutoRules& rules) {
        const Extent size = edited_.frameOf(layer).size;
        const QRect all(0, 0, size.width, size.height);
        const std::vector<LdtkTile> tiles = rules.tilesIn(all, edited_.inputOf(rules), false, job_);
        if (edited_.isResized() || tiles != rules.tilesIn(all, rules.savedInput(), false, job_))
            splices().push_back(file_.listing(*layer.instance, u"autoLayerTiles",
                                              textsOfTiles(tiles, size.width, layer.tileset)));
    }

    /// The tileset of the layer's first tile, or for an empty layer the first that would do.
    const LdtkTileset& tilesetOf(const TiledLayer& layer) {
        const int grid = level_.scene.grid.width();
        const TilesetList::Entry* used = nullptr;
        layer.cells.forEachSet([&](Point, Gid gid) {
            used = used != nullptr ? used : content_.scene.tilesets.find(gid).entry;
        });
        for (const TilesetList::Entry& entry : content_.scene.tilesets.entries())
            if ((used == nullptr || used == &entry) && ldtkCanCut(*entry.set, grid))
                return definitions_.tilesetFor(*entry.set);
        refuse(Text::tr("The new layer \"%1\" needs its tiles in one sheet of %2 x %2 squares.")
                   .arg(layer.style.name, QString::number(grid)),
               Text::tr("Use such a sheet, or merge the layer into another."));
    }

    /// Returns the layer's name and its text.
    std::pair<QString, QString> addLayer(const TiledLayer& layer, std::optional<int> above) {
        const int grid = level_.scene.grid.width();
        const LdtkTileset* tileset = layer.objects ? nullptr : &tilesetOf(layer);
        const auto [name, uid] = definitions_.addLayer(layer.style, tileset, grid, above);
        const Extent size{(edited_.pixels().width() + grid - 1) / grid,
                          (edited_.pixels().height() + grid - 1) / grid};
        std::vector<LdtkTile> tiles;
        forEachPoint(size, [&](Point cell) {
            if (const Gid gid = layer.cells.at(cell); gid != 0 && tileset != nullptr)
                tiles.push_back(tileFor(gid, cell, *tileset, layer.style.name, grid));
        });
        const auto list = [](const QStringList& items) {
            return items.isEmpty()
                       ? "[]"
                       : ("[\n\t\t\t\t\t" + items.join(u",\n\t\t\t\t\t") + u']').toStdString();
        };
        const QPoint offset = layer.style.offset.toPoint();
        return {
            name,
            file_.withOwnNewlines(QString::fromStdString(jsonObject(
                {{"__identifier", jsonString(name)},
                 {"__type", jsonString(tileset != nullptr ? "Tiles" : "Entities")},
                 {"__cWid", std::to_string(size.width)},
                 {"__cHei", std::to_string(size.height)},
                 {"__gridSize", std::to_string(grid)},
                 {"__opacity", jsonNumber(layer.style.opacity)},
                 {"__pxTotalOffsetX", std::to_string(offset.x())},
                 {"__pxTotalOffsetY", std::to_string(offset.y())},
                 {"__tilesetDefUid", tileset != nullptr ? std::to_string(tileset->uid) : "null"},
                 {"__tilesetRelPath",
                  tileset != nullptr ? definitions_.pathTextOf(*tileset) : "null"},
                 {"iid", jsonString(ldtkIidOf(level_.own->value(u"iid"),
                                              "layer " + QString::number(uid)))},
                 {"levelId", std::to_string(level_.own->integer(u"uid", 0, INT_MAX))},
                 {"layerDefUid", std::to_string(uid)},
                 {"pxOffsetX", "0"},
                 {"pxOffsetY", "0"},
                 {"visible", jsonFlag(layer.style.isVisible)},
                 {"optionalRules", "[]"},
                 {"intGridCsv", "[]"},
                 {"autoLayerTiles", "[]"},
                 {"seed", std::to_string(uid)},
                 {"overrideTilesetUid", "null"},
                 {"gridTiles", list(textsOfTiles(tiles, size.width, tileset))},
                 {"entityInstances", list(entityWriter(grid).textsOf(
                                         {}, {}, layer.objects.value_or(MapObjects())))}})))};
    }

    /// Returns the name of each of the content's layers.
    QStringList addLayers() {
        QStringList names(std::ssize(content_.layers));
        std::map<std::optional<int>, QStringList> added;  // by the uid of the layer beneath
        std::optional<int> beneath;
        for (qsizetype i = names.size() - 1; i >= 0; --i) {
            const TiledLayer& layer = content_.layers[i];
            job_.checkpoint();
            for (const LdtkLayer& old : level_.ldtkLayers)
                if (std::ranges::count(old.rows, layer.fileRow) > 0) beneath = old.uid;
            if (layer.fileRow) {
                names[i] = level_.rows[*layer.fileRow].style.name;
            } else if (layer.kind == LayerKind::Tiles || layer.objects) {
                const auto [name, text] = addLayer(layer, beneath);
                names[i] = name;
                added[beneath].prepend(text);
            }
        }
        if (added.empty()) return names;
        QStringList texts;
        for (const LdtkLayer& old : level_.ldtkLayers)
            texts << added[old.uid]
                  << file_.textWith(old.instance->span(),
                                    splicesWithin(old.instance->span(), splices()));
        splices().push_back(file_.listing(*level_.own, u"layerInstances", texts + added[{}]));
        return names;
    }

    /// A project under another name gets its own copy of every level's file, in a folder of that
    /// name.
    void addLevelFiles(FileBytes& files, const QDir& from, const QDir& to) {
        const bool isCopy =
            !QFileInfo::exists(path_) || QFileInfo(path_) != QFileInfo(level_.project.path());
        if (!isCopy && level_.external) files[file_.path()] = file_.bytesWith(inLevel_);
        for (const Element* listed : level_.listedLevels()) {
            const QString old = level_.fileOf(*listed);
            if (old.isEmpty() || !isCopy) continue;
            const QString name =
                QFileInfo(path_).completeBaseName() + u'/' + QFileInfo(old).fileName();
            inProject_.push_back(level_.project.setting(*listed, u"externalRelPath",
                                                        QString::fromStdString(jsonString(name))));
            const LdtkFile other =
                listed == level_.listed
                    ? file_
                    : LdtkFile(old, openInput(old, maxLdtkBytes)->readAll(), job_);
            files[to.absoluteFilePath(name)] =
                other.bytesWith(listed == level_.listed ? inLevel_ : other.movingPaths(from, to));
        }
    }

    const LdtkLevel& level_;
    const LdtkFile& file_;
    const TiledContent& content_;
    const QString& path_;
    Job& job_;
    EditedCells cells_;
    EditedLevel edited_;
    NewDefinitions definitions_;
    Splices inProject_;
    Splices inLevel_;  // if the level has a file of its own
    std::map<std::pair<int, Gid>, std::optional<LdtkTile>> tiles_;  // by the uid of their tileset
};

}  // namespace

ForeignMap::Written LdtkLevel::splice(const TiledContent& content, const QString& path,
                                      Job& job) const {
    return LevelSplicer(*this, content, path, job).written();
}

}  // namespace tilewave
