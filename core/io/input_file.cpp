#include "core/io/input_file.h"

#include <span>

#include <QFileInfo>
#include <QImageReader>

#include "core/io/text.h"

namespace tilewave {

std::unique_ptr<QFile> openInput(const QString& path, qint64 maxBytes) {
    const QFileInfo info(path);
    if (!info.exists())
        throw InputError({path}, Text::tr("There is no such file."), Text::tr("Check the path."));
    if (!info.isFile())
        throw InputError({path}, Text::tr("This is not a file."), Text::tr("Name a file instead."));
    if (info.size() > maxBytes)
        throw InputError({path},
                         Text::tr("The file is %1 MB, and the limit for its kind is %2 MB.")
                             .arg(Text::count(info.size() >> 20), Text::count(maxBytes >> 20)),
                         Text::tr("Check that it is the file you meant."));
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw InputError({path}, Text::tr("The file cannot be read: %1.").arg(file->errorString()),
                         Text::tr("Check its permissions."));
    return file;
}

bool isPictureName(const QString& path) {
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    // Listing the formats loads every plugin, which the usual case can do without.
    return suffix == "png" || QImageReader::supportedImageFormats().contains(suffix);
}

QImage readPicture(const QString& path) {
    const auto file = openInput(path, maxPicturePixels * 16);
    QImageReader reader(file.get());
    reader.setFormat(QFileInfo(path).suffix().toLower().toUtf8());
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() > maxPicturePixels)
        throw InputError({path},
                         Text::tr("The picture is %1 x %2 pixels, and the limit is %3 in all.")
                             .arg(size.width())
                             .arg(size.height())
                             .arg(Text::count(maxPicturePixels)),
                         Text::tr("Crop it or scale it down."));
    QImage picture = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (picture.isNull())
        throw InputError({path},
                         Text::tr("The picture cannot be read: %1.").arg(reader.errorString()),
                         Text::tr("Save it again as a PNG file."));
    picture.setDevicePixelRatio(1);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(picture.bits()),
                                 std::size_t(picture.width()) * picture.height()))
        if (qAlpha(pixel) == 0) pixel = 0;
    return picture;
}

}  // namespace tilewave
