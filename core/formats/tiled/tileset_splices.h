// The changes to a file's text that give a map other tilesets, or a tileset's tiles other
// properties.
#pragma once

#include "core/formats/tiled/tiled_writer.h"

namespace tilewave {

/// The <tileset> for a map in that folder. One whose tiles have been given properties is embedded,
/// since its own file lacks them.
Element tilesetElementOf(const TilesetList::Entry& entry, const QDir& folder);

/// The tilesets that the content has and its original lacks, if they are kept or used.
std::vector<Element> addedTilesetsOf(const TiledContent& content, const QDir& folder,
                                     const Job& job);

/// Removes and edits the original's tilesets, and puts `added` after them.
Splices tilesetSplicesOf(const TiledContent& content, const std::vector<Element>& added,
                         const QDir& folder);

/// `tileset` is the root of the file, or is embedded in it. Only the tiles that are given change.
Splices tileSplicesOf(const Markup& file, const Element& tileset,
                      const std::map<int, Properties>& tiles, const QDir& folder);

}  // namespace tilewave
