// A small picture of the map that a project's seed gives.
#pragma once

#include "core/document/project.h"

namespace tilewave {

/// Solves the map, and draws it to fit `room` logical pixels. Null if there is no map. Throws
/// Cancelled.
QImage thumbnailOf(const Generator& generator, QSize room, qreal ratio, Job& job);

/// Likewise for a flat map whose lowest layer has the rules, with what its placers put on it.
QImage thumbnailOf(Project project, QSize room, qreal ratio, Job& job);

}  // namespace tilewave
