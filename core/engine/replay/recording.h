// A run of the real solver, recorded for the classroom, with the choices that the class made.
#pragma once

#include <map>

#include "core/engine/map/settings.h"
#include "core/engine/rules/model.h"
#include "core/engine/solver/solver.h"

namespace tilewave {

/// The choices that are forced, by their numbers in the run, counted from 0.
using Script = std::map<std::size_t, ForcedChoice>;

/// Takes a new solver as far as the last choice that is forced.
void followScript(Solver& solver, const Script& script);

/// Runs to the end, or until the trace is full. Throws Cancelled.
Trace recordRun(const Model& model, const Settings& settings, Method method, const Script& script,
                Job& job, std::size_t cap = Trace::cap);

}  // namespace tilewave
