// A source is anything that rules come from, such as a tileset, a sample picture or a 3D kit. A
// SourceRequest says what to read, and a Source is the compiled result. See loading/load_source.h.
#pragma once

#include <memory>

#include <QByteArray>
#include <QDateTime>
#include <QMap>
#include <QStringList>

#include "core/engine/map/settings.h"
#include "core/engine/rules/border_match.h"
#include "core/engine/rules/ladder.h"
#include "core/engine/rules/overlapping.h"
#include "core/render/art/tile_art.h"
#include "core/sources/kit_recipe.h"
#include "core/sources/recipe.h"

namespace tilewave {

/// The sources that have options of their own. A new type of source needs no entry here: see
/// loading/source_types.h.
enum class SourceKind : std::uint8_t {
    Other,
    BuiltIn,
    Tileset,
    Sample,
    Recipe,
    Ladder,
    Tiled,
    Kit,
    VoxExample
};

/// Whether a source of this kind learns from examples, so that PatternOptions apply to it.
constexpr bool learnsPatterns(SourceKind kind) {
    return kind == SourceKind::Sample || kind == SourceKind::Tiled ||
           kind == SourceKind::VoxExample;
}

class Art3d;
class TiledMap;
struct Kit;
struct Palette;
struct WangSet;

/// One terrain of a user's own ladder, which is a list of terrains from low to high.
struct OwnTerrain {
    Rung rung;
    QRgb colour = 0;

    bool operator==(const OwnTerrain&) const = default;
};

/// What to take from a map or a tileset of Tiled's, Godot's or LDtk's.
struct TiledChoice {
    std::optional<QString> wangSet{};  // if unset, a map is learned as an example
    QStringList moreExamples{};
    QStringList layers{};  // to learn together; empty for those that are visible
    bool emptyIsTile = false;
    /// The example as TMX, if it is part of a map or was not saved. It is read in place of the
    /// location's file.
    QByteArray snapshot{};
    QString level{};  // as MapRequest has it

    bool operator==(const TiledChoice&) const = default;
};

/// Names of the modules that are assumed below, above and around a 3D map, in that order. An empty
/// name lets any module stand at that edge.
template <typename Name>
using BoundaryModules = std::array<Name, 3>;

/// What to read, and how.
struct SourceRequest {
    QString location;  // a built-in's name, or a path
    QString subset{};  // of a tileset; empty for all its tiles
    PatternOptions patterns{};
    std::optional<Recipe> recipe{};     // its first sheet is the location
    std::vector<OwnTerrain> ladder{};   // from low to high; the location is then only a name
    QMap<QString, QString> pictures{};  // replacement art: paths by tile name
    TiledChoice tiled{};
    std::optional<KitRecipe> kit{};
    BoundaryModules<std::optional<QString>> boundary{};  // overrides the source's defaults
    Topology grid{};  // to lay the rules on, if not the source's own

    bool operator==(const SourceRequest&) const = default;
};

/// What a part of the rules was derived from.
enum class Origin : std::uint8_t { Borders, Layout, Labels, Examples, KitSockets };

/// The label on each side of a tile, indexed by Direction.
using SideLabels = std::array<QString, directionCount>;

/// The outcome of matching a sheet's tiles by their border pixels.
struct BorderReport {
    Tolerance proposal;
    int tenths = 0;  // the tolerance that was used, in tenths
    std::size_t innerTiles = 0;
    std::size_t tiles = 0;
    std::vector<std::uint32_t> histogram;
};

struct Source {
    Model model;
    std::shared_ptr<const TileArt> art{};
    Settings defaults{};
    QStringList warnings{};            // about input that was read, but perhaps not as it was meant
    std::vector<SideLabels> labels{};  // by tile; empty if the source has no labels
    /// For a recipe or a kit, which of the rules came from borders, labels, examples and so on.
    std::vector<std::pair<Origin, RuleSet>> origins{};

    // What only one kind of source has.
    QStringList subsets{};                     // the choices that an mxgmn tileset offers
    std::optional<BorderReport> borders{};     // for a recipe that matches border pixels
    std::shared_ptr<const Palette> palette{};  // for tiles from Tiled
    std::shared_ptr<const Kit> kit{};          // for a kit whose files still give these rules

    // What every 3D source has, and no 2D source.
    std::shared_ptr<const Art3d> shapes{};
    BoundaryModules<QString> boundary{};

    // Filled in by loadSource(). A loader lists only the files other than the request's location.
    SourceRequest request{};
    SourceKind kind = SourceKind::Other;
    QStringList files{};  // every file that was read
    QDateTime stamp{};    // when the newest of those files was changed

    // Set only for rules that were stored in a project.
    QString missingArt{};     // why some tiles are drawn as placeholders, if any are
    bool isOutdated = false;  // the source's files would now give other rules

    /// Null unless the rules come from a Wang set whose file could be read.
    const WangSet* wangSet() const;
};

/// The latest modification time among the files.
QDateTime newestOf(const QStringList& files);

}  // namespace tilewave
