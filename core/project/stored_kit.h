// A kit's recipe and a 3D map's boundary modules, as a project's "source" holds them.
#pragma once

#include "core/files/json_field.h"
#include "core/files/json_text.h"
#include "core/sources/source.h"

namespace tilewave {

/// The members "below", "above", "around" and "kit", each only if the request sets it.
JsonMembers storedKitOf(const SourceRequest& request);

/// Reads the boundary modules and the kit's recipe into the request. Throws InputError.
void readStoredKit(const JsonField& source, SourceRequest& request);

}  // namespace tilewave
