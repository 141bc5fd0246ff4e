// A small picture of the map that a project's seed gives.
#pragma once

#include "core/document/generator.h"

namespace tilewave {

/// It fits in `room` logical pixels. Null if the seed gives no map. Throws Cancelled.
QImage thumbnailOf(const Generator& generator, QSize room, qreal ratio, Job& job);

}  // namespace tilewave
