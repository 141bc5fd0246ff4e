// Compiles a recipe: borders, marks and examples into one rule set that remembers its parts.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

/// `request.recipe` must be set. Throws InputError and Cancelled.
Source loadRecipe(const SourceRequest& request, Job& job);

/// A sentence or two on the tolerance that was used, and what to do if there is no good one.
QString describe(const BorderReport& report);

}  // namespace tilewave
