// The options of `generate` that show how the solver works, or make it work another way.
#pragma once

#include <QCommandLineParser>

#include "core/io/project/project.h"
#include "core/solver/trace.h"

namespace tilewave::cli {

QList<QCommandLineOption> teachingOptions();

/// `method`, with what the options change in it.
Method methodFrom(const QCommandLineParser& parser, Method method);

struct Handouts {
    explicit Handouts(const QCommandLineParser& parser);

    bool areWanted() const { return !log.isEmpty() || !frames.isEmpty(); }

    /// Throws InputError.
    void write(const Project& project, Trace trace, int scale) const;

    QString log;
    QString frames;
};

}  // namespace tilewave::cli
