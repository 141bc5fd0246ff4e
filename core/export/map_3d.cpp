#include "core/export/map_3d.h"

#include "core/export/map_png.h"
#include "core/render/3d/painter_3d.h"

namespace tilewave {
namespace {

Shot3d shotOfAll(const TileMap& map, const Art3d& art) {
    constexpr int narrowest = 1024;
    constexpr int widest = 4096;
    constexpr float margin = 16;
    const std::vector<QVector3D> outline = outlineOf(art, map.extent(), placementsOf(art, map));
    const int side =
        std::clamp(art.tileSize() * (map.width() + map.height()) * 3 / 4, narrowest, widest);
    const Camera camera = Camera().fittedTo(outline, QSizeF(side, side), margin);
    const QMatrix4x4 view = camera.matrixFor({0, 0});
    QSizeF half;
    for (const QVector3D point : outline)
        half = half.expandedTo({view.map(point).x() + margin, view.map(point).y() + margin});
    return {camera, (half * 2).toSize()};
}

}  // namespace

void writePng3d(OutputFile& file, const TileMap& map, const Art3d& art,
                const std::optional<Shot3d>& shot, int scale, Job& job) {
    Shot3d scaled = shot ? *shot : shotOfAll(map, art);
    requirePictureFits(file.path(), {scaled.size.width(), scaled.size.height()}, scale);
    scaled.camera.scale *= float(scale);
    scaled.size *= scale;
    const Painter3d painter(art, placementsOf(art, map, scaled.floors), scaled.camera, scaled.size);
    writePng(
        file, {{}, scaled.size}, [&](const QRect& strip) { return painter.render(strip, job); },
        job);
}

void writePlacements(OutputFile& file, const NamedMap& map, const Art3d& art, Job& job) {
    file.write("x,y,z,module,variant\n");
    for (const auto& [cell, tile] : placementsOf(art, map.cells)) {
        job.report(cell.z, map.cells.extent().depth);
        const Tile& own = map.tiles[index(tile)];
        const QString name = QString::fromStdString(own.name).replace(u'"', "\"\"");
        file.write(QStringLiteral("%1,%2,%3,\"%5\",%4\n")
                       .arg(cell.x)
                       .arg(cell.y)
                       .arg(cell.z)
                       .arg(own.variant)
                       .arg(name)
                       .toStdString());
    }
}

}  // namespace tilewave
