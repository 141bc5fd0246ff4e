#include "core/formats/ldtk/definitions.h"

#include <QRegularExpression>
#include <QUuid>

#include "core/files/built_in_files.h"
#include "core/files/input_file.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

/// An object with the members, followed by more that are already JSON.
QString objectWith(const JsonMembers& members, const char* more) {
    return QString::fromStdString(jsonObject(members)).chopped(1) + ", " +
           QString(more).simplified() + u'}';
}

std::string fieldDefinitionOf(const EntityKind::Field& field) {
    return objectWith({{"identifier", jsonString(field.name)},
                       {"uid", std::to_string(field.uid)},
                       {"__type", jsonString(field.type)},
                       {"type", jsonString("F_" + field.type)},
                       {"canBeNull", jsonFlag(field.type != u"Bool")}},
                      R"("isArray": false, "editorDisplayMode": "Hidden", "editorDisplayScale": 1,
                         "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow",
                         "editorAlwaysShow": false, "editorShowInWorld": true,
                         "editorCutLongValues": true, "useForSmartColor": false,
                         "exportToToc": false, "searchable": false, "symmetricalRef": false,
                         "autoChainRef": true, "allowOutOfLevelRef": true,
                         "allowedRefs": "OnlySame", "allowedRefTags": [])")
        .toStdString();
}

QString entityDefinitionOf(const EntityKind& kind) {
    std::vector<std::string> fields;
    std::ranges::transform(kind.fields, std::back_inserter(fields), fieldDefinitionOf);
    return objectWith({{"identifier", jsonString(kind.name)},
                       {"uid", std::to_string(kind.uid)},
                       {"width", std::to_string(kind.size.width())},
                       {"height", std::to_string(kind.size.height())},
                       {"color", kind.colour.toStdString()},
                       {"fieldDefs", jsonList(fields)}},
                      R"("tags": [], "exportToToc": false, "allowOutOfBounds": true,
                         "resizableX": true, "resizableY": true, "keepAspectRatio": false,
                         "tileOpacity": 1, "fillOpacity": 0.3, "lineOpacity": 1, "hollow": false,
                         "renderMode": "Rectangle", "showName": true, "tileRenderMode": "FitInside",
                         "nineSliceBorders": [], "maxCount": 0, "limitScope": "PerLevel",
                         "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0)");
}

}  // namespace

QString ldtkIidOf(const QString& owner, const QString& name) {
    return QUuid::createUuidV5(QUuid(), owner + u'/' + name).toString(QUuid::WithoutBraces);
}

QString ldtkIdentifierOf(QString text, const QString& usual) {
    static const QRegularExpression forbidden(R"(^(?=\d)|[\W_]+)");
    text.replace(forbidden, "_");
    return text.isEmpty() || text == u"_" ? usual : text;
}

/// "appBuildId" is older than any LDtk, so that it saves the level afresh and not from its cache.
QByteArray blankLdtkProject(const QString& path, Extent size, int grid) {
    const QString name = QFileInfo(path).completeBaseName();
    return QStringLiteral(R"({
	"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "doc": "https://ldtk.io/json",
		"schema": "https://ldtk.io/files/JSON_SCHEMA.json", "appVersion": "1.5.3"},
	"iid": "%1",
	"jsonVersion": "1.5.3",
	"appBuildId": 0,
	"nextUid": 1,
	"identifierStyle": "Free", "toc": [], "flags": [], "customCommands": [],
	"worldLayout": "Free", "worldGridWidth": %5, "worldGridHeight": %6,
	"defaultLevelWidth": %5, "defaultLevelHeight": %6, "defaultPivotX": 0, "defaultPivotY": 0,
	"defaultGridSize": %4, "defaultEntityWidth": %4, "defaultEntityHeight": %4,
	"bgColor": "#40465B", "defaultLevelBgColor": "#696A79", "levelNamePattern": "Level_%idx",
	"minifyJson": false, "externalLevels": false, "exportTiled": false, "simplifiedExport": false,
	"imageExportMode": "None", "exportLevelBg": true, "backupOnSave": false, "backupLimit": 10,
	"defs": {
		"layers": [],
		"entities": [],
		"tilesets": [],
		"enums": [], "externalEnums": [], "levelFields": []
	},
	"levels": [
		{
			"identifier": "%7", "iid": "%2", "uid": 0, "useAutoIdentifier": false,
			"worldX": 0, "worldY": 0, "worldDepth": 0, "pxWid": %5, "pxHei": %6,
			"__bgColor": "#696A79", "bgColor": null, "__smartColor": "#ADADB5",
			"bgRelPath": null, "bgPos": null, "__bgPos": null, "bgPivotX": 0.5, "bgPivotY": 0.5,
			"externalRelPath": null, "fieldInstances": [], "__neighbours": [],
			"layerInstances": []
		}
	],
	"worlds": [],
	"dummyWorldIid": "%3"
}
)")
        .arg(ldtkIidOf(name, "project"), ldtkIidOf(name, "level"), ldtkIidOf(name, "world"),
             QString::number(grid), QString::number(qint64(size.width) * grid),
             QString::number(qint64(size.height) * grid), ldtkIdentifierOf(name, "Level"))
        .toUtf8();
}

