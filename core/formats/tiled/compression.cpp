#include "core/formats/tiled/compression.h"

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace tilewave {
namespace {

void aim(z_stream& stream, const QByteArray& input, QByteArray& output) {
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.constData()));
    stream.avail_in = uInt(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = uInt(output.size());
}

}  // namespace

std::optional<QByteArray> inflateZlib(const QByteArray& packed, qsizetype most) {
    constexpr int eitherHeader = 32;
    QByteArray bytes(most, Qt::Uninitialized);
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK) throw std::bad_alloc();
    aim(stream, packed, bytes);
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(qsizetype(stream.total_out));
    inflateEnd(&stream);
    return isWhole || bytes.size() == most ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> inflateZstd(const QByteArray& packed, qsizetype most) {
    QByteArray bytes(most, Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.constData(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return bytes;
    if (ZSTD_isError(size) != 0) return std::nullopt;
    bytes.resize(qsizetype(size));
    return bytes;
}

QByteArray deflateZlib(const QByteArray& bytes, bool asGzip) {
    constexpr int gzipHeader = 16;
    constexpr int memoryLevel = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                     MAX_WBITS + (asGzip ? gzipHeader : 0), memoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    QByteArray packed(qsizetype(deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    aim(stream, bytes, packed);
    deflate(&stream, Z_FINISH);
    packed.resize(qsizetype(stream.total_out));
    deflateEnd(&stream);
    return packed;
}

QByteArray deflateZstd(const QByteArray& bytes) {
    QByteArray packed(qsizetype(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.constData(),
                                           bytes.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    packed.resize(qsizetype(size));
    return packed;
}

}  // namespace tilewave
