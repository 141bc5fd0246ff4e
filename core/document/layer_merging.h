// Makes two layers of one, and one of two.
#pragma once

#include "core/document/layer_edits.h"

namespace tilewave {

/// Puts a copy of the layer above it, with all that it holds. The copy of a layer that is solved
/// with others has no rules. Throws InputError.
Edited withDuplicate(Project project, LayerId id);

/// Puts the layer's tiles or objects over those of the layer beneath it, and removes it. Throws
/// InputError and Cancelled.
Edited mergedDown(Project project, LayerId id, Job& job);

}  // namespace tilewave
