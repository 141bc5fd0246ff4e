// Bounds-checked reading of a binary model file, and the error for a damaged model.
#pragma once

#include <utility>

#include <QtEndian>

#include "core/files/input_error.h"
#include "core/text/text.h"

namespace tilewave {

[[noreturn]] inline void rejectModel(const QString& path, const QString& problem) {
    throw InputError({path}, problem, Text::tr("Export the model again."));
}

/// A range of a file's bytes, read from the front. Reading past its end throws InputError.
struct ModelBytes {
    const QString& path;
    QByteArrayView rest;
    qint64 offset = 0;  // of `rest` in the file

    [[noreturn]] void reject(const QString& problem) const {
        rejectModel(path, Text::tr("At byte %1: %2").arg(offset).arg(problem));
    }

    ModelBytes take(qint64 count) {
        if (count < 0 || count > rest.size())
            reject(Text::tr("%1 bytes should follow, and %2 do. The file is cut short or damaged.")
                       .arg(count)
                       .arg(rest.size()));
        return {path, std::exchange(rest, rest.sliced(count)).first(count),
                std::exchange(offset, offset + count)};
    }

    /// Little-endian, of 32 bits.
    int integer() { return qFromLittleEndian<qint32>(take(4).rest.data()); }
};

}  // namespace tilewave
