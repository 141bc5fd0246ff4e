// zlib, gzip and zstd, on bytes in memory.
#pragma once

#include <optional>

#include <QByteArray>

namespace tilewave {

/// Inflates zlib or gzip data, and stops after `most` bytes. Gives nothing for damaged data.
std::optional<QByteArray> inflateZlib(const QByteArray& packed, qsizetype most);

/// Inflates zstd data, and stops after `most` bytes. Gives nothing for damaged data.
std::optional<QByteArray> inflateZstd(const QByteArray& packed, qsizetype most);

QByteArray deflateZlib(const QByteArray& bytes, bool asGzip);
QByteArray deflateZstd(const QByteArray& bytes);

}  // namespace tilewave
