// Writes a project to files, each in the format that its suffix names.
#pragma once

#include "core/export/map_format.h"

namespace tilewave {

/// In the present language.
std::vector<MapFormat> mapFormats();
/// Nothing for an unknown suffix.
std::optional<MapFormat> mapFormatOf(const QString& path);
/// Whether the format is for that kind of map.
bool canHold(const MapFormat& format, const Project& project);
/// ".png, .json" and so on, of all formats or of those that can hold a project.
QString suffixList(const Project* project = nullptr);

/// Throws the InputError that exportProject() would, as far as that can be told before solving.
void requireExportable(const QStringList& paths, const Export& content);
/// No file is replaced until all are written. Throws InputError and Cancelled.
void exportProject(const QStringList& paths, const Export& content, Job& job);

}  // namespace tilewave
