// One layer's rules and settings, compiled for a game to make maps from as it runs.
#include "core/document/arrange.h"
#include "core/export/map_format.h"
#include "core/files/size_limits.h"
#include "core/runtime/compiled_rules.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

void exportRules(OutputFiles& files, const QString& path, const Export& content, Job& /*job*/) {
    Project project = content.project;
    const Layer* chosen = project.find(content.layer);
    const LayerId id =
        chosen != nullptr && chosen->generator ? content.layer : requireGenerated(project, path);
    const Generator& generator = *project.at(id).generator;
    requireSolvableSize(*generator.model, generator.settings.size, path);
    files.add(path).write(encodeRules(*generator.model, generator.settings));
}

}  // namespace

MapFormat rulesFormat() {
    return {.types = {{"twrules", Text::tr("Compiled rules")}},
            .write = exportRules,
            .needsArt = false,
            .action = "exportRules",
            .title = Text::tr("Export Rules for a Ga&me…"),
            .hint = Text::tr(
                "Write the layer's rules and settings, for a game to make maps from as it runs")};
}

}  // namespace tilewave
