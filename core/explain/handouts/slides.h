// A lesson's runs for slides: a captioned picture of each step, with both runs side by side.
#pragma once

#include "core/explain/lessons/lesson.h"

namespace tilewave {

/// The lesson's own step, but no longer than a wave, so that propagation shows.
inline Stride strideForSlides(const Lesson& lesson) {
    return std::min(lesson.stride, Stride::Wave);
}

// Both need a QGuiApplication, and throw InputError and Cancelled.

/// Writes frame-0001.png and so on.
void writeSlides(const QString& folder, const Lesson& lesson, Stride stride, Job& job);
/// Writes the same pictures as a GIF.
void writeAnimation(const QString& path, const Lesson& lesson, Stride stride, Job& job);

}  // namespace tilewave
