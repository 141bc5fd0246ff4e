// Each part of the benchmark prints a table of its own. Every time is wall-clock time.
#pragma once

#include <functional>
#include <vector>

namespace tilewave::test {

void benchmarkSolver();
void benchmarkFrames();
void benchmarkDabs();
void benchmarkProcess();
void benchmarkHardRules();
void benchmarkLevels();
void benchmarkLargeMap();
void benchmarkTown();
void benchmarkLimits();

double millisecondsOf(const std::function<void()>& work);

/// The value that `share` of the values do not exceed: 0.5 for the median.
double quantile(std::vector<double> values, double share);

}  // namespace tilewave::test
