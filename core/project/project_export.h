// Writes the part of a project that is being worked on, in the formats that the names ask for.
#pragma once

#include "core/document/project.h"

namespace tilewave {

bool isCompiledRulesName(const QString& path);

/// Throws the InputError that exportProject() would, as far as that can be told without a map.
void requireExportable(const QStringList& paths, const Project& project, int scale);

/// A .tilewave name takes the whole project, and a .twrules name its rules and settings. `errors`
/// is as in NamedMap. No file is replaced until all are written. Throws InputError and Cancelled.
void exportProject(const QStringList& paths, const Project& project, int scale, Job& job,
                   const std::optional<std::vector<Point>>& errors = {},
                   const std::optional<Shot3d>& shot = {});

}  // namespace tilewave
