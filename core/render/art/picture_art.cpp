#include "core/render/art/picture_art.h"

#include "core/files/pixels.h"

namespace tilewave {
namespace {

QImage shrunk(const QImage& picture, int pixels) {
    return picture.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

/// Scales up by nearest neighbour. QImage::scaled() would round the colours of translucent pixels.
QImage enlarged(const QImage& picture, int pixels) {
    QImage large(pixels, pixels, QImage::Format_ARGB32);
    const auto from = [&](int to) { return (2 * to + 1) * picture.width() / (2 * pixels); };
    for (int y = 0; y < pixels; ++y) {
        const auto* source = reinterpret_cast<const QRgb*>(picture.constScanLine(from(y)));
        auto* target = reinterpret_cast<QRgb*>(large.scanLine(y));
        for (int x = 0; x < pixels; ++x) target[x] = source[from(x)];
    }
    return large;
}

}  // namespace

PictureArt::PictureArt(std::vector<QImage> pictures, QImage error, QImage unknown)
    : pictures_(std::move(pictures)), error_(std::move(error)), unknown_(std::move(unknown)) {
    for (const QImage& picture : pictures_) colours_.push_back(shrunk(picture, 1).pixel(0, 0));
}

QImage PictureArt::draw(TileId tile, Look /*look*/, int pixels) const {
    const QImage& picture = pictures_[index(tile)];
    if (aspect() != 1) return inSquare(picture, pixels);
    if (pixels == picture.width()) return picture;
    return pixels > picture.width() ? enlarged(picture, pixels) : shrunk(picture, pixels);
}

QImage PictureArt::drawShaped(TileId tile, Look /*look*/, QSize box) const {
    if (aspect() == 1) return {};
    return pictures_[index(tile)]
        .scaled(box, Qt::IgnoreAspectRatio,
                box.width() < tileSize() ? Qt::SmoothTransformation : Qt::FastTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

}  // namespace tilewave
