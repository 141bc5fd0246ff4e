// The .tilewave file, as docs/formats.md describes it.
#pragma once

#include "core/document/project.h"
#include "core/files/input_file.h"
#include "core/files/output_file.h"

namespace tilewave {

bool isProjectName(const QString& path);
/// A project file, or the name of a built-in project.
bool isProjectLocation(const QString& location);

/// The bytes depend only on the project and on the folder, which paths are relative to.
void writeProject(OutputFile& file, const Project& project, Job& job);

/// Throws InputError and Cancelled.
void saveProject(const QString& path, const Project& project, Job& job);

/// Art that cannot be read gets stand-ins; see `missingArt` in Source and Autotiles. `move` says
/// where one of its files has gone. Throws InputError and Cancelled.
Project loadProject(const QString& path, Job& job, const std::optional<FileMove>& move = {});

/// The generator of the project's layer that requireGenerated() gives.
Generator loadGenerator(const QString& path, Job& job);

}  // namespace tilewave
