// --pin, --border and --outline.
#pragma once

#include <QCommandLineParser>

#include "core/map/settings.h"
#include "core/rules/model.h"

namespace tilewave::cli {

QList<QCommandLineOption> demandOptions();

/// Throws UsageError and InputError. The outline sets the size, unless --size is given.
void applyOutline(const QCommandLineParser& parser, const Model& model, Settings& settings);

/// Throws UsageError and InputError. Call it once the size is known.
void applyPinsAndBorder(const QCommandLineParser& parser, const Model& model, Settings& settings);

}  // namespace tilewave::cli
