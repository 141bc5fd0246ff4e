// MagicaVoxel's .vox. A map that is larger than one model may be is cut into several, with a scene
// that places them.
#include <map>

#include <QDataStream>
#include <QtMath>

#include "core/export/layer_tiles.h"
#include "core/files/input_error.h"
#include "core/formats/models/vox_file.h"
#include "core/render/3d/art_3d.h"
#include "core/render/3d/painter_3d.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

QByteArray voxIntegers(std::initializer_list<int> numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    for (const int number : numbers) stream << qint32(number);
    return bytes;
}

QByteArray voxChunk(const char* id, const QByteArray& content) {
    return id + voxIntegers({int(content.size()), 0}) + content;
}

/// A node that moves its child, with no name and one frame.
QByteArray voxTransform(int node, int child, Point shift) {
    const QByteArray place = QString::asprintf("%d %d %d", shift.x, shift.y, shift.z).toLatin1();
    return voxChunk("nTRN", voxIntegers({node, 0, child, -1, node == 0 ? -1 : 0, 1, 1, 2}) + "_t" +
                                voxIntegers({int(place.size())}) + place);
}

class VoxPalette {
public:
    /// Once it is full, that of the nearest colour.
    std::uint8_t numberOf(QRgb colour) {
        const auto [entry, isNew] = numbers_.try_emplace(colour, 0);
        if (!isNew) return entry->second;
        if (colours_.size() < UINT8_MAX) colours_.push_back(colour);
        const auto distance = [colour](QRgb other) {
            return std::abs(qRed(other) - qRed(colour)) + std::abs(qGreen(other) - qGreen(colour)) +
                   std::abs(qBlue(other) - qBlue(colour));
        };
        return entry->second = std::uint8_t(std::ranges::min_element(colours_, {}, distance) -
                                            colours_.begin() + 1);
    }

    QByteArray chunk() const {
        QByteArray bytes;
        for (const QRgb colour : colours_)
            bytes.append(char(qRed(colour)))
                .append(char(qGreen(colour)))
                .append(char(qBlue(colour)))
                .append(char(-1));
        return voxChunk("RGBA", bytes.leftJustified(1024, 0));
    }

private:
    std::vector<QRgb> colours_;
    std::map<QRgb, std::uint8_t> numbers_;
};

Extent voxelsOf(Extent size, const Art3d& art) {
    const auto along = [](int cells, qreal side) {
        return int(std::min<qreal>(INT_MAX, std::ceil(cells * side)));
    };
    const QSizeF cell = art.set()->cell;
    return {along(size.width, cell.width()), along(size.height, cell.width()),
            along(size.depth, cell.height())};
}

/// With the file's y, which runs north. What reaches past the map is cut off.
Grid<std::uint8_t> worldOf(const TileMap& map, const Art3d& art, VoxPalette& palette, Job& job) {
    Grid<std::uint8_t> world(voxelsOf(map.extent(), art));
    for (const Placement placed : placementsOf(art, map)) {
        job.report(map.extent().cellAt(placed.cell), map.values().size());
        const Voxels& voxels = art.shapeOf(placed.tile).voxels;
        QMatrix4x4 matrix;
        matrix.translate(art.space().positionOf(placed.cell));
        matrix *= art.poseOf(placed.tile);
        matrix.translate(art.set()->voxelShift +
                         QVector3D(float(1 - voxels.width()), 1, float(1 - voxels.height())) / 2);
        forEachPoint(voxels.extent(), [&](Point voxel) {
            if (voxels.at(voxel) == 0) return;
            const QVector3D centre =
                matrix.map(QVector3D(float(voxel.x), float(voxel.z), float(voxel.y)));
            const Point at{qFloor(centre.x()), world.height() - 1 - qFloor(centre.z()),
                           qFloor(centre.y())};
            if (world.extent().contains(at)) world.at(at) = palette.numberOf(voxels.at(voxel));
        });
    }
    return world;
}

QByteArray voxModel(const Grid<std::uint8_t>& world, Point corner, Extent size) {
    QByteArray voxels;
    forEachPoint(size, [&](Point at) {
        if (const std::uint8_t colour = world.at(corner + at))
            voxels.append(char(at.x)).append(char(at.y)).append(char(at.z)).append(char(colour));
    });
    return voxChunk("SIZE", voxIntegers({size.width, size.height, size.depth})) +
           voxChunk("XYZI", voxIntegers({int(voxels.size() / 4)}) + voxels);
}

void checkVox(const QString& path, const Export& content) {
    if (content.project.topology().kind != GridKind::Square)
        throw InputError({path}, Text::tr("Voxels fit only a grid of squares."),
                         Text::tr("Export glTF instead."));
    const Extent size = content.project.size;
    const Art3d& art = *content.project.layers.front().generator->source->shapes;
    constexpr std::size_t mostVoxels = std::size_t(256) << 20U;
    if (!art.isOfVoxels())
        throw InputError({path}, Text::tr("These modules are not made of voxels."),
                         Text::tr("Export .glb or .gltf instead."));
    const Extent voxels = voxelsOf(size, art);
    if (double(voxels.width) * voxels.height * voxels.depth > mostVoxels)
        throw InputError(
            {path},
            Text::tr("The map has room for more than %1 voxels.").arg(Text::count(mostVoxels)),
            Text::tr("Export .glb or .gltf instead."));
}

void exportVox(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    const Layer& layer = content.project.layers.front();
    const TileMap map = tilesOf(layer, content, path, job).map.cells;
    const Art3d& art = *layer.generator->source->shapes;
    OutputFile& file = files.add(path);
    VoxPalette palette;
    const Grid<std::uint8_t> world = worldOf(map, art, palette, job);
    const Extent whole = world.extent();
    const auto countOf = [](int length) { return (length + maxVoxSide - 1) / maxVoxSide; };
    QByteArray models;
    QByteArray children;
    QByteArray nodes;
    int count = 0;
    forEachPoint(
        {countOf(whole.width), countOf(whole.height), countOf(whole.depth)}, [&](Point block) {
            job.checkpoint();
            Point corner;
            Point middle;
            Extent size;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                corner[axis] = block[axis] * maxVoxSide;
                size[axis] = std::min(maxVoxSide, whole[axis] - corner[axis]);
                middle[axis] = corner[axis] + size[axis] / 2 - (axis < 2 ? whole[axis] / 2 : 0);
            }
            const int node = 2 + 2 * count;
            models += voxModel(world, corner, size);
            children += voxIntegers({node});
            nodes += voxTransform(node, node + 1, middle) +
                     voxChunk("nSHP", voxIntegers({node + 1, 0, 1, count++, 0}));
        });
    models += voxTransform(0, 1, {}) + voxChunk("nGRP", voxIntegers({1, 0, count}) + children) +
              nodes + palette.chunk();
    file.write(("VOX " + voxIntegers({150}) + "MAIN" + voxIntegers({0, int(models.size())}))
                   .toStdString());
    file.write({models.constData(), std::size_t(models.size())});
}

}  // namespace

MapFormat voxFormat() {
    return {.types = {{"vox", Text::tr("MagicaVoxel models")}},
            .write = exportVox,
            .holds = MapFormat::Holds::Maps3d,
            .check = checkVox,
            .action = "exportVox",
            .title = Text::tr("Export &Voxels…"),
            .hint = Text::tr("Write the 3D map for MagicaVoxel")};
}

}  // namespace tilewave
