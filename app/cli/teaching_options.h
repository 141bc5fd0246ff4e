// The options of `generate` that show how the solver works, or make it work another way.
#pragma once

#include <QCommandLineParser>

#include "core/explain/lessons/lesson.h"

namespace tilewave::cli {

QList<QCommandLineOption> teachingOptions();

/// Loads a lesson, and prints its warnings. Throws InputError.
Lesson storedLesson(const QString& path);

/// `method`, with what the options change in it.
Method methodFrom(const QCommandLineParser& parser, Method method);

struct Handouts {
    explicit Handouts(const QCommandLineParser& parser);

    bool areWanted() const { return !log.isEmpty() || !frames.isEmpty(); }

    /// Throws InputError.
    void write(const Generator& generator, Trace trace, int scale) const;

    QString log;
    QString frames;
};

}  // namespace tilewave::cli
