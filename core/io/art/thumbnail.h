// A small picture of the map that a project's seed gives.
#pragma once

#include "core/io/project/project.h"

namespace tilewave {

/// It fits in `room` logical pixels. Null if the seed gives no map. Throws Cancelled.
QImage thumbnailOf(const Project& project, QSize room, qreal ratio, Job& job);

}  // namespace tilewave
