// Anything that rules come from, read and compiled.
#pragma once

#include <memory>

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

enum class SourceKind : std::uint8_t {
    BuiltIn,
    Tileset,
    Sample,
    Wfc,
    Recipe,
    Ladder,
    Tiled,
    Kit,
    VoxExample
};

/// Whether a request's PatternOptions apply.
constexpr bool learnsPatterns(SourceKind kind) {
    return kind == SourceKind::Sample || kind == SourceKind::Tiled ||
           kind == SourceKind::VoxExample;
}

class Art3d;
class TiledMap;
struct Kit;
struct Palette;
struct WangSet;

/// A rung of the user's own ladder.
struct OwnTerrain {
    Rung rung;
    QRgb colour = 0;

    bool operator==(const OwnTerrain&) const = default;
};

/// What to take from a Tiled map or tileset.
struct TiledChoice {
    std::optional<QString> wangSet{};  // without one, a map is an example
    QStringList moreExamples{};
    QStringList layers{};  // to learn together; empty for those that are visible
    bool emptyIsTile = false;

    bool operator==(const TiledChoice&) const = default;
};

/// The modules that are taken to lie below a 3D map, above it and around it, by name. An empty
/// name lets anything stand at that edge.
template <typename Name>
using BoundaryModules = std::array<Name, 3>;

/// What to read, and how.
struct SourceRequest {
    QString location;  // a built-in's name, or a path
    QString subset{};  // of a tileset; empty for all its tiles
    PatternOptions patterns{};
    std::optional<Recipe> recipe{};     // whose first sheet is the location
    std::vector<OwnTerrain> ladder{};   // from low to high; the location is then only a name
    QMap<QString, QString> pictures{};  // files in place of tiles' own art, by the tile's name
    TiledChoice tiled{};
    std::optional<KitRecipe> kit{};
    BoundaryModules<std::optional<QString>> boundary{};  // where they are not the source's own

    bool operator==(const SourceRequest&) const = default;
};

enum class Origin : std::uint8_t { Borders, Layout, Labels, Examples, Sockets };

/// By Direction.
using SideLabels = std::array<QString, 6>;

struct BorderReport {
    Tolerance proposal;
    int tenths = 0;  // the tolerance that was used
    std::size_t innerTiles = 0;
    std::size_t tiles = 0;
    std::vector<std::uint32_t> histogram;
};

struct Source {
    SourceRequest request;
    SourceKind kind;
    Model model;
    std::shared_ptr<const TileArt> art;
    Settings defaults{};
    QStringList subsets{};   // that a tileset offers
    QStringList warnings{};  // of things that were read, but perhaps not as they were meant

    std::vector<SideLabels> labels{};                   // of each tile, if the source has labels
    std::vector<std::pair<Origin, RuleSet>> origins{};  // the parts of a recipe's rules
    std::optional<BorderReport> borders{};
    std::shared_ptr<const Palette> palette{};  // if its tiles are Tiled's
    std::shared_ptr<const Art3d> shapes{};     // exactly if its rules are 3D
    std::shared_ptr<const Kit> kit{};          // if they are a kit's, as its files are now
    BoundaryModules<QString> boundary{};

    QStringList files{};  // all that were read
    QDateTime stamp{};    // see newestOf()

    // These two are for rules that a project held.
    QString missingArt{};     // why some tiles are stand-ins, if any are
    bool isOutdated = false;  // the file's rules are no longer these

    /// Null unless the rules are a Wang set's, and its file could be read.
    const WangSet* wangSet() const;
};

/// With the options that suit the location.
SourceRequest requestFor(const QString& location);

/// The request once one of its files has moved. Others that are lost are sought beside it.
SourceRequest relocated(SourceRequest request, const QString& from, const QString& to);

/// Throws InputError for a name that is of no known kind.
SourceKind kindOfSource(const SourceRequest& request);

/// `read` is the Tiled map at the request's location, if that has been read already. Throws
/// InputError and Cancelled.
Source loadSource(const SourceRequest& request, Job& job, const TiledMap* read = nullptr);

/// When the last of the files was changed.
QDateTime newestOf(const QStringList& files);

}  // namespace tilewave
