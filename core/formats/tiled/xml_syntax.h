// Elements from the text of a TMX or TSX file, and back.
#pragma once

#include "core/engine/work/job.h"
#include "core/formats/tiled/element.h"

namespace tilewave {

/// Throws InputError and Cancelled.
Element parseXml(const QString& text, const QString& path, Job& job);

QString xmlTextOf(const Element& element, int depth);

/// Control characters that XML cannot hold are left out.
QString xmlEscaped(const QString& text);

}  // namespace tilewave
