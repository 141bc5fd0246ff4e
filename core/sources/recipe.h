// A recipe says how a user's own pictures become a rule set. Tiles are named by their cell in the
// sheet or by their file, and only listed tiles are used, so a sheet can grow without changing the
// rules.
#pragma once

#include <algorithm>

#include <QRgb>
#include <QSize>

#include "core/engine/autotile/layout.h"
#include "core/engine/rules/marks.h"
#include "core/formats/map_json/named_map.h"

namespace tilewave {

inline constexpr int maxGutter = 64;

/// How a picture is cut into tiles.
struct SheetCut {
    QString path;      // of a picture, or of a folder of them
    int tileSize = 0;  // the size, margin and spacing are ignored for a folder
    int margin = 0;
    int spacing = 0;
    std::optional<QRgb> key{};  // the colour that stands for transparent

    /// Square, or the hexagon or the diamond that each tile's box holds. A hexagon is flat if its
    /// box is wider than high.
    GridKind shape = GridKind::Square;
    int tileHeight = 0;  // of those; tileSize is then the width

    bool operator==(const SheetCut&) const = default;

    QSize box() const { return {tileSize, shape == GridKind::Square ? tileSize : tileHeight}; }
    Topology grid() const { return {shape, shape == GridKind::Hex && tileSize > tileHeight}; }
};

/// The user's settings for one tile.
struct TileNote {
    std::string name;
    bool isUsed = true;
    bool turns = false;
    bool mirrors = false;
    Marks marks = unmarked;

    bool operator==(const TileNote&) const = default;
};

/// A block of the first sheet that is drawn in an autotile layout. It gives edge labels (marks) to
/// those of its tiles that have none of their own.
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

    /// Whether tiles fit when their border pixels match. Where two facing sides both have marks,
    /// the marks decide instead.
    bool matchesBorders = true;
    std::optional<int> tolerance{};  // in tenths; if unset, it is chosen from the sheet

    std::vector<LayoutBlock> blocks{};
    SpecialPairs specialPairs{};

    /// At a pattern size of 1, the neighbours in the examples add to the other rules. At any other
    /// size, which may be byPatches, the examples give the only rules.
    std::vector<NamedMap> examples{};
    int patternSize = 1;

    bool operator==(const Recipe&) const = default;

    /// Null for a tile that is not listed.
    const TileNote* find(const std::string& name) const {
        const auto note = std::ranges::find(tiles, name, &TileNote::name);
        return note == tiles.end() ? nullptr : &*note;
    }

    /// The tile's settings. A tile that is not listed yet is added as unused.
    TileNote& noteOn(const std::string& name) {
        const auto note = std::ranges::find(tiles, name, &TileNote::name);
        return note == tiles.end() ? tiles.emplace_back(TileNote{name, false}) : *note;
    }

    bool usesEmptyTile() const {
        return find(emptyTileName) != nullptr && find(emptyTileName)->isUsed;
    }
};

}  // namespace tilewave
