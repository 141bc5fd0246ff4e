// A picture of the map's visible layers.
#include <QtMath>

#include "core/document/drawing.h"
#include "core/export/layer_tiles.h"
#include "core/files/png_file.h"
#include "core/render/3d/painter_3d.h"
#include "core/render/marked_art.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

constexpr int flatStripPixels = 1 << 18;  // which stay in the processor's cache
constexpr int stripPixels3d = 1 << 17;

Shot3d shotOfAll(const TileMap& map, const Art3d& art, const CellSpace& space) {
    constexpr int narrowest = 1024;
    constexpr int widest = 4096;
    constexpr float margin = 16;
    const std::vector<QVector3D> outline = outlineOf(art, space, placementsOf(art, map));
    const int side =
        std::clamp(art.tileSize() * (map.width() + map.height()) * 3 / 4, narrowest, widest);
    const Camera camera = Camera().fittedTo(outline, QSizeF(side, side), margin);
    const QMatrix4x4 view = camera.matrixFor({0, 0});
    QSizeF half;
    for (const QVector3D point : outline)
        half = half.expandedTo({view.map(point).x() + margin, view.map(point).y() + margin});
    return {camera, (half * 2).toSize()};
}

void writePng3d(OutputFile& file, const TileMap& map, const Art3d& art, const Export& content,
                Job& job) {
    const CellSpace space = art.spaceOn(content.project.topology(), map.extent());
    const int scale = content.scale;
    Shot3d scaled = content.shot ? *content.shot : shotOfAll(map, art, space);
    requirePictureFits(file.path(), {scaled.size.width(), scaled.size.height()}, scale);
    scaled.camera.scale *= float(scale);
    scaled.size *= scale;
    const Painter3d painter(art, space, placementsOf(art, map, scaled.floors), scaled, job);
    writePng(
        file, {{}, scaled.size}, stripPixels3d,
        [&] { return [&](const QRect& strip) { return painter.render(strip, job); }; }, job);
}

/// Shows where an unfinished map has Error tiles, and which of its cells are still open.
void markUnfinished(LayerTiles& tiles) {
    const auto art = std::make_shared<MarkedArt>(tiles.art, tiles.map.tiles.size());
    std::ranges::replace(tiles.map.cells.values(), TileId::None, art->unknown);
    for (const Point cell : *tiles.map.errors) tiles.map.cells.at(cell) = art->error;
    tiles.art = art;
}

/// The pixels by which layers with an offset reach past the grid.
QMargins marginsOf(const Project& project) {
    QMargins margins;
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    for (std::size_t row = 0; row < styles.size(); ++row)
        if (const QPointF offset = styles[row].offset; project.layers[row].hasTiles())
            margins = margins | QMargins(qCeil(-offset.x()), qCeil(-offset.y()), qCeil(offset.x()),
                                         qCeil(offset.y()));
    return margins;
}

void checkPng(const QString& path, const Export& content) {
    if (content.project.is3d()) return;
    const QRect cells = exportedCellsOf(content.project);
    const QSize cell = content.project.cellSize();
    const QSizeF bounds =
        content.project.scene().layoutOf(content.project.size).boundsOf(cells).size();
    requirePictureFits(path, {qCeil(bounds.width()), qCeil(bounds.height())},
                       qint64(std::max(cell.width(), cell.height())) * content.scale);
}

void exportPng(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    const Project& project = content.project;
    if (const Layer* only = project.is3d() ? project.layers.data() : nullptr)
        return writePng3d(files.add(path), tilesOf(*only, content, path, job).map.cells,
                          *only->generator->source->shapes, content, job);
    Drawing drawing = drawingOf(project, [&](const Layer& layer, DrawnLayer& drawn) {
        if (layer.gids) return false;
        LayerTiles tiles = tilesOf(layer, content, path, job);
        if (tiles.map.errors) markUnfinished(tiles);
        drawn.style.offset += tiles.style.offset - layer.style.offset;
        drawn.tiles = std::make_shared<const TileMap>(std::move(tiles.map.cells));
        drawn.art = tiles.art;
        return true;
    });
    if (!content.drawsObjects)
        std::erase_if(drawing.layers,
                      [](const DrawnLayer& layer) { return layer.paint && !layer.reach; });
    const int cellPixels = project.cellSize().width() * content.scale;
    writePng(
        files.add(path),
        drawing.geometryAt(cellPixels).pixelsOf(exportedCellsOf(project)) +
            marginsOf(project) * content.scale,
        flatStripPixels,
        [&] {
            return [renderer = MapRenderer(drawing, cellPixels)](const QRect& strip) {
                return renderer.render(strip);
            };
        },
        job);
}

}  // namespace

MapFormat pngFormat() {
    return {.types = {{"png", Text::tr("PNG pictures")}},
            .write = exportPng,
            .check = checkPng,
            .action = "exportPng",
            .title = Text::tr("&Export PNG…"),
            .hint = Text::tr("Write the map as a picture"),
            .shortcut = Text::tr("Ctrl+E"),
            .buttonText = Text::tr("PNG")};
}

}  // namespace tilewave
