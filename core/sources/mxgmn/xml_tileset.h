// An mxgmn tileset: X.xml, with its pictures in the folder X beside it.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

/// Throws InputError and Cancelled.
Source loadXmlTileset(const SourceRequest& request, Job& job);

}  // namespace tilewave
