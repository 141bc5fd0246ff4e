// Each part of the benchmark prints a table of its own. Every time is wall-clock time.
#pragma once

#include <functional>
#include <vector>

#include <QByteArray>

#include "core/engine/grid/grid.h"

namespace tilewave::test {

void benchmarkSolver();
void benchmarkFrames();
void benchmarkDabs();
void benchmarkEditing();
void benchmarkProcess();
void benchmarkHardRules();
void benchmarkLevels();
void benchmarkDesigns();
void benchmarkLargeMap();
void benchmarkTown();
void benchmarkWorlds();
void benchmarkLimits();
void benchmarkWaits();
void benchmarkHardDabs();

class Editor;

/// From the press of the button until the changed map has been painted. The change is then undone.
double timeClick(const Editor& editor, Point cell);

double millisecondsOf(const std::function<void()>& work);

/// The most that this process has held so far. Linux alone says this.
QByteArray peakMemory();

/// The value that `share` of the values do not exceed: 0.5 for the median.
double quantile(std::vector<double> values, double share);

}  // namespace tilewave::test
