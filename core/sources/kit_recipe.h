// The user's settings for a kit of 3D modules. Whatever is left unset is guessed from the models.
#pragma once

#include <map>

#include <QSizeF>
#include <QString>
#include <QVector3D>

#include "core/formats/map_json/named_map.h"

namespace tilewave {

inline constexpr double smallestKitCell = 0.001;
inline constexpr double largestKitCell = 100'000;
inline constexpr double largestKitTolerance = 25;

struct ModuleNote {
    bool isUsed = true;
    bool turns = true;
    std::optional<bool> mirrors{};
    std::optional<double> weight{};                 // divided among its variants
    std::array<QString, directionCount> sockets{};  // by Direction; see socket_text.h
    /// A module that is drawn in the same cell, such as a floor under a wall; empty for none, and
    /// unset for the proposal.
    std::optional<std::string> base{};

    bool operator==(const ModuleNote&) const = default;
};

struct KitRecipe {
    std::optional<QSizeF> cell{};  // its width and its height, in the models' units
    bool isZUp = false;
    /// Where the models' origin lies in the cell, from 0 to 1: eastwards, southwards and upwards.
    std::optional<QVector3D> pivot{};
    double tolerance = 1;  // per cent of a cell's width, or of a face's voxels
    bool matchesSockets = true;
    /// Whether the ground, bases, weights and faces that look alike are proposed too, and not only
    /// sockets from the faces' outlines. See kit_proposal.h.
    bool proposesUse = true;
    /// For the town: it has the further modules that let any shape be built.
    bool buildsByShape = false;
    std::map<std::string, ModuleNote> notes{};
    /// Modules that touch in this example may also touch in a map. A cell with no tile teaches
    /// nothing on the lowest floor, and counts as the empty module on the others.
    NamedMap example{};

    bool operator==(const KitRecipe&) const = default;

    ModuleNote noteOn(const std::string& name) const {
        return notes.contains(name) ? notes.at(name) : ModuleNote();
    }
};

}  // namespace tilewave
