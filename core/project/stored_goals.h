// The mix and the goals, as a project holds them.
#pragma once

#include "core/engine/map/settings.h"
#include "core/files/json_field.h"
#include "core/files/json_text.h"

namespace tilewave {

/// Leaves out the members that the settings do not use.
JsonMembers storedGoalsOf(const Settings& settings);

/// Call it once the size is known. Throws InputError.
void readStoredGoals(const JsonField& root, Settings& settings);

}  // namespace tilewave
