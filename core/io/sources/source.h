// Anything that rules come from, read and compiled: a built-in set, a tileset or a sample.
#pragma once

#include <memory>

#include <QStringList>

#include "core/io/art/tile_art.h"
#include "core/map/settings.h"
#include "core/rules/overlapping.h"

namespace tilewave {

enum class SourceKind : std::uint8_t { BuiltIn, Tileset, Sample };

/// What to read, and how.
struct SourceRequest {
    QString location;  // a built-in's name, or a path
    QString subset{};  // of a tileset; empty for all its tiles
    PatternOptions patterns{};

    bool operator==(const SourceRequest&) const = default;
};

struct Source {
    SourceRequest request;
    SourceKind kind;
    Model model;
    std::shared_ptr<const TileArt> art;
    Settings defaults{};
    QStringList subsets{};   // that a tileset offers
    QStringList warnings{};  // of things that were read, but perhaps not as they were meant

    // These two are for rules that a project held.
    QString missingArt{};     // why some tiles are stand-ins, if any are
    bool isOutdated = false;  // the file's rules are no longer these
};

/// Judged by the name alone. Throws InputError for a name that is of no known kind.
SourceKind kindOfSource(const QString& location);

/// Throws InputError and Cancelled.
Source loadSource(const SourceRequest& request, Job& job);

}  // namespace tilewave
