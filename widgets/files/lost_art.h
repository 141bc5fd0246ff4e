// The notice for a project whose Tiled map is missing or has changed, or for an active layer whose
// art is missing or whose source has changed.
#pragma once

#include "widgets/files/project_files.h"

namespace tilewave {

/// The notice has no text if nothing is wrong.
Notice noticeOfLostArt(ProjectFiles& files);

}  // namespace tilewave
