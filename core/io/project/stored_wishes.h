// The mix, the feature size and the goals, as a project holds them.
#pragma once

#include "core/io/json_field.h"
#include "core/io/json_text.h"
#include "core/map/settings.h"

namespace tilewave {

/// Only those that the settings have.
JsonMembers storedWishesOf(const Settings& settings);

/// Call it once the size is known. Throws InputError.
void readStoredWishes(const JsonField& root, Settings& settings);

}  // namespace tilewave
