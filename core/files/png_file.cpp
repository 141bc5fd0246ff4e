#include "core/files/png_file.h"

#include <png.h>

#include "core/files/input_error.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr int stripPixels = 1 << 20;

/// libpng, writing 8-bit RGBA rows to a file. Its errors unwind through it as exceptions.
class PngStream {
public:
    explicit PngStream(OutputFile& file)
        : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &file, fail, nullptr)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) throw std::bad_alloc();
        png_set_write_fn(png_, &file, write, [](png_structp) {});
    }

    PngStream(const PngStream&) = delete;
    PngStream& operator=(const PngStream&) = delete;
    ~PngStream() { png_destroy_write_struct(&png_, &info_); }

    void begin(QSize size) {
        png_set_IHDR(png_, info_, size.width(), size.height(), 8, PNG_COLOR_TYPE_RGB_ALPHA,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // Tiles repeat exactly, which filters only hide from the compressor.
        png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
        png_set_compression_level(png_, 4);
        png_write_info(png_, info_);
    }

    void append(QImage strip) {
        strip.convertTo(QImage::Format_RGBA8888);
        for (int y = 0; y < strip.height(); ++y) png_write_row(png_, strip.constScanLine(y));
    }

    void end() { png_write_end(png_, nullptr); }

private:
    static void write(png_structp png, png_bytep bytes, std::size_t count) {
        static_cast<OutputFile*>(png_get_io_ptr(png))
            ->write({reinterpret_cast<const char*>(bytes), count});
    }

    [[noreturn]] static void fail(png_structp png, png_const_charp message) {
        throw InputError(
            {static_cast<OutputFile*>(png_get_error_ptr(png))->path()},
            Text::tr("The picture cannot be encoded: %1.").arg(QString::fromUtf8(message)),
            Text::tr("Try a smaller scale."));
    }

    png_structp png_;
    png_infop info_;
};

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

void writePng(OutputFile& file, const QRect& whole,
              const std::function<QImage(const QRect&)>& render, Job& job) {
    const int stripHeight = std::max(1, stripPixels / whole.width());
    PngStream png(file);
    png.begin(whole.size());
    for (int y = 0; y < whole.height(); y += stripHeight) {
        job.report(y, whole.height());
        png.append(render(QRect(whole.x(), whole.y() + y, whole.width(), stripHeight) & whole));
    }
    png.end();
}

}  // namespace tilewave