bool ldtkCanCut(const Tileset& set, int grid) {
    return set.isSheet() && set.isCutFromFiles() && set.idCount() > 0 &&
           set.placeOf(0, {grid, grid}, false) == QRect(0, -grid, grid, grid);
}

NewDefinitions::NewDefinitions(const LdtkFile& project, QString path)
    : project_(project),
      path_(std::move(path)),
      nextUid_(project.root().integer(u"nextUid", 0, INT_MAX / 2, 0)) {
    for (const QString list : {"layers", "entities", "tilesets"})
        for (const Element& item : ldtkItemsOf(definitions(), list))
            identifiers_[list] << item.value(u"identifier").toLower();
    for (const Element& definition : ldtkItemsOf(definitions(), u"tilesets")) {
        LdtkTileset set(definition);
        if (!definition.value(u"relPath").isEmpty())
            set.file = QDir::cleanPath(definition.path(u"relPath"));
        tilesets_.emplace(set.uid, set);
    }
    for (const Element& entity : ldtkItemsOf(definitions(), u"entities")) {
        const QString tile = project.jsonOf(entity, u"tileRect");
        EntityKind kind{entity.value(u"identifier"),
                        entity.integer(u"uid", 0, INT_MAX),
                        project.jsonOf(entity, u"color"),
                        project.jsonOf(entity, u"tags"),
                        tile.isEmpty() ? "null" : tile,
                        {entity.number(u"pivotX", -1, 2, 0), entity.number(u"pivotY", -1, 2, 0)},
                        {entity.integer(u"width", 1, farthestLdtkPixel),
                         entity.integer(u"height", 1, farthestLdtkPixel)}};
        for (const Element& field : ldtkItemsOf(entity, u"fieldDefs"))
            kind.fields.push_back({field.value(u"identifier"), field.value(u"__type"),
                                   field.integer(u"uid", 0, INT_MAX)});
        entities_.emplace(kind.name.toLower(), kind);
    }
}

QString NewDefinitions::unusedIdentifier(QStringView list, const QString& wanted,
                                         const QString& usual) {
    QStringList& taken = identifiers_[list.toString()];
    const QString name = ldtkIdentifierOf(wanted, usual);
    taken << unusedName(name.toLower(), "_", taken);
    return name + taken.back().mid(name.size());
}

std::string NewDefinitions::pathTextOf(const LdtkTileset& tileset) const {
    return jsonString(pathFrom(QFileInfo(path_).absoluteDir(), tileset.file));
}

const LdtkTileset& NewDefinitions::tilesetFor(const Tileset& sheet) {
    const auto [file, first] = sheet.cutOf(0);
    const int spacing = sheet.element().value(u"spacing").toInt();
    for (const auto& [uid, set] : tilesets_)
        if (set.file == file && set.side == first.width() && set.padding == first.x() &&
            set.spacing == spacing)
            return set;
    const QSize size = sheet.sheetSize();
    const auto count = [&](int length) {
        return std::to_string((length - 2 * first.x() + first.width() + spacing - 1) /
                              (first.width() + spacing));
    };
    JsonMembers members = {
        {"uid", std::to_string(takeUid())},       {"pxWid", std::to_string(size.width())},
        {"pxHei", std::to_string(size.height())}, {"tileGridSize", std::to_string(first.width())},
        {"spacing", std::to_string(spacing)},     {"padding", std::to_string(first.x())},
        {"__cWid", count(size.width())},          {"__cHei", count(size.height())}};
    Element numbers;
    for (const auto& [key, value] : members)
        numbers.set(QString::fromUtf8(key), QString::fromStdString(value));
    LdtkTileset set(numbers);
    set.file = file;
    members.insert(
        members.begin(),
        {{"identifier", jsonString(unusedIdentifier(u"tilesets", sheet.name(), "Tileset"))},
         {"relPath", pathTextOf(set)}});
    newTilesets_ << objectWith(
        members, R"("embedAtlas": null, "tags": [], "tagsSourceEnumUid": null, "enumTags": [],
        "customData": [], "savedSelections": [], "cachedPixelData": null)");
    return tilesets_.emplace(set.uid, set).first->second;
}

