// All of a user's work: rules, intent and result. It is a value whose large parts are shared, so a
// copy is a cheap snapshot, for a worker or for undo.
#pragma once

#include "core/document/generator.h"
#include "core/document/level.h"
#include "core/engine/rules/rule_edits.h"
#include "core/export/map_export.h"
#include "core/render/autotile/autotiles.h"
#include "core/sources/source.h"

namespace tilewave {

/// Which part of the project is being worked on.
enum class Mode : std::uint8_t { Terrain, Land, Level };

struct Project : Generator {
    explicit Project(Generator from);
    explicit Project(Source from) : Project(Generator(std::move(from))) {}

    Region land{{24, 15}};
    std::shared_ptr<const Autotiles> landTiles;

    std::optional<Level> level;  // there is one whenever the mode is Level

    Mode mode = Mode::Terrain;

    bool operator==(const Project&) const = default;

    /// Whether the part that is being worked on is a 3D map.
    bool is3d() const { return mode == Mode::Terrain && model->is3d(); }
    /// Of the part that is being worked on.
    Extent boardSize() const;

    /// Pins, wishes, goals and rule edits follow their tiles by name, where the new source has
    /// them.
    void setSource(Source other);

    /// Also turns to it, and aims it at the layers that suit the rules.
    void setLevel(Level other);

    /// The map, which there must be.
    MapExport mapExport(int scale) const;

    /// The land, autotiled. Throws InputError, naming `place`, and Cancelled.
    MapExport landExport(int scale, const QString& place, Job& job) const;

    /// About how much memory this holds that `other` does not.
    std::size_t bytesNotIn(const Project& other) const;
};

}  // namespace tilewave
