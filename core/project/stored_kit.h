// A kit's recipe and a 3D map's boundary modules, as a project's "source" holds them.
#pragma once

#include "core/files/json_field.h"
#include "core/files/json_text.h"
#include "core/sources/source.h"

namespace tilewave {

/// Only those that the request has.
JsonMembers storedKitOf(const SourceRequest& request);

/// Throws InputError.
void readStoredKit(const JsonField& source, SourceRequest& request);

}  // namespace tilewave
