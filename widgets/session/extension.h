// Extends the open map, for the dialog and for a dragged edge.
#pragma once

#include "core/document/layer_edits.h"

namespace tilewave {

class EditQueue;

/// A refusal comes with other ways to add the cells. Cells that do not join the old edge are
/// crossed.
void submitExtension(EditQueue& edits, Margins margins, Growth growth = Growth::JoinOldCells);

}  // namespace tilewave
