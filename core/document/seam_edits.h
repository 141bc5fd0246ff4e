// Finds and mends the seams that plain strokes have broken. These throw Cancelled.
#pragma once

#include "core/document/edits.h"
#include "core/engine/map/verify.h"

namespace tilewave {

/// The seams and patterns that break the rules. A tile that the rules lack breaks none.
std::vector<Fault> brokenSeamsOf(const Generator& generator, const Job& job);

/// Changes as few of the cells as it can, and no others, so that they break no rule. Seams that
/// cannot be mended so are left; it is refused only if all are.
Reworked mendSeams(Generator generator, const Region& cells, Job& job);

/// The broken seams that touch the cells.
std::vector<Fault> brokenSeamsIn(const Generator& generator, const Region& cells, const Job& job);

}  // namespace tilewave
