#include "core/formats/tiled/wang_set.h"

#include <climits>

#include <QColor>

#include "core/files/json_text.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr std::size_t mostColours = 254;

/// Tiled's names for the types of Wang set, in the order of MaskKind.
const QStringList wangTypeNames = {"edge", "mixed", "corner"};

void addColours(WangSet& set, const std::vector<const Element*>& colours) {
    for (const Element* colour : colours) {
        if (set.colours.size() == mostColours)
            throw InputError(colour->place,
                             Text::tr("A Wang set may have %1 colours.").arg(mostColours),
                             Text::tr("Split it in Tiled."));
        const QColor own = QColor::fromString(colour->value(u"color"));
        set.colours.push_back(
            {colour->value(u"name"),
             (own.isValid() ? own : QColor::fromHsv(int(set.colours.size()) * 67 % 360, 200, 230))
                 .rgb(),
             colour->integer(u"tile", -1, INT_MAX, -1), colour->number(u"probability", 0, 1e9, 1)});
    }
}

/// The numbers between the commas, with -1 for a blank. Gives nothing if a word is not a number.
std::optional<std::vector<int>> numbersIn(const QString& list) {
    std::vector<int> numbers;
    for (const QString& word : list.split(u',')) {
        bool isNumber = word.trimmed().isEmpty();
        numbers.push_back(isNumber ? -1 : word.toInt(&isNumber));
        if (!isNumber) return std::nullopt;
    }
    return numbers;
}

/// Before Tiled 1.5 an id had a hexadecimal digit for each place, and the colours of corners were
/// numbered apart from those of edges.
WangId readWangId(const Element& tile, int edgeColours, int colours) {
    const QString text = tile.value(u"wangid").trimmed();
    std::vector<int> places;
    if (text.contains(u',')) {
        places = numbersIn(text).value_or(places);
    } else {
        bool isNumber = false;
        const uint digits = text.toUInt(&isNumber, 0);
        for (unsigned i = 0; i < 8 && isNumber; ++i) places.push_back(int(digits >> 4 * i & 15U));
    }
    WangId id{};
    for (std::size_t i = 0; i < id.size(); ++i) {
        const int colour = places.size() == id.size() ? places[i] : -1;
        const int skipped = i % 2 == 1 && colour > 0 ? edgeColours : 0;
        if (colour < 0 || colour > colours - skipped)
            tile.reject(u"wangid", Text::tr("eight colours from 0 to %1").arg(colours));
        id[i] = std::uint8_t(colour + skipped);
    }
    return id;
}

MaskKind kindShownBy(const WangSet& set) {
    std::array<bool, 2> isUsed{};
    for (const auto& [tile, id] : set.tiles)
        for (std::size_t i = 0; i < id.size(); ++i) isUsed[i % 2] = isUsed[i % 2] || id[i] != 0;
    if (isUsed[0] == isUsed[1]) return MaskKind::Blob;
    return isUsed[0] ? MaskKind::Sides : MaskKind::Corners;
}

WangSet readWangSet(const Element& element) {
    WangSet set{element.value(u"name")};
    addColours(set, element.all(u"wangedgecolor"));
    const int edgeColours = int(set.colours.size());
    addColours(set, element.all(u"wangcornercolor"));
    addColours(set, element.all(u"wangcolor"));
    for (const Element* tile : element.all(u"wangtile")) {
        // Tiled no longer reads the flipped tiles that a set could once list.
        if (tile->flag(u"hflip", false) || tile->flag(u"vflip", false) ||
            tile->flag(u"dflip", false))
            continue;
        set.tiles[tile->integer(u"tileid", 0, INT_MAX)] =
            readWangId(*tile, edgeColours, int(set.colours.size()));
    }
    for (const Element* tile : element.all(u"hexagon")) {
        const std::vector<int> places =
            numbersIn(tile->value(u"colours")).value_or(std::vector<int>());
        HexWangId& id = set.hexagons[tile->integer(u"tileid", 0, INT_MAX)];
        if (places.size() != id.size() || std::ranges::min(places) < 0 ||
            std::ranges::max(places) > std::ssize(set.colours))
            tile->reject(u"colours",
                         Text::tr("twelve colours from 0 to %1").arg(set.colours.size()));
        std::ranges::copy(places, id.begin());
    }
    const qsizetype declared = wangTypeNames.indexOf(element.value(u"type"));
    set.kind = declared < 0 ? kindShownBy(set) : MaskKind(declared);
    // A set whose type was changed keeps colours at places that no longer count.
    for (auto& [tile, id] : set.tiles)
        for (std::size_t i = set.kind == MaskKind::Sides ? 1 : 0;
             set.kind != MaskKind::Blob && i < 8; i += 2)
            id[i] = 0;
    return set;
}

