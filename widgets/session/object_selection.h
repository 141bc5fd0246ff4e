// What can be done to the selected objects of the active layer. Objects are few, so these edits are
// made at once, and not on the edit queue.
#pragma once

#include "widgets/session/tool_state.h"

namespace tilewave {

MapObjects selectedObjectsOf(const ToolState& toolState);

/// `change` is given each selected object, and its position among them.
void changeSelectedObjects(ToolState& toolState, const QString& label,
                           const std::function<void(MapObject&, qsizetype)>& change,
                           Document::Gesture gesture = {});

void removeSelectedObjects(ToolState& toolState);

/// Adds objects, whose positions are in the map's pixels, and selects them. They go to the active
/// layer, or else the topmost object layer that is shown and unlocked, or else a new one.
void addObjects(ToolState& toolState, MapObjects objects, const TilesetList& tilesets,
                Document::Gesture gesture = {});

}  // namespace tilewave
