// Elements from the text of a Tiled JSON file. QJsonDocument cannot say where a value stands, and
// would reorder and reformat what it wrote back.
#pragma once

#include "core/engine/work/job.h"
#include "core/formats/tiled/element.h"

namespace tilewave {

/// Throws InputError and Cancelled.
Element parseJson(const QString& text, const QString& path, Job& job);

/// The tree of any JSON text, with its own names and nesting. A list under one of the `unread` keys
/// is checked, but gets no children. Throws InputError and Cancelled.
Element parsePlainJson(const QString& text, const QString& path, const QStringList& unread,
                       Job& job);

/// The object or the list that such a tree has there, with all that is in it.
Element parsePlainJson(const QString& text, const Element& part, Job& job);

}  // namespace tilewave
