// A generator as a project file holds it: its rules, its settings, its pins and its map.
#pragma once

#include <QDir>

#include "core/document/generator.h"
#include "core/files/json_field.h"
#include "core/files/output_file.h"

namespace tilewave {

/// Writes the members of a JSON object, without its braces. `folder` is the project's.
void writeGenerator(OutputFile& file, const Generator& generator, const QDir& folder, Job& job);
/// Throws InputError and Cancelled.
Generator readGenerator(const JsonField& object, const QDir& folder, Job& job);

}  // namespace tilewave
