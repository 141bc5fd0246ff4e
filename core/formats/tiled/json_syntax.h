// Elements from the text of a Tiled JSON file. QJsonDocument cannot say where a value stands, and
// would reorder and reformat what it wrote back.
#pragma once

#include "core/engine/work/job.h"
#include "core/formats/tiled/element.h"

namespace tilewave {

/// Throws InputError and Cancelled.
Element parseJson(const QString& text, const QString& path, Job& job);

}  // namespace tilewave
