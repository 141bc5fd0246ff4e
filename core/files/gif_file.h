// An animated GIF, written a frame at a time.
#pragma once

#include <memory>

#include <QImage>

#include "core/files/output_file.h"

struct GifFileType;

namespace tilewave {

/// Every member throws InputError if the system refuses.
class GifWriter {
public:
    /// The file must outlive this. The animation repeats for ever.
    GifWriter(OutputFile& file, QSize size);

    /// The frame is RGB32, and of the animation's size. It keeps its 256 commonest colours.
    void add(const QImage& frame, int hundredths);
    void finish();

private:
    void flush(int status);

    OutputFile& file_;
    std::string bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
    QImage shown_;
};

}  // namespace tilewave
