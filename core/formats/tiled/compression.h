// zlib, gzip and zstd, on bytes in memory.
#pragma once

#include <optional>

#include <QByteArray>

namespace tilewave {

/// Both stop after `most` bytes, and give nothing for damaged data. The first also reads gzip.
std::optional<QByteArray> inflateZlib(const QByteArray& packed, qsizetype most);
std::optional<QByteArray> inflateZstd(const QByteArray& packed, qsizetype most);

QByteArray deflateZlib(const QByteArray& bytes, bool asGzip);
QByteArray deflateZstd(const QByteArray& bytes);

}  // namespace tilewave
