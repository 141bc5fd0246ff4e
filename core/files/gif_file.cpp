#include "core/files/gif_file.h"

#include <array>
#include <unordered_map>

#include <gif_lib.h>

namespace tilewave {
namespace {

constexpr int gifColours = 256;

/// Collects the library's output, since no exception may pass through its frames.
int appendGifBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

/// Colours that are nearly the same count as one, so that shades do not crowd out small marks.
QList<QRgb> commonestColours(const QImage& picture) {
    std::unordered_map<QRgb, int> counts;
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0; x < picture.width(); ++x) ++counts[row[x]];
    }
    std::vector<std::pair<int, QRgb>> ranked;
    for (const auto& [colour, count] : counts) ranked.emplace_back(-count, colour);
    std::ranges::sort(ranked);
    QList<QRgb> colours;
    for (const auto& entry : ranked) {
        const auto isNear = [&](QRgb kept) { return ((kept ^ entry.second) & 0xf8f8f8U) == 0; };
        if (colours.size() < gifColours && std::ranges::none_of(colours, isNear))
            colours << entry.second;
    }
    return colours;
}

/// The rows from the first to the last that differ, or one row if none does.
QRect changedRows(const QImage& before, const QImage& after) {
    QRect rows = after.rect();
    const auto isSame = [&](int y) {
        return !before.isNull() &&
               std::equal(after.constScanLine(y), after.constScanLine(y) + after.bytesPerLine(),
                          before.constScanLine(y));
    };
    while (rows.height() > 1 && isSame(rows.top())) rows.adjust(0, 1, 0, 0);
    while (rows.height() > 1 && isSame(rows.bottom())) rows.adjust(0, 0, 0, -1);
    return rows;
}

}  // namespace

GifWriter::GifWriter(OutputFile& file, QSize size)
    : file_(file), gif_(EGifOpen(&bytes_, appendGifBytes, nullptr), [](GifFileType* gif) {
          EGifCloseFile(gif, nullptr);
      }) {
    if (!gif_) throw std::bad_alloc();
    EGifSetGifVersion(gif_.get(), true);
    flush(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, nullptr));
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver = {1, 0, 0};
    flush(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    flush(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
    flush(EGifPutExtensionBlock(gif_.get(), forEver.size(), forEver.data()));
    flush(EGifPutExtensionTrailer(gif_.get()));
}

void GifWriter::add(const QImage& frame, int hundredths) {
    const QRect rows = changedRows(std::exchange(shown_, frame), frame);
    const QImage part = frame.copy(rows);
    const QList<QRgb> colours = commonestColours(part);
    QImage indexed = part.convertToFormat(QImage::Format_Indexed8, colours);
    std::array<GifColorType, gifColours> table{};
    std::ranges::transform(colours, table.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)),
                            GifByteType(qBlue(colour))};
    });
    const ColorMapObject palette{gifColours, 8, false, table.data()};
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    flush(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    flush(
        EGifPutImageDesc(gif_.get(), 0, rows.top(), rows.width(), rows.height(), false, &palette));
    for (int y = 0; y < rows.height(); ++y)
        flush(EGifPutLine(gif_.get(), indexed.scanLine(y), rows.width()));
}

void GifWriter::finish() {
    gif_.reset();
    flush(GIF_OK);
}

/// The library writes to memory, so it fails only for want of that.
void GifWriter::flush(int status) {
    if (status != GIF_OK) throw std::bad_alloc();
    file_.write(std::exchange(bytes_, {}));
}

}  // namespace tilewave