EntityKind& NewDefinitions::entityCalled(const QString& name, QSize size) {
    const QString identifier = ldtkIdentifierOf(name, "Marker");
    if (const auto found = entities_.find(identifier.toLower()); found != entities_.end())
        return found->second;
    const QColor colour = QColor::fromHsv(int(entities_.size()) * 67 % 360, 180, 240);
    return entities_[identifier.toLower()] = {
               identifier, takeUid(), u'"' + colour.name().toUpper() + u'"', "[]", "null", {}, size,
               {},         true};
}

std::pair<QString, int> NewDefinitions::addLayer(const LayerStyle& style,
                                                 const LdtkTileset* tileset, int grid,
                                                 std::optional<int> above) {
    const std::string type = jsonString(tileset != nullptr ? "Tiles" : "Entities");
    const std::pair added(unusedIdentifier(u"layers", style.name, "Layer"), takeUid());
    const QPoint offset = style.offset.toPoint();
    newLayers_[above].prepend(objectWith(
        {{"__type", type},
         {"identifier", jsonString(added.first)},
         {"type", type},
         {"uid", std::to_string(added.second)},
         {"gridSize", std::to_string(grid)},
         {"displayOpacity", jsonNumber(style.opacity)},
         {"pxOffsetX", std::to_string(offset.x())},
         {"pxOffsetY", std::to_string(offset.y())},
         {"tilesetDefUid", tileset != nullptr ? std::to_string(tileset->uid) : "null"}},
        R"("guideGridWid": 0, "guideGridHei": 0, "inactiveOpacity": 1, "hideInList": false,
           "hideFieldsWhenInactive": true, "canSelectWhenInactive": true, "renderInWorldView": true,
           "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": true, "requiredTags": [],
           "excludedTags": [], "uiFilterTags": [], "useAsyncRender": false, "intGridValues": [],
           "intGridValuesGroups": [], "autoRuleGroups": [], "tilePivotX": 0, "tilePivotY": 0)"));
    return added;
}

QStringList NewDefinitions::textsOf(QStringView list, const Splices& edits) const {
    QStringList texts;
    for (const Element& item : ldtkItemsOf(definitions(), list))
        texts << project_.textWith(item.span(), splicesWithin(item.span(), edits));
    return texts;
}

Splices NewDefinitions::splices(const Splices& edits) const {
    Splices made;
    if (nextUid_ != project_.root().value(u"nextUid").toInt())
        made.push_back(project_.setting(project_.root(), u"nextUid", nextUid_));
    if (!newTilesets_.isEmpty())
        made.push_back(project_.listing(definitions(), u"tilesets",
                                        textsOf(u"tilesets", edits) + newTilesets_));
    QStringList entities;
    for (const auto& [name, kind] : entities_)
        if (kind.isNew) entities << entityDefinitionOf(kind);
    if (!entities.isEmpty())
        made.push_back(
            project_.listing(definitions(), u"entities", textsOf(u"entities", edits) + entities));
    if (newLayers_.empty()) return made;
    const auto newAbove = [this](std::optional<int> uid) {
        return newLayers_.contains(uid) ? newLayers_.at(uid) : QStringList();
    };
    QStringList old = textsOf(u"layers", edits);
    QStringList layers;
    for (const Element& layer : ldtkItemsOf(definitions(), u"layers"))
        layers << newAbove(layer.integer(u"uid", 0, INT_MAX)) << old.takeFirst();
    made.push_back(project_.listing(definitions(), u"layers", layers + newAbove({})));
    return made;
}

}  // namespace tilewave
