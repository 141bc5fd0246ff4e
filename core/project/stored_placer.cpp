#include "core/project/stored_placer.h"

#include <climits>

#include "core/document/layer_placer.h"
#include "core/engine/design/placer_fields.h"
#include "core/files/json_text.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

struct MemberWriter {
    JsonMembers members{};

    void operator()(const char* key, auto& member, auto... /*range*/) {
        members.emplace_back(key, textOf(member));
    }

    static std::string textOf(bool flag) { return jsonFlag(flag); }
    static std::string textOf(int number) { return std::to_string(number); }
    static std::string textOf(std::string& text) {
        return jsonString(QString::fromStdString(text));
    }
    static std::string textOf(Point& cell) { return jsonIntegers(std::array{cell.x, cell.y}); }
    static std::string textOf(std::optional<Point>& cell) { return cell ? textOf(*cell) : "null"; }
    template <typename Value>
    static std::string textOf(Value& value) {
        if constexpr (std::ranges::range<Value>) {
            std::vector<std::string> items;
            for (auto& item : value) items.push_back(textOf(item));
            return !items.empty() && items.front().starts_with('{') ? jsonLines(items)
                                                                    : jsonList(items);
        } else {
            MemberWriter writer;
            forEachField(value, writer);
            return jsonObject(writer.members);
        }
    }
};

struct MemberReader {
    const JsonField& object;

    void operator()(const char* key, int& number, int least, int most) {
        number = object[QString(key)].integer(least, most);
    }
    void operator()(const char* key, auto& member) { read(object[QString(key)], member); }

    static void read(const JsonField& field, bool& flag) { flag = field.flag(); }
    static void read(const JsonField& field, std::string& text) {
        text = field.text().toStdString();
    }
    static void read(const JsonField& field, Point& cell) {
        const std::vector<int> numbers = field.integers(2, -2 * maxSide, 2 * maxSide);
        cell = {numbers[0], numbers[1]};
    }
    static void read(const JsonField& field, std::optional<Point>& cell) {
        if (!field.equals(QJsonValue::Null)) read(field, cell.emplace());
    }
    template <typename Item>
    static void read(const JsonField& field, std::vector<Item>& items) {
        for (const JsonField& item : field.items()) read(item, items.emplace_back());
    }
    template <typename Item, std::size_t Count>
    static void read(const JsonField& field, std::array<Item, Count>& items) {
        for (std::size_t i = 0; const JsonField& item : field.items(Count)) read(item, items[i++]);
    }
    template <typename Value>
    static void read(const JsonField& field, Value& value) {
        MemberReader reader{field};
        forEachField(value, reader);
    }
};

const QStringList redoNames = {"nothing", "more", "all"};

void readPieceObjects(const JsonField& field, LayerPlacer& placer, TilesetReader& tilesets) {
    const Scatter* rule = placer.rule<Scatter>();
    for (const JsonField& list : field.items(rule != nullptr ? std::ssize(rule->pieces) : 0)) {
        const auto count = std::ssize(rule->pieces[placer.objects.size()].objects);
        MapObjects& objects = placer.objects.emplace_back();
        for (const JsonField& object : list.items(count)) objects << tilesets.objectOf(object);
    }
}

}  // namespace

std::string storedPlacerOf(const Project& project, const Layer& layer, TilesetWriter& tilesets) {
    LayerPlacer own = *layer.placer;
    std::vector<std::string> tiles;
    std::map<int, int> numbers = {{0, 0}};
    forEachTileNumber(own.placer.rule, [&](int& number) {
        const auto [entry, isNew] = numbers.try_emplace(number, int(numbers.size()));
        if (isNew) tiles.push_back(tilesets.tileText(Gid(number), own.tilesets));
        number = entry->second;
    });
    const auto rowOf = [&](LayerId id) {
        return project.find(id) != nullptr ? int(project.rowOf(id)) : -1;
    };
    std::vector<int> rows(own.upperLayers.size());
    std::ranges::transform(own.upperLayers, rows.begin(), rowOf);
    const auto objectsText = [&](const MapObjects& objects) {
        return jsonLines(objects, [&](const MapObject& object) {
            return tilesets.objectText(object, own.tilesets);
        });
    };
    const auto madeText = [](const LayerPlacer::MadeObject& made) {
        return jsonIntegers(std::array{made.id, made.at.x, made.at.y});
    };
    return '{' +
           jsonSections({{"layer", std::to_string(rowOf(layer.id))},
                         {"kind", jsonString(placerKindNames[own.placer.rule.index()])},
                         {"seed", std::to_string(own.placer.seed)},
                         {"upperLayers", jsonIntegers(rows)},
                         {"objectLayer", std::to_string(rowOf(own.objectLayer))},
                         {"tiles", jsonList(tiles)},
                         {"rule", std::visit([](auto& rule) { return MemberWriter::textOf(rule); },
                                             own.placer.rule)},
                         {"pieceObjects", jsonLines(own.objects, objectsText)},
                         {"due", jsonString(redoNames[int(own.due)])},
                         {"result", MemberWriter::textOf(own.result)},
                         {"madeObjects", jsonLines(own.madeObjects, madeText)}}) +
           '}';
}

void readStoredPlacer(const JsonField& field, Project& project, TilesetReader& tilesets) {
    const int lastRow = int(project.layers.size()) - 1;
    const auto idOf = [&](int row) { return row < 0 ? LayerId::None : project.layers[row].id; };
    LayerPlacer own{
        {ruleOfKind(field[u"kind"].oneOf({placerKindNames.begin(), placerKindNames.end()})),
         field[u"seed"].integer(0, INT_MAX)}};
    Layer& layer = project.layers[field[u"layer"].integer(0, lastRow)];
    if (own.rule<Markers>() != nullptr ? !layer.objects : !layer.gids)
        field[u"layer"].reject(
            Text::tr("the row of an object layer for markers, and otherwise of a tile layer"));
    for (const int row : field[u"upperLayers"].integers(-1, lastRow))
        own.upperLayers.push_back(idOf(row));
    own.objectLayer = idOf(field[u"objectLayer"].integer(-1, lastRow));

    std::visit([&](auto& rule) { MemberReader::read(field[u"rule"], rule); }, own.placer.rule);
    std::vector<Gid> gids = {0};
    for (const JsonField& tile : field[u"tiles"].items())
        gids.push_back(tilesets.gidOf(tile.integers(3, -1, INT_MAX), tile) & numberBits);
    forEachTileNumber(own.placer.rule, [&](int& number) {
        if (number >= std::ssize(gids))
            field[u"tiles"].reject(Text::tr("a list of every tile that the rule has"));
        number = int(gids[number]);
    });
    readPieceObjects(field[u"pieceObjects"], own, tilesets);
    own.tilesets = project.tiled->scene.tilesets;

    own.due = Redo(field[u"due"].oneOf(redoNames));
    MemberReader::read(field[u"result"], own.result);
    for (const JsonField& made : field[u"madeObjects"].items()) {
        const std::vector<int> numbers = made.integers(3, -(INT_MAX / 2), INT_MAX / 2);
        own.madeObjects.push_back({numbers[0], {numbers[1], numbers[2]}});
    }
    if (!isSound(own.placer.rule, own.result))
        field[u"rule"].reject(
            Text::tr("a rule with whole pieces, that has all that its result names"));
    layer.placer = std::make_shared<const LayerPlacer>(std::move(own));
}

}  // namespace tilewave
