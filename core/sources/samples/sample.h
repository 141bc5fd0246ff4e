// A picture as the example for the overlapping model. Each of its colours is a tile of one pixel.
#pragma once

#include "core/engine/map/tile_map.h"
#include "core/sources/source.h"

namespace tilewave {

inline constexpr std::size_t maxSampleColours = 1024;

struct PixelTiles {
    TileMap cells;
    std::vector<Tile> tiles;  // named "#rrggbb", or "#rrggbbaa" unless opaque
    std::vector<QRgb> colours;
};

/// Art in which each tile is one pixel of its colour.
std::shared_ptr<const TileArt> artOfColours(const std::vector<QRgb>& colours);

/// Throws InputError.
PixelTiles readPixelTiles(const QString& path);

/// Null unless the name is that of a built-in sample.
QImage builtInSample(const QString& name);

/// The built-in sample of that name, or else the picture at that path. Throws InputError.
QImage samplePicture(const QString& location);

/// Learns the patterns of an ARGB32 picture. Errors name the request's location. Throws InputError
/// and Cancelled.
Source sourceOfSample(const QImage& picture, const SourceRequest& request, Job& job);
/// Learns from samplePicture(). Throws InputError and Cancelled.
Source loadSample(const SourceRequest& request, Job& job);

}  // namespace tilewave
