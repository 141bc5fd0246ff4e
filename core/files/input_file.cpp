#include "core/files/input_file.h"

#include <mutex>

#include <QFileInfo>
#include <QImageReader>
#include <QStringDecoder>
#include <QUrl>

#include "core/engine/rules/rule_set.h"
#include "core/files/input_guard.h"
#include "core/files/pixels.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

QImage readWithin(QIODevice& bytes, const QString& path, qint64 mostPixels) {
    // Qt's own limit, in megabytes, is far lower, and its message is vague.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, 2100);
    QImageReader reader(&bytes);
    // TGA has no signature, so only its name shows it.
    if (path.endsWith(u".tga", Qt::CaseInsensitive)) reader.setFormat("tga");
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() > mostPixels)
        throw InputError({path},
                         Text::tr("The picture is %1 x %2 pixels, and the limit is %3 in all.")
                             .arg(size.width())
                             .arg(size.height())
                             .arg(Text::count(mostPixels)),
                         Text::tr("Crop it or scale it down."));
    QImage picture = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (picture.isNull())
        throw InputError({path},
                         Text::tr("The picture cannot be read: %1.").arg(reader.errorString()),
                         Text::tr("Save it again as a PNG file."));
    picture.setDevicePixelRatio(1);
    for (QRgb& pixel : pixelsOf(picture))
        if (qAlpha(pixel) == 0) pixel = 0;
    return picture;
}

}  // namespace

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
    InputGuard::noteRead(path);
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw InputError({path}, Text::tr("The file cannot be read: %1.").arg(file->errorString()),
                         Text::tr("Check its permissions."));
    return file;
}

QString decodeText(const QByteArray& bytes, const QString& path) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError())
        throw InputError(
            {path, text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1},
            Text::tr("This is not UTF-8 text."), Text::tr("Save it again as UTF-8."));
    return text;
}

QString readText(const QString& path, qint64 maxBytes) {
    return decodeText(openInput(path, maxBytes)->readAll(), path);
}

QString pathBeside(const QString& file, QString path) {
    if (path.startsWith(u"file:", Qt::CaseInsensitive)) path = QUrl(path).toLocalFile();
    return QDir::cleanPath(QFileInfo(file).dir().filePath(path.replace(u'\\', u'/')));
}

QString followedPath(const QString& path, const FileMove& move) {
    if (path == move.from) return move.to;
    const QString beside = QDir::cleanPath(
        QFileInfo(move.to).dir().filePath(QFileInfo(move.from).dir().relativeFilePath(path)));
    return !QFileInfo::exists(path) && QFileInfo::exists(beside) ? beside : path;
}

bool isPictureName(const QString& path) {
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    // Listing the formats loads every plugin, which the usual case can do without.
    return suffix == "png" || QImageReader::supportedImageFormats().contains(suffix);
}

QImage readPicture(const QString& path) {
    return readPicture(*openInput(path, maxPicturePixels * 16), path);
}

QImage readSheetPicture(const QString& path) {
    return readWithin(*openInput(path, qint64(maxSheetSide) * maxSheetSide * 5), path,
                      qint64(maxSheetSide) * maxSheetSide);
}

QImage readPicture(QIODevice& bytes, const QString& path) {
    return readWithin(bytes, path, maxPicturePixels);
}

void requireRoomForTiles(const Place& place, std::size_t count, int size) {
    constexpr std::size_t maxArtBytes = std::size_t(1) << 30U;
    if (count > maxStates)
        throw InputError(place,
                         Text::tr("The tiles have %1 variants in all, and the limit is %2.")
                             .arg(Text::count(count), Text::count(maxStates)),
                         Text::tr("Use a subset of them."));
    if (count * size * size * sizeof(QRgb) > maxArtBytes)
        throw InputError(place,
                         Text::tr("Tiles this large would take more than %1 MB of memory.")
                             .arg(Text::count(maxArtBytes >> 20U)),
                         Text::tr("Scale their pictures down."));
}

QImage readTilePicture(const QString& path, int size, std::size_t count) {
    QImage picture = readPicture(path);
    if (size == 0) size = picture.width();
    if (picture.size() != QSize(size, size))
        throw InputError(
            {path},
            Text::tr("The picture is %1 x %2 pixels, but tiles are square and all of one size.")
                .arg(picture.width())
                .arg(picture.height()),
            Text::tr("Make it %1 x %1.").arg(size));
    requireRoomForTiles({path}, count, size);
    return picture;
}

}  // namespace tilewave
