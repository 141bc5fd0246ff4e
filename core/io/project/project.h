// All of a user's work: rules, intent and result. It is a value whose large parts are shared, so a
// copy is a cheap snapshot, for a worker or for undo.
#pragma once

#include "core/io/autotile/autotiles.h"
#include "core/io/level/level.h"
#include "core/io/maps/map_export.h"
#include "core/io/sources/source.h"
#include "core/rules/rule_edits.h"

namespace tilewave {

/// Which part of the project is being worked on.
enum class Mode : std::uint8_t { Terrain, Land, Level };

struct Project {
    /// With the source's default settings, no map yet and no land.
    explicit Project(Source from);

    std::shared_ptr<const Source> source;
    RuleEdits ruleEdits;
    std::shared_ptr<const Model> model;  // the source's, with the edits applied
    Settings settings;

    TileLayer map;                // it has no cells until the solver has made it
    std::size_t brokenRules = 0;  // in the map, as verify() last found
    bool smooth = false;          // terrains are drawn with autotiled borders

    Region land{{24, 15}};
    std::shared_ptr<const Autotiles> landTiles;

    std::optional<Level> level;  // there is one whenever the mode is Level

    Mode mode = Mode::Terrain;

    bool operator==(const Project&) const = default;

    bool hasMap() const { return map.hasCells(); }

    /// Whether the part that is being worked on is a 3D map.
    bool isSolid() const { return mode == Mode::Terrain && model->isSolid(); }
    /// Of the part that is being worked on.
    Extent boardSize() const;

    /// Whether the solver would make the same map of both.
    bool asksTheSameAs(const Project& other) const {
        return model == other.model && settings == other.settings;
    }

    /// Each of these drops the map if it changes anything.
    void setSettings(const Settings& wanted);
    void setRuleEdits(RuleEdits edits);

    /// Pins, wishes, goals and rule edits follow their tiles by name, where the new source has
    /// them.
    void setSource(Source other);

    /// Also turns to it, and aims it at the layers that suit the rules.
    void setLevel(Level other);

    /// The art that the map is drawn with.
    std::shared_ptr<const TileArt> art() const;

    /// The map, which there must be.
    MapExport mapExport(int scale) const;

    /// The land, autotiled. Throws InputError, naming `place`, and Cancelled.
    MapExport landExport(int scale, const QString& place, Job& job) const;

    /// About how much memory this holds that `other` does not.
    std::size_t bytesNotIn(const Project& other) const;
};

}  // namespace tilewave
