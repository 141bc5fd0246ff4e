// Opens the user's files, or says why not.
#pragma once

#include <memory>

#include <QFile>
#include <QImage>

#include "core/files/input_error.h"

namespace tilewave {

inline constexpr qint64 maxPicturePixels = qint64(8192) * 8192;
inline constexpr int maxSheetSide = 16384;

/// Throws InputError, also for a file of more than `maxBytes`.
std::unique_ptr<QFile> openInput(const QString& path, qint64 maxBytes);

/// Decode UTF-8, or the encoding that a byte-order mark names. Invalid text throws InputError.
QString decodeText(const QByteArray& bytes, const QString& path);
QString readText(const QString& path, qint64 maxBytes);

/// Resolves a path that is stored in `file` against that file's folder. It may have backslashes,
/// or be a file: URL.
QString pathBeside(const QString& file, QString path);

/// Where a file was, and where the user has found it.
struct FileMove {
    QString from;
    QString to;
};

/// A file that is missing is looked for in the same place relative to the one that has moved.
QString followedPath(const QString& path, const FileMove& move);

/// Whether the name's suffix is that of a picture format that can be read.
bool isPictureName(const QString& path);

/// The picture as ARGB32, with every fully transparent pixel 0. Throws InputError.
QImage readPicture(const QString& path);
/// Like readPicture(), for a picture that is only cut up and drawn, and so may be far larger.
QImage readSheetPicture(const QString& path);

/// Like readPicture(path), but from bytes. `path` is named in errors.
QImage readPicture(QIODevice& bytes, const QString& path);

/// Throws InputError if `count` tiles, `size` pixels a side, exceed the state or memory limit.
void requireRoomForTiles(const Place& place, std::size_t count, int size);

/// Reads one of `count` square tiles, which must be `size` pixels a side unless `size` is 0. Throws
/// InputError.
QImage readTilePicture(const QString& path, int size, std::size_t count);

}  // namespace tilewave
