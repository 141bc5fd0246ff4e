#include "core/files/png_file.h"

#include <QtEndian>

#include <zlib.h>

#include "core/engine/work/parallel.h"
#include "core/files/input_error.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr std::size_t stripsInTurn = 16;  // that each thread makes between two writes

std::string bigEndian(quint32 number) {
    std::string bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

std::string chunkOf(std::string_view type, const std::string& data) {
    std::string chunk = bigEndian(quint32(data.size())).append(type).append(data);
    return chunk + bigEndian(quint32(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()) + 4,
                                             chunk.size() - 4)));
}

/// Rows as 8-bit RGBA, compressed by themselves. Such strips, end to end, are one zlib stream.
struct PackedStrip {
    std::string chunk;
    uLong checksum = 1;  // Adler-32, of the rows
    z_off_t length = 0;
};

PackedStrip packed(QImage strip) {
    constexpr int level = 2;
    constexpr int memoryLevel = 8;
    strip.convertTo(QImage::Format_RGBA8888);
    z_stream stream{};
    if (deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> owner(&stream, deflateEnd);
    // Each row starts with its filter, which is none: tiles repeat exactly, and filters only hide
    // that from the compressor.
    std::vector<Bytef> row(1 + 4 * std::size_t(strip.width()));
    PackedStrip result{.chunk = {}, .length = z_off_t(row.size()) * strip.height()};
    constexpr std::size_t flushBytes = 16;
    const std::size_t room = deflateBound(&stream, result.length) + flushBytes;
    const auto bytes = std::make_unique_for_overwrite<char[]>(room);
    stream.next_out = reinterpret_cast<Bytef*>(bytes.get());
    stream.avail_out = uInt(room);
    for (int y = 0; y < strip.height(); ++y) {
        std::copy_n(strip.constScanLine(y), row.size() - 1, row.begin() + 1);
        result.checksum = adler32_z(result.checksum, row.data(), row.size());
        stream.next_in = row.data();
        stream.avail_in = uInt(row.size());
        deflate(&stream, y + 1 < strip.height() ? Z_NO_FLUSH : Z_SYNC_FLUSH);
    }
    result.chunk = chunkOf("IDAT", {bytes.get(), stream.total_out});
    return result;
}

}  // namespace

void requirePictureFits(const QString& path, Extent size, qint64 cellPixels) {
    if (cellPixels > maxCellPixels)
        throw InputError({path},
                         Text::tr("A cell would be %1 pixels wide, and the limit is %2.")
                             .arg(Text::count(cellPixels), Text::count(maxCellPixels)),
                         Text::tr("Use a smaller scale."));
    const qint64 side = cellPixels * std::max(size.width, size.height);
    if (side > maxPictureSide)
        throw InputError({path},
                         Text::tr("The picture would be %1 pixels a side, and the limit is %2.")
                             .arg(Text::count(side), Text::count(maxPictureSide)),
                         Text::tr("Use a smaller scale or size, or export JSON."));
}

void writePng(OutputFile& file, const QRect& whole, int stripPixels,
              const std::function<StripRenderer()>& makeRenderer, Job& job) {
    using namespace std::string_literals;
    const std::string rgba = "\x08\x06\0\0\0"s;
    const std::string zlibHeader = "\x78\x01";
    const std::string lastBlock = "\x03\0"s;
    file.write("\x89PNG\r\n\x1a\n" +
               chunkOf("IHDR", bigEndian(whole.width()) + bigEndian(whole.height()) + rgba) +
               chunkOf("IDAT", zlibHeader));

    const int height = std::max(1, stripPixels / whole.width());
    const std::size_t count = (whole.height() + height - 1) / height;
    std::vector<StripRenderer> renderers(std::min<std::size_t>(count, threadCount(job.threads())));
    std::ranges::generate(renderers, makeRenderer);
    uLong checksum = 1;
    for (std::size_t first = 0; first < count; first += stripsInTurn * renderers.size()) {
        job.report(first, count);
        std::vector<PackedStrip> strips(std::min(count - first, stripsInTurn * renderers.size()));
        std::atomic<std::size_t> next = 0;
        forEachInParallel(renderers.size(), unsigned(renderers.size()), [&](std::size_t thread) {
            for (std::size_t i = next++; i < strips.size(); i = next++) {
                job.checkpoint();
                strips[i] = packed(renderers[thread](
                    QRect(whole.x(), whole.y() + int(first + i) * height, whole.width(), height) &
                    whole));
            }
        });
        for (const PackedStrip& strip : strips) {
            file.write(strip.chunk);
            checksum = adler32_combine(checksum, strip.checksum, strip.length);
        }
    }
    file.write(chunkOf("IDAT", lastBlock + bigEndian(quint32(checksum))) + chunkOf("IEND", {}));
}

}  // namespace tilewave
