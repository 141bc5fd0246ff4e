// Rules, what is asked of them, and the map that they gave. It is a value whose large parts are
// shared, so a copy is a cheap snapshot for a worker or for undo.
#pragma once

#include "core/engine/edit/edit_region.h"
#include "core/engine/rules/rule_edits.h"
#include "core/sources/source.h"

namespace tilewave {

struct Generator {
    /// With the source's default settings, and no map yet.
    explicit Generator(Source from);

    std::shared_ptr<const Source> source;
    RuleEdits ruleEdits;
    std::shared_ptr<const Model> model;  // the source's, with the edits applied
    Settings settings;
    TileCells map;                // it has no cells until the solver has made it
    std::size_t brokenRules = 0;  // in the map, as verify() last found
    bool smooth = false;          // terrains are drawn with autotiled borders
    /// A map that a person drew may break the rules, and no change of rules or settings drops it.
    Maker maker = Maker::Solver;

    bool operator==(const Generator&) const = default;

    bool hasMap() const { return map.hasCells(); }
    bool isDrawn() const { return maker == Maker::Person; }

    /// Whether the solver would make the same map for both generators.
    bool asksTheSameAs(const Generator& other) const {
        return model == other.model && settings == other.settings;
    }

    /// A setter that changes what is asked for drops a map that the solver made.
    void setSettings(const Settings& wanted);
    void setRuleEdits(RuleEdits edits);

    /// Pins, the mix, goals and rule edits follow their tiles by name, where the new source has
    /// them.
    void setSource(Source other);
    /// Takes a map that the solver has made from these rules and settings.
    void setSolvedMap(TileCells solved);
    /// Takes a map as a person's own work.
    void setDrawnMap(TileCells drawn);
    /// Changes the size but keeps the map, which moves by `shift` along with its pins and goals.
    void reframe(Extent size, Point shift = {});

    bool canBeSmooth() const { return model->terrain && settings.topology.isPlain(); }

    /// The art that the map is drawn with.
    std::shared_ptr<const TileArt> art() const;
};

}  // namespace tilewave
