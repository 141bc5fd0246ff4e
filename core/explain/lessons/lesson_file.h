// The .lesson file, as docs/formats.md describes it.
#pragma once

#include "core/explain/lessons/lesson.h"

namespace tilewave {

bool isLessonName(const QString& path);

/// The paths of a folder's lessons, in the order of their names.
QStringList courseIn(const QString& folder);

/// The paths of the built-in lessons, in teaching order.
QStringList builtInLessons();

/// Reads only the lesson's title. Throws InputError.
QString titleOfLesson(const QString& path);

/// Texts that the program has a translation of are translated. Throws InputError and Cancelled.
Lesson loadLesson(const QString& path, Job& job);

/// Rules that a lesson cannot hold go into a project beside it. Throws InputError and Cancelled.
void saveLesson(const QString& path, const Lesson& lesson, Job& job);

}  // namespace tilewave
