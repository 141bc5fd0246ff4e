// An LDtk level with the edits that have been made to its map. Drawing and saving both read it.
#pragma once

#include "core/formats/ldtk/ldtk_level.h"

namespace tilewave {

class EditedLevel {
public:
    /// The arguments must outlive this. `tilesets` are those of the cells' gids.
    EditedLevel(const LdtkLevel& level, const EditedCells& cells, const TilesetList& tilesets);

    /// The level's size, and how far its old content has moved.
    QSize pixels() const { return pixels_; }
    QPoint shift() const { return shift_; }
    bool isResized() const { return pixels_ != level_.pixels || !shift_.isNull(); }

    /// Where a layer's cells lie. One with larger cells than the map's may have to move by a part
    /// of one.
    struct Frame {
        Extent size;
        Point shift;
        QPoint addedOffset;
    };
    Frame frameOf(const LdtkLayer& layer) const;

    /// Whether the layer's gids in the cell are not those that were read.
    bool isChanged(const LdtkLayer& layer, Point cell) const;

    /// The gids that the layer has in the cell, from the bottom up, without the empty ones.
    std::vector<Gid> gidsAt(const LdtkLayer& layer, Point cell) const;

    /// A tile that is not a value counts as 0.
    int valueAt(const LdtkLayer& layer, Point cell) const;

    /// The layer's saved grid tiles that no edit has replaced, in their new places.
    std::vector<LdtkTile> keptTilesOf(const LdtkLayer& layer) const;

    RuleInput inputOf(const AutoRules& rules) const;

private:
    Gid gidAt(std::size_t row, Point cell) const;

    const LdtkLevel& level_;
    const EditedCells& cells_;
    const TilesetList& tilesets_;
    QSize pixels_;
    QPoint shift_;
};

/// The layer as LDtk draws it. The arguments must outlive the art.
std::shared_ptr<const DerivedArt> artOf(const LdtkLevel& level, const LdtkLayer& layer);

}  // namespace tilewave
