// Turns a request into a source, through the table in source_types.h.
#pragma once

#include "core/sources/built_in/built_in_sources.h"

namespace tilewave {

/// A request with the default options for a built-in's name or a path.
SourceRequest requestFor(const QString& location);

/// False if the request's location is only a name, as it is for a built-in source or a ladder.
bool locationIsPath(const SourceRequest& request);

/// Updates a request for a file that has moved. Its other missing files are looked for in the same
/// place relative to the new path.
SourceRequest relocated(SourceRequest request, const QString& from, const QString& to);

/// Throws InputError if no type of source recognises the request.
SourceKind kindOfSource(const SourceRequest& request);

/// `read` is the Tiled map at the request's location, if that has been read already. Throws
/// InputError and Cancelled.
Source loadSource(const SourceRequest& request, Job& job, const TiledMap* read = nullptr);

/// `name` is one of builtInNames().
Source loadBuiltIn(const QString& name);

}  // namespace tilewave
