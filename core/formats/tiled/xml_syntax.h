// Elements from the text of a TMX or TSX file, and back.
#pragma once

#include "core/engine/work/job.h"
#include "core/formats/tiled/element.h"

namespace tilewave {

/// Throws InputError and Cancelled.
Element parseXml(const QString& text, const QString& path, Job& job);

/// Where the value of an attribute that the element has stands in the text, less its quotes.
Span xmlValueSpan(const QString& text, const Element& element, const QString& key);

/// The element as text whose lines are `depth` levels in.
QString xmlTextOf(const Element& element, int depth);

/// The text with its special characters escaped. Control characters that XML cannot hold are left
/// out.
QString xmlEscaped(const QString& text);

}  // namespace tilewave
