#include "core/project/project_export.h"

#include "core/project/level_file.h"
#include "core/project/project_file.h"
#include "core/runtime/compiled_rules.h"
#include "core/text/text.h"

namespace tilewave {

bool isCompiledRulesName(const QString& path) {
    return path.endsWith(u".twrules", Qt::CaseInsensitive);
}

void requireExportable(const QStringList& paths, const Project& project, int scale) {
    const bool isLand = project.mode == Mode::Land;
    const QString& missingArt = isLand ? project.landTiles->missingArt : project.source->missingArt;
    for (const QString& path : paths) {
        if (isProjectName(path) || isCompiledRulesName(path) || project.mode == Mode::Level) {
            const OutputFile trial(path);
            continue;
        }
        // A sheet names its tiles, so even their numbers need it.
        const bool isNumbers =
            mapFormatOf(path) == MapFormat::Json || mapFormatOf(path) == MapFormat::Csv;
        if (!missingArt.isEmpty() && (isLand || !isNumbers))
            throw InputError({path}, Text::tr("The project's art is missing."), missingArt);
        requireExportable({path}, project.boardSize(),
                          isLand ? *project.landTiles->art : *project.source->art, scale,
                          project.is3d() ? project.source->shapes.get() : nullptr);
    }
}

void exportProject(const QStringList& paths, const Project& project, int scale, Job& job,
                   const std::optional<std::vector<Point>>& errors,
                   const std::optional<Shot3d>& shot) {
    OutputFiles files;
    std::optional<MapExport> content;
    for (const QString& path : paths) {
        if (isProjectName(path)) {
            writeProject(files.add(path), project, job);
        } else if (isCompiledRulesName(path)) {
            files.add(path).write(encodeRules(*project.model, project.settings));
        } else if (project.mode == Mode::Level) {
            writeLevel(files, path, *project.level, scale, job);
        } else {
            if (!content)
                content = project.mode == Mode::Land ? project.landExport(scale, path, job)
                                                     : project.mapExport(scale);
            content->map.errors = errors;
            content->shot = shot;
            writeMap(files, path, *content, job);
        }
    }
    files.commit();
}

}  // namespace tilewave
