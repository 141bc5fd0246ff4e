// The sheets that an export draws beside its map, for tiles that no file of the user's holds as the
// format needs them.
#pragma once

#include "core/files/output_file.h"
#include "core/formats/tiled/tileset.h"

namespace tilewave {

class NewSheets {
public:
    /// For the map at that path, which uses the files in `taken`. The job must outlive this.
    NewSheets(QString map, QStringList taken, Job& job)
        : map_(std::move(map)), taken_(std::move(taken)), job_(job) {}

    /// "level-tmx-tiles.png" for "level.tmx", and then "level-tmx-tiles-2.png". It is never a
    /// picture that the map uses, nor a different one that another map does. Throws Cancelled.
    QString pathFor(const QImage& picture, const QString& kind = "tiles") const;

    void add(const QString& path, const QImage& picture);

    /// A blank sheet of that many tiles. Throws InputError if it would be too large.
    QImage blank(qint64 count, int columns, QSize tile) const;

    /// Adds the picture, and returns a tileset of it that has the children of `notes` too.
    std::shared_ptr<const Tileset> tilesetOf(const QImage& picture, QSize tile, const QString& kind,
                                             const Element& notes = {});

    /// Writes them all, or only those that the map's text names.
    void write(OutputFiles& files, const std::optional<QByteArray>& text = {}) const;

private:
    QString map_;
    QStringList taken_;
    Job& job_;
    std::vector<std::pair<QString, QImage>> sheets_;
};

}  // namespace tilewave
