// Exports a recorded run: its events as JSON lines, and a picture after each choice.
#pragma once

#include "core/document/generator.h"
#include "core/explain/lessons/wave_painter.h"

namespace tilewave {

inline constexpr std::size_t maxFrames = 9999;

/// Writes the trace of one of the generator's runs as JSON lines. Throws InputError and Cancelled.
void writeEventLog(const QString& path, const Generator& generator,
                   std::shared_ptr<const Trace> trace, Job& job);

/// Writes frame-0001.png and so on until `next` gives a null picture, and removes the further
/// frames of an earlier, longer run. Throws InputError.
void writeNumberedFrames(const QString& folder, const std::function<QImage()>& next);

/// Writes the bare board after each choice, which needs no fonts.
/// Throws InputError and Cancelled.
void writeFrames(const QString& folder, const Generator& generator,
                 std::shared_ptr<const Trace> trace, WaveView view, int scale, Job& job);

}  // namespace tilewave
