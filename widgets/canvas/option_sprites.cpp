#include "widgets/canvas/option_sprites.h"

#include <QPainter>

namespace tilewave {
namespace {

constexpr QRgb cellGround = 0xff1c2433;

/// The colour, lightened if it would be lost on the cell's ground.
QColor visibleOnGround(QColor colour) {
    constexpr int darkest = 80;
    return QColor::fromHsl(colour.hslHue(), colour.hslSaturation(),
                           std::max(colour.lightness(), darkest));
}

}  // namespace

void OptionSprites::setTiles(const Model& model, const TileArt& art) {
    sprites_.clear();
    barColours_.clear();
    digits_ = int(QString::number(model.rules.stateCount()).size());
    if (!optionsAreBits(model)) return;
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        barColours_ << visibleOnGround(art.colour(tileAt(i)));
}

const QPixmap& OptionSprites::sprite(Options options, int pixels) {
    const std::pair key(options, pixels);
    if (const QPixmap* known = sprites_.object(key)) return *known;
    QPixmap picture(pixels, pixels);
    picture.fill(QColor(0x141a24));
    QPainter painter(&picture);
    const int gap = std::max(1, pixels / 32);
    painter.fillRect(0, 0, pixels - gap, pixels - gap, QColor(cellGround));
    if (barColours_.isEmpty())
        drawCount(painter, options, pixels - gap);
    else
        drawBars(painter, options, pixels - gap);
    painter.end();
    sprites_.insert(key, new QPixmap(picture), qsizetype(pixels) * pixels * 4);
    return *sprites_.object(key);
}

void OptionSprites::drawBars(QPainter& painter, Options options, int pixels) const {
    const int count = int(barColours_.size());
    const int rows = count > 6 ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    const int pitch = std::max(1, pixels * 9 / 10 / std::max(columns, 3));
    const int width = pitch < 3 ? pitch : pitch - std::max(1, pitch / 4);
    const int rowPitch = rows == 1 ? pixels / 2 : pixels / 3;
    const int height = rows == 1 ? rowPitch : rowPitch - (pitch - width);
    const QPoint first((pixels - (columns - 1) * pitch - width) / 2,
                       (pixels - (rows - 1) * rowPitch - height) / 2);
    for (int i = 0; i < count; ++i)
        if ((options >> i & 1) != 0)
            painter.fillRect(QRect(first + QPoint(i % columns * pitch, i / columns * rowPitch),
                                   QSize(width, height)),
                             barColours_[i]);
}

void OptionSprites::drawCount(QPainter& painter, Options count, int pixels) const {
    QFont font;
    font.setPixelSize(std::max(1, std::min(pixels / 2, pixels * 7 / (5 * digits_))));
    painter.setFont(font);
    painter.setPen(QColor(0x93a4bd));
    painter.drawText(0, 0, pixels, pixels, Qt::AlignCenter, QString::number(count));
}

}  // namespace tilewave
