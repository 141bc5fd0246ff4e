// A Tiled tileset for a map whose tiles are not Tiled's. It is the user's own sheet if that has
// every picture, and otherwise a new one. Tiles that are turned share a picture through their
// flags.
#pragma once

#include <QHash>

#include "core/export/layer_tiles.h"
#include "core/formats/tiled/tileset_list.h"

namespace tilewave {

class ExportTileset {
public:
    /// Where a new sheet with that picture is to be written.
    using SheetPathFor = std::function<QString(const QImage&)>;

    /// Its tiles are as wide as the map's cells. The content must outlive this. Throws InputError
    /// and Cancelled.
    ExportTileset(const LayerTiles& content, const Scene& map, const SheetPathFor& pathFor,
                  Job& job);

    const std::shared_ptr<const Tileset>& tileset() const { return tileset_; }

    /// Null if the user's own is used.
    const QImage& newSheet() const { return newSheet_; }
    const QString& newSheetPath() const { return newSheetPath_; }

    /// With the tileset's first gid 1.
    Gid gidAt(Point cell) const;

private:
    /// One look of one tile.
    struct Sprite {
        TileId tile;
        Look look;
        bool isUsual;  // the look that the tile has anywhere
        Gid gid = 0;
    };

    void listSprites(Job& job);
    QImage pictureOf(const Sprite& sprite) const;
    std::optional<Element> findInOwnSheet(Job& job);
    Element drawNewSheet(const SheetPathFor& pathFor, Job& job);
    void addWangSet(Element& tileset) const;

    const LayerTiles& content_;
    Topology grid_;
    QSize size_;
    std::vector<Sprite> sprites_;
    QHash<quint64, std::size_t> numbers_;
    QImage newSheet_;
    QString newSheetPath_;
    std::shared_ptr<const Tileset> tileset_;
};

}  // namespace tilewave