WangSet readTerrains(const Element& tileset) {
    constexpr std::array corners = {7, 1, 5, 3};
    WangSet set{"Terrains", MaskKind::Corners};
    addColours(set, tileset.all(u"terraintypes", u"terrain"));
    const int last = int(set.colours.size()) - 1;
    for (const Element* tile : tileset.all(u"tile")) {
        if (tile->value(u"terrain").isEmpty()) continue;
        const auto terrains = numbersIn(tile->value(u"terrain"));
        if (!terrains || terrains->size() != corners.size() || std::ranges::min(*terrains) < -1 ||
            std::ranges::max(*terrains) > last)
            tile->reject(u"terrain", Text::tr("four terrains from 0 to %1").arg(last));
        WangId& id = set.tiles[tile->integer(u"id", 0, INT_MAX)];
        for (std::size_t i = 0; i < corners.size(); ++i)
            id[corners[i]] = std::uint8_t((*terrains)[i] + 1);
    }
    return set;
}

Element elementOf(const WangSet& set) {
    Element element{"wangset",
                    {{"name", set.name}, {"type", wangTypeNames[int(set.kind)]}, {"tile", "-1"}}};
    // Tiled takes a probability that is left out for 0.
    for (const WangColour& colour : set.colours)
        element.children.push_back(
            {"wangcolor",
             {{"name", colour.name},
              {"color", QColor(colour.colour).name()},
              {"tile", QString::number(colour.tile)},
              {"probability", QString::fromStdString(jsonNumber(colour.probability))}}});
    const auto add = [&](const QString& name, const QString& key, const auto& tiles) {
        for (const auto& [tile, id] : tiles) {
            QStringList places;
            for (const int colour : id) places << QString::number(colour);
            element.children.push_back(
                {name, {{"tileid", QString::number(tile)}, {key, places.join(u',')}}});
        }
    };
    add("wangtile", "wangid", set.tiles);
    add("hexagon", "colours", set.hexagons);
    return element;
}

}  // namespace

std::vector<WangSet> readWangSets(const Element& tileset) {
    std::vector<WangSet> sets;
    for (const Element* set : tileset.all(u"wangsets", u"wangset"))
        sets.push_back(readWangSet(*set));
    if (!tileset.all(u"terraintypes", u"terrain").empty()) sets.push_back(readTerrains(tileset));
    return sets;
}

bool hasOldWangSets(const Element& tileset) {
    return tileset.child(u"terraintypes") != nullptr ||
           std::ranges::any_of(tileset.all(u"wangsets", u"wangset"),
                               [](const Element* set) { return set->find(u"type") == nullptr; });
}

void setWangSets(Element& tileset, const std::vector<WangSet>& sets) {
    std::erase_if(tileset.children, [](const Element& child) {
        return child.name == u"wangsets" || child.name == u"terraintypes";
    });
    for (Element& child : tileset.children) child.take(u"terrain");
    Element& list = tileset.children.emplace_back(Element{"wangsets"});
    for (const WangSet& set : sets) list.children.push_back(elementOf(set));
}

}  // namespace tilewave
