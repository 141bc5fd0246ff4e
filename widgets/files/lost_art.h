// What to say of an active layer whose art is missing or whose source has changed, and what to
// offer.
#pragma once

#include "widgets/files/project_files.h"

namespace tilewave {

/// Has no text if all is well.
Notice noticeOfLostArt(ProjectFiles& files);

}  // namespace tilewave
