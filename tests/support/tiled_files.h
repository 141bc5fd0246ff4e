// Tiled's files for tests, and Tiled itself as their judge.
#pragma once

#include "core/document/project.h"
#include "tests/support/scratch.h"

namespace tilewave::test {

/// The map as tmxrasterizer draws it, less the layers named. It exits with 0 on broken maps, so
/// only its pixels tell.
QImage drawnByTiled(const QString& map, const QStringList& hidden = {});

/// The project as Tilewave exports it to PNG.
QImage drawnByUs(const Project& project);

/// The most by which any channel of any pixel differs; 256 if the sizes do.
int differenceOf(const QImage& a, const QImage& b);

/// Has Tiled write a map or a tileset again, in the format that the new name says.
QString convertedByTiled(const QString& from, const QString& to);

/// The map's layers, with no rules.
Project levelAt(const QString& path);

/// The cells of the layers of gids, from the bottom up.
std::vector<GidCells> gidsOf(const Project& project);

/// Cells as "csv", "xml", "base64", "zlib", "gzip" or "zstd", and the tag that goes before them.
QString cellsText(const QString& coding, const std::vector<Gid>& gids, int width);
QString dataTag(const QString& coding);
QString layerText(const QString& name, int width, const std::vector<Gid>& gids,
                  const QString& coding = "csv", const QString& attributes = {});

/// A map of 8-pixel cells.
QString mapText(Extent size, const QString& content, const QString& attributes = {});

/// 16 tiles of noise, from noise.png, which is written.
QString noiseTileset(const Scratch& files);

/// ground.tsx: corner tiles for grass and sand, and for sand and water, but none with both grass
/// and water. Returns the element that refers to it. Its first tile is all grass.
QString groundTileset(const Scratch& files);

/// hut.tmx: a house of 2 x 2 cells in the layer "Huts", from the kingdom's tileset at that path.
void writeHut(const Scratch& files, const QString& tileset);

/// level.tmx: 12 x 12 of grass as "Ground", a few tiles of noise as "Trees", and some objects.
QString meadowMap(const Scratch& files);

/// The colour of ground.tsx at a grid point of the lowest layer: 1 is grass, 2 sand and 3 water.
int groundAt(const Project& project, Point point);

}  // namespace tilewave::test
