// Opens the user's files, or says why not.
#pragma once

#include <memory>

#include <QFile>
#include <QImage>

#include "core/files/input_error.h"

namespace tilewave {

inline constexpr qint64 maxPicturePixels = qint64(4096) * 4096;

/// Throws InputError, also for a file of more than `maxBytes`.
std::unique_ptr<QFile> openInput(const QString& path, qint64 maxBytes);

/// UTF-8, or what a byte-order mark says. Both throw InputError for anything else.
QString decodeText(const QByteArray& bytes, const QString& path);
QString readText(const QString& path, qint64 maxBytes);

/// A path that the file holds, which is counted from its folder and may have been written on
/// Windows.
QString pathBeside(const QString& file, QString path);

/// Whether the name's suffix is that of a picture format that can be read.
bool isPictureName(const QString& path);

/// The picture as ARGB32, with every fully transparent pixel 0. Throws InputError.
QImage readPicture(const QString& path);
/// The same for a picture that is in that file, or a part of it.
QImage readPicture(QIODevice& bytes, const QString& path);

/// Throws InputError unless there may be that many tiles of that size.
void requireRoomForTiles(const Place& place, std::size_t count, int size);

/// One of `count` tiles, which are `size` pixels a side; 0 if this is the first. Throws InputError.
QImage readTilePicture(const QString& path, int size, std::size_t count);

}  // namespace tilewave
