// What to say of a project whose art is missing or whose source has changed, and what to offer.
#pragma once

#include "widgets/files/project_files.h"

namespace tilewave {

/// Has no text if all is well.
Notice noticeOfLostArt(ProjectFiles& files);

}  // namespace tilewave
