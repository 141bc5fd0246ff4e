#include "core/render/scene_painter.h"

#include <algorithm>
#include <span>

#include <QPainter>

#include "core/files/pixels.h"

namespace tilewave {
namespace {

constexpr qsizetype tileSpriteBudget = qsizetype(128) << 20U;  // bytes

/// Blends `top` over `bottom`. Both colours are premultiplied.
QRgb over(QRgb top, double opacity, QRgb bottom) {
    const auto mix = [&](int (*channel)(QRgb)) {
        return std::min(255, qRound(channel(top) * opacity +
                                    channel(bottom) * (1 - qAlpha(top) * opacity / 255)));
    };
    return qRgba(mix(qRed), mix(qGreen), mix(qBlue), mix(qAlpha));
}

bool isCutOut(const QImage& picture) {
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                           std::size_t(picture.sizeInBytes()) / sizeof(QRgb));
    return picture.depth() == 32 && std::ranges::all_of(pixels, [](QRgb pixel) {
               return pixel == 0 || qAlpha(pixel) == 255;
           });
}

/// Copies the opaque pixels. For pixel art that is what QPainter draws, only faster.
void copyCutOut(const QImage& sprite, QPoint corner, QImage& picture) {
    const QRect part = sprite.rect().translated(corner) & picture.rect();
    const qsizetype spriteWidth = sprite.width();
    const qsizetype pictureWidth = picture.width();
    const auto* source = reinterpret_cast<const QRgb*>(sprite.constBits());
    auto* target = reinterpret_cast<QRgb*>(picture.bits());
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const QRgb* from = source + (y - corner.y()) * spriteWidth + (part.left() - corner.x());
        QRgb* to = target + y * pictureWidth + part.left();
        // A clear pixel is 0. With no branch, the compiler can copy several pixels at once.
        std::transform(from, from + part.width(), to, to,
                       [](QRgb top, QRgb bottom) { return top | (bottom & ((top >> 31U) - 1)); });
    }
}

}  // namespace

QImage tinted(const QImage& picture, const QColor& tint) {
    if (tint.rgba() == QColor(Qt::white).rgba()) return picture;
    QImage result = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&result);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(result.rect(), QColor(tint.rgb()));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, picture);
    painter.fillRect(result.rect(), tint);
    painter.end();
    return result;
}

ScenePainter::ScenePainter(Scene scene, const CellGeometry& geometry)
    : scene_(std::move(scene)),
      scale_(geometry),
      zoom_(geometry.cellPixels() / scene_.grid.width()),
      sprites_(tileSpriteBudget) {}

QImage ScenePainter::render(Extent size, const GidAt& gidAt, const QRect& pixels) {
    QImage picture = transparent(pixels.width(), pixels.height());
    if (scale_.cellPixels() < smallestDrawnCell && zoom_ < 1) {
        scale_.fillFlat(size, pixels, picture, [&](Point cell) { return colourAt(gidAt, cell); });
        return picture;
    }
    QPainter painter(&picture);
    painter.translate(-pixels.topLeft());
    for (std::size_t layer = 0; layer < scene_.layers.size(); ++layer)
        if (scene_.layers[layer].isVisible) paintLayer(painter, layer, size, gidAt, pixels);
    painter.end();
    return picture;
}

QRgb ScenePainter::colourAt(const GidAt& gidAt, Point cell) {
    QRgb colour = 0;
    for (std::size_t layer = 0; layer < scene_.layers.size(); ++layer) {
        const Gid gid = scene_.layers[layer].isVisible ? gidAt(layer, cell) & numberBits : 0;
        if (gid == 0) continue;
        const quint64 key = quint64(layer) << 32U | gid;
        auto known = colours_.constFind(key);
        if (known == colours_.cend())
            known = colours_.insert(
                key, pictureOf(gid, layer)
                         .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                         .pixel(0, 0));
        const double opacity = scene_.layers[layer].opacity;
        colour = qAlpha(*known) == 255 && opacity == 1 ? *known : over(*known, opacity, colour);
    }
    return qUnpremultiply(colour);
}

QImage ScenePainter::pictureOf(Gid gid, std::size_t layer) const {
    const auto [entry, id] = scene_.tilesets.find(gid);
    const QImage picture =
        oriented(entry->set->pictureOf(scene_.drawsFirstFrames ? entry->set->firstFrameOf(id) : id),
                 variantOf(gid, scene_.shape()), scene_.shape())
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return tinted(picture, scene_.layers[layer].tint);
}

void ScenePainter::paintLayer(QPainter& painter, std::size_t layer, Extent size, const GidAt& gidAt,
                              const QRect& pixels) {
    const LayerStyle& look = scene_.layers[layer];
    const int reach = scene_.keepsToCells() ? 0 : int((scene_.overhang() + 1) * zoom_) + 2;
    const QRect near =
        pixels.translated(-(look.offset * zoom_).toPoint()).adjusted(-reach, -reach, reach, reach) &
        scale_.pixelsOf({0, 0, size.width, size.height});
    if (near.isEmpty()) return;
    painter.setOpacity(look.opacity);
    if (!scale_.isSquare()) {
        for (const Point cell : scale_.layout().cellsUnder(scale_.areaOf(near)))
            if (const Gid gid = gidAt(layer, cell); gid != 0) paintTile(painter, layer, gid, cell);
        return;
    }
    const QRect cells = scale_.cellsUnder(near);
    forEachPoint({cells.width(), cells.height()}, [&](Point step) {
        const Point cell{scene_.drawsLeftwards ? cells.right() - step.x : cells.left() + step.x,
                         scene_.drawsUpwards ? cells.bottom() - step.y : cells.top() + step.y};
        if (const Gid gid = gidAt(layer, cell); gid != 0) paintTile(painter, layer, gid, cell);
    });
}

void ScenePainter::paintTile(QPainter& painter, std::size_t layer, Gid gid, Point cell) {
    QRect& place = places_[gid];
    if (place.isNull()) place = scene_.placeOf(gid);
    const QPointF corner = scale_.layout().cornerOf(cell);
    const QRect target =
        scale_.pixelsOf(place.translated(QPoint(qRound(corner.x() * scene_.grid.width()),
                                                qRound(corner.y() * scene_.grid.height())) +
                                         scene_.layers[layer].offset.toPoint()),
                        scene_.grid);
    if (target.isEmpty()) return;
    const qsizetype bytes = qsizetype(target.width()) * target.height() * qsizetype(sizeof(QRgb));
    if (bytes > tileSpriteBudget / 4) return painter.drawImage(target, pictureOf(gid, layer));
    const std::pair key(quint64(layer) << 32U | gid,
                        quint64(target.width()) << 32U | quint64(target.height()));
    const Sprite* sprite = sprites_.object(key);
    if (sprite == nullptr) {
        const QImage picture =
            pictureOf(gid, layer)
                .scaled(target.size(), Qt::IgnoreAspectRatio,
                        zoom_ < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
        sprites_.insert(key, new Sprite{picture, isCutOut(picture)}, bytes);
        sprite = sprites_.object(key);
    }
    if (sprite->isCutOut && painter.opacity() == 1)
        copyCutOut(sprite->picture, painter.transform().map(target.topLeft()),
                   *static_cast<QImage*>(painter.device()));
    else
        painter.drawImage(target.topLeft(), sprite->picture);
}

}  // namespace tilewave
