// The values of options, read from their text. Each function throws UsageError for text that is
// not of its form, and returns nothing if the option was not given.
#pragma once

#include <optional>

#include <QCommandLineParser>

#include "core/engine/map/settings.h"

namespace tilewave::cli {

struct SeedRange {
    quint64 first = 0;
    quint64 last = 0;
};

/// `expected` completes the sentence "It should be ...".
[[noreturn]] void rejectValue(const QCommandLineParser& parser, const QString& option,
                              const QString& expected);

std::optional<quint64> wholeNumber(const QCommandLineParser& parser, const QString& option,
                                   quint64 least, quint64 most);

/// Reads --size. A side too large for an int becomes INT_MAX, for the size limits to refuse.
/// `depth` is used if the text gives none.
std::optional<Extent> sizeValue(const QCommandLineParser& parser, int depth = 1);

/// Reads an option of the form COLUMN,ROW.
std::optional<Point> placeValue(const QCommandLineParser& parser, const QString& option);

std::optional<SeedRange> seedValue(const QCommandLineParser& parser);

std::optional<Wrap> wrapValue(const QCommandLineParser& parser);

enum class Scope : std::uint8_t { WholeMap, Fill };

/// --seed, --threads, and the flags in the table of settings.
QList<QCommandLineOption> solverOptions(Scope scope);
/// Applies those of the table's flags that were given.
void applySettingOptions(const QCommandLineParser& parser, Settings& settings);
void applyThreads(const QCommandLineParser& parser);

inline const QString seedMark = QStringLiteral("{seed}");

/// Throws UsageError if a batch would write several maps to one of the paths.
void requireSeedMarks(const std::optional<SeedRange>& range, const QStringList& paths);

/// The grid that --grid names, if it is given.
std::optional<Topology> gridValue(const QCommandLineParser& parser);

QCommandLineOption gridOption();

}  // namespace tilewave::cli
