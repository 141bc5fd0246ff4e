// --guide and what goes with patches: --thing, and the report of how like its example a map is.
#pragma once

#include <QCommandLineParser>

#include "core/document/generator.h"

namespace tilewave::cli {

QList<QCommandLineOption> thingOptions();

/// Applies --thing, and checks that the guide suits the rules. Throws UsageError and InputError.
void applyGuideOptions(const QCommandLineParser& parser, const Model& model, Settings& settings);

/// If the map was made of patches, warns where its new cells are plain or a copy. With --likeness
/// it prints the figures too. A region with no cells stands for all of them.
void reportLikeness(const Generator& generator, const Region& cells, std::uint64_t seed,
                    bool inFull);

}  // namespace tilewave::cli
