// How the user's own pictures become a rule set. Tiles are named by their place in the sheet, or by
// their file, and only those that are listed are used. So a sheet can grow, and nothing moves.
#pragma once

#include <algorithm>

#include <QRgb>

#include "core/engine/autotile/layout.h"
#include "core/engine/rules/marks.h"
#include "core/formats/map_json/named_map.h"

namespace tilewave {

inline constexpr int maxGutter = 64;

struct SheetCut {
    QString path;      // of a picture, or of a folder of them
    int tileSize = 0;  // these three do not apply to a folder
    int margin = 0;
    int spacing = 0;
    std::optional<QRgb> key{};  // the colour that stands for transparent

    bool operator==(const SheetCut&) const = default;
};

struct TileNote {
    std::string name;
    bool isUsed = true;
    bool turns = false;
    bool mirrors = false;
    Marks marks = unmarked;

    bool operator==(const TileNote&) const = default;
};

/// A layout laid over the first sheet. It marks the tiles that have no marks of their own.
struct LayoutBlock {
    const Layout* layout = nullptr;
    Point origin{};
    char inside = 'B';
    char outside = 'A';

    bool operator==(const LayoutBlock&) const = default;
};

struct Recipe {
    std::vector<SheetCut> sheets;
    std::vector<TileNote> tiles{};

    /// Where both of two facing sides are marked, the marks decide instead.
    bool matchesBorders = true;
    std::optional<int> tolerance{};  // in tenths; nothing to have it found

    std::vector<LayoutBlock> blocks{};
    SpecialPairs specialPairs{};

    /// At a pattern size of 1 their pairs add to the rest. Above it, their patterns are the rules.
    std::vector<NamedMap> examples{};
    int patternSize = 1;

    bool operator==(const Recipe&) const = default;

    /// Null for a tile that is not listed.
    const TileNote* find(const std::string& name) const {
        const auto note = std::ranges::find(tiles, name, &TileNote::name);
        return note == tiles.end() ? nullptr : &*note;
    }

    /// Lists the tile, as unused, if it is not listed.
    TileNote& noteOn(const std::string& name) {
        const auto note = std::ranges::find(tiles, name, &TileNote::name);
        return note == tiles.end() ? tiles.emplace_back(TileNote{name, false}) : *note;
    }

    bool usesEmptyTile() const {
        return find(emptyTileName) != nullptr && find(emptyTileName)->isUsed;
    }
};

}  // namespace tilewave
