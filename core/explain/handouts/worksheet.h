// A lesson's questions on paper, in black and white. Its exercises differ from seed to seed.
#pragma once

#include "core/explain/lessons/lesson.h"

namespace tilewave {

enum class Paper : std::uint8_t { Worksheet, AnswerKey };

/// Writes a PDF of A4 pages. A lesson with no exercise is given some. It needs a QGuiApplication.
/// Throws InputError and Cancelled.
void writePaper(const QString& path, const Lesson& lesson, Paper paper, Job& job);

}  // namespace tilewave
