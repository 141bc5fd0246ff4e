// Draws tiles into new sheets, where a format cannot use them as they are.
#pragma once

#include "core/export/new_sheets.h"
#include "core/render/map_renderer.h"

namespace tilewave {

/// A sheet in which tile i looks as gids[i] does, in the same place. A gid of 0 leaves a gap.
/// Throws InputError and Cancelled.
std::shared_ptr<const Tileset> sheetOfGids(const std::vector<Gid>& gids, const Scene& scene,
                                           NewSheets& sheets, Job& job);

/// The tileset as a plain sheet, with the same ids, terrains, properties and collision shapes.
/// Throws InputError and Cancelled.
std::shared_ptr<const Tileset> sheetOfTileset(const TilesetList::Entry& entry, const Scene& scene,
                                              NewSheets& sheets, Job& job);

/// Cuts the pictures of layers into squares, and collects the different ones in one sheet. A square
/// that is another one flipped shares its picture.
class SquareCutter {
public:
    /// The squares get gids from `first`.
    SquareCutter(int side, Gid first) : side_(side), first_(first) {}

    /// Starts a new row with all of a tileset's tiles, if they are squares of this size, so that
    /// the sheet can be painted with.
    void addTilesOf(const Tileset& set);

    /// `own` are the gids of the drawing's one layer, if each square is the picture of one of them.
    /// Throws Cancelled.
    GidCells cut(const Drawing& drawing, Extent size, const GidCells* own, Job& job);

    /// Throws InputError.
    std::shared_ptr<const Tileset> sheet(NewSheets& sheets) const;

private:
    Gid gidOf(const QImage& square);
    void add(const QImage& square);

    int side_;
    Gid first_;
    int columns_ = 0;
    std::vector<QImage> squares_;
    QHash<QByteArray, Gid> gids_;
    std::set<const Tileset*> added_;
};

}  // namespace tilewave
