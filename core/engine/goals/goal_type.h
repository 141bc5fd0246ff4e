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

    /// What a check found, with GoalCheck::found as %1. Without `unmet`, `met` is always used.
    const char* met;
    const char* unmet = nullptr;

    GoalCheck (*check)(CheckedMap& map, const Goal& goal);

    /// A goal is met by repairing a solved map, or by a constraint while the map is solved.
    std::unique_ptr<GoalRepair> (*repair)(DraftMap& map,
                                          std::size_t number) = makeRepair<GoalRepair>;
    std::unique_ptr<Constraint> (*constraint)(const Model& model, const Settings& settings,
                                              const Goal& goal) = nullptr;

    /// Moves the settings' mix towards the goal, so that meeting it takes fewer changes.
    void (*steerMix)(const Model& model, Settings& settings, const Goal& goal) = nullptr;
};

extern const GoalType connectGoal;
extern const GoalType routeGoal;
extern const GoalType countGoal;

/// Compiled rules store a position in this table, so new types go at the end.
inline constexpr std::array goalTypes = {&connectGoal, &routeGoal, &countGoal};

inline std::size_t positionOf(const GoalType* type) {
    return std::ranges::find(goalTypes, type) - goalTypes.begin();
}

}  // namespace tilewave
