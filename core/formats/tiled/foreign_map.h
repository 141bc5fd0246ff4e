// A map from another editor's file, in Tiled's terms, so that every tool works on it as on a Tiled
// map. Each editor has a subclass in its own folder, and a row in map_files/map_files.cpp.
#pragma once

#include "core/formats/tiled/tiled_writer.h"

namespace tilewave {

/// Files' contents, by path.
using FileBytes = std::map<QString, QByteArray>;

/// Which map to read.
struct MapRequest {
    QString path;
    QString
        level{};  // of a file that has several; empty for the one that has `layers`, or the first
    QStringList layers{};  // that the map should have, even if they are empty
    QRect reach{};         // cells that the frame of a boundless map must include
    FileBytes unsaved{};   // read in place of the files at those absolute paths

    /// Throws InputError.
    QByteArray bytesOf(const QString& file, qint64 most) const;
};

class ForeignMap : public TiledMap {
public:
    /// A map that the file has. Layers on different grids count as different levels.
    struct Level {
        QString name;
        QString title;
    };

    struct Written {
        FileBytes files;
        QStringList layerNames;  // in those files, for each of the content's layers
    };

    QString editor;  // such as "Godot"
    QString suffix;
    QString level;
    std::vector<Level> levels;
    FileBytes files;         // those that a save may change, as they were read
    bool isTileset = false;  // the file has tiles and their terrains, and no map

    /// The files that hold the content, with the main one at `path`. Only what differs from this
    /// map is changed in them. Throws Cancelled, and InputError for what they cannot hold.
    Written written(const TiledContent& content, const QString& path, Job& job) const;

    /// Whether the tile layer at that row of the file can store the gid.
    virtual bool holds(std::size_t row, Gid gid, const TilesetList& tilesets) const = 0;

    /// A sentence if the map would be in the way of another at that size, with its first cell moved
    /// by `shift`.
    virtual QString warningOfSize(Extent /*size*/, Point /*shift*/) const { return {}; }

protected:
    ForeignMap(const QString& path, QString editorName, QString ownSuffix);

    /// Adds a layer beneath the others, and returns its row. Its name must be unique in its kind.
    std::size_t addTiles(const LayerStyle& style, GidCells gids, LayerContents contents = {});
    std::size_t addOther(const LayerStyle& style, LayerContents contents);

    /// Sets `level` to the one of `levels` that has the name. Throws InputError.
    void chooseLevel(const QString& name);

    /// The layers of the content are in no groups, and those of the file keep their order.
    virtual Written splice(const TiledContent& content, const QString& path, Job& job) const = 0;
};

/// Adds the files to those that are being written, and makes the folders of all but the one at
/// `main`. Throws InputError.
void addFiles(OutputFiles& outputs, const FileBytes& files, const QString& main);

/// Copies the built-in sheets that the content uses beside a map at that path. Throws InputError.
void copyBuiltInPictures(const TiledContent& content, const QString& path);

/// Those of the tile layers that make up the file's most varied place, where layers are named by
/// their paths and each place has a parent of its own. Blank layers are left out, unless all are
/// blank.
QStringList layersOfMainPlace(const ForeignMap& map);

/// Null for a map of Tiled's.
inline const ForeignMap* foreignOf(const TiledMap& map) {
    return dynamic_cast<const ForeignMap*>(&map);
}

/// The layers without their groups, each with the style that takes effect in it. A group stays in
/// the list, at depth 0.
std::vector<TiledLayer> ungrouped(std::vector<TiledLayer> layers);

}  // namespace tilewave
