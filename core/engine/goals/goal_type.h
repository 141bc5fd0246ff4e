// Everything that differs between kinds of goal. The solver, the files, the command line and the
// dialog all work from these descriptions, so a new kind is one source file and an entry in
// goalTypes.
#pragma once

#include "core/engine/goals/goal_check.h"
#include "core/engine/goals/goal_repair.h"

namespace tilewave {

/// Marks text for lupdate in code that has no Qt. Text::tr() translates it where it is shown.
constexpr const char* translatable(const char* /*context*/, const char* text) {
    return text;
}

struct GoalField {
    const char* key;  // in JSON
    const char* label;
};

inline constexpr std::array<GoalField, 2> boundFields = {
    {{"least", translatable("Text", "At least this many")},
     {"most", translatable("Text", "At most this many")}}};

/// A command-line option that asks for a goal, and the words for what it asks.
struct GoalForm {
    const char* option;
    const char* help;
    const char* summary;  // %1 is the tiles, and the goal's cells and numbers follow
};

struct GoalType {
    const char* name;   // in JSON
    const char* title;  // in the dialog's list
    GoalForm plain;

    /// Only a goal that joins tiles has this form. Repairs for other goals try to keep its paths.
    std::optional<GoalForm> byRoads{};

    /// An option's value is CELL:CELL=TILE,...=NUMBER..NUMBER, less the parts that the goal lacks.
    const char* syntax;
    const char* example;

    std::span<const GoalField> cells{};
    std::span<const GoalField> numbers{};  // none may be less than the one before it
    const char* numbersLabel = nullptr;

    bool takesTiles = true;
    bool takesArea = false;  // it may be for only a box of the map

    /// If the goal is one of a few, these are its option's values and their titles.
    std::span<const GoalField> choices{};

    /// What a check found, with GoalCheck::found as %1. Without `unmet`, `met` is always used.
    const char* met;
    const char* unmet = nullptr;

    GoalCheck (*check)(CheckedMap& map, const Goal& goal);

    /// A goal is met by repairing a solved map, or by a constraint while the map is solved. With
    /// both, the repair is for after edits.
    std::unique_ptr<GoalRepair> (*repair)(DraftMap& map,
                                          std::size_t number) = makeRepair<GoalRepair>;
    std::unique_ptr<Constraint> (*constraint)(const Model& model, const Settings& settings,
                                              const Goal& goal) = nullptr;

    /// For a goal with a constraint: checks cells that another goal's repair has changed, and
    /// changes any more that must go with them. False if the change has to be taken back.
    bool (*keep)(const Model& model, const Lattice& lattice, const Goal& goal,
                 TileChanges& changes) = nullptr;

    /// Makes a guide agree with the goal.
    void (*steerGuide)(const Model& model, const Lattice& lattice, const Goal& goal,
                       Guide& guide) = nullptr;

    /// Moves the settings' mix towards the goal, so that meeting it takes fewer changes.
    void (*steerMix)(const Model& model, Settings& settings, const Goal& goal) = nullptr;
};

template <typename Held>
std::unique_ptr<Constraint> makeConstraint(const Model& model, const Settings& settings,
                                           const Goal& goal) {
    return std::make_unique<Held>(model, settings, goal);
}

extern const GoalType connectGoal;
extern const GoalType routeGoal;
extern const GoalType countGoal;
extern const GoalType apartGoal;
extern const GoalType reflectGoal;
extern const GoalType regionsGoal;
extern const GoalType regionSizeGoal;

/// Compiled rules store a position in this table, so new types go at the end.
inline constexpr std::array goalTypes = {&connectGoal, &routeGoal,   &countGoal,     &apartGoal,
                                         &reflectGoal, &regionsGoal, &regionSizeGoal};

inline std::size_t positionOf(const GoalType* type) {
    return std::ranges::find(goalTypes, type) - goalTypes.begin();
}

}  // namespace tilewave
