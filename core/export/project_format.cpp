// The whole project, for the command line. The editor writes it with Save.
#include "core/export/map_format.h"
#include "core/project/project_file.h"
#include "core/text/text.h"

namespace tilewave {

MapFormat projectFormat() {
    return {.types = {{"tilewave", Text::tr("Tilewave projects")}},
            .write = [](OutputFiles& files, const QString& path, const Export& content,
                        Job& job) { writeProject(files.add(path), content.project, job); },
            .needsArt = false};
}

}  // namespace tilewave
