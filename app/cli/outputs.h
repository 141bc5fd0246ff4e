// The files that -o names: a map in any format, or the whole project.
#pragma once

#include <QCommandLineParser>

#include "core/export/map_format.h"

namespace tilewave::cli {

QCommandLineOption forceOption();
QList<QCommandLineOption> outputOptions();

class Outputs {
public:
    /// Throws UsageError if -o is missing, or names a file of no known format.
    explicit Outputs(const QCommandLineParser& parser, bool mayBeNone = false);

    int scale() const { return scale_; }

    const QStringList& paths() const { return paths_; }
    Outputs withReplaced(const QString& mark, const QString& text) const;

    /// Throws the InputError that write() would, as far as that can be told before the map is made.
    void requireWritable(const Project& project) const;
    /// Writes every file, at the --scale given, once the placers have caught up with the map. No
    /// file is replaced until all are written.
    void write(Export content) const;

private:
    QStringList paths_;
    int scale_;
    bool drawsObjects_;
};

}  // namespace tilewave::cli
