// --pin, --border, --outline and --storeys.
#pragma once

#include <QCommandLineParser>

#include "core/engine/map/settings.h"
#include "core/engine/rules/model.h"
#include "core/files/input_error.h"

namespace tilewave::cli {

/// Parse a tile's name, and a cell as X,Y or X,Y,Z. Bad text throws InputError, naming `place`.
Pin requirePin(const QString& text, const Model& model, const Place& place);
Point requireCell(const QString& text, Extent size, const Place& place);

QList<QCommandLineOption> pinOptions();

/// Throws UsageError and InputError. The outline sets the size, unless --size is given.
void applyOutline(const QCommandLineParser& parser, const Model& model, Settings& settings);

/// Throws UsageError and InputError. Call it once --size is applied; without that, the plan sets
/// the size.
void applyStoreys(const QCommandLineParser& parser, const Model& model, Settings& settings);
/// Throws UsageError and InputError. Call it once the size is known.
void applyPinsAndBorder(const QCommandLineParser& parser, const Model& model, Settings& settings);

/// Splits a list at its commas. A sheet's tiles have commas in their names, so a word that is no
/// tile takes in the next.
QStringList tileNamesIn(const QString& list, const Model& model);

}  // namespace tilewave::cli
