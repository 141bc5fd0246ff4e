#include "core/formats/models/vox_file.h"

#include <QMap>
#include <QSet>

#include "core/files/input_file.h"
#include "core/formats/models/model_bytes.h"
#include "core/formats/models/model_file.h"

namespace tilewave {
namespace {

QMap<QByteArray, QByteArray> readDictionary(ModelBytes& chunk) {
    QMap<QByteArray, QByteArray> entries;
    for (int count = chunk.integer(); count > 0; --count) {
        const QByteArray key = chunk.take(chunk.integer()).rest.toByteArray();
        entries[key] = chunk.take(chunk.integer()).rest.toByteArray();
    }
    return entries;
}

bool isHidden(const QMap<QByteArray, QByteArray>& attributes) {
    return attributes.value("_hidden") == "1";
}

struct VoxModel {
    Extent size;
    QByteArrayView voxels{};  // x, y, z and a colour each
};

struct VoxNode {
    QMatrix4x4 matrix{};
    std::vector<int> children{};
    std::optional<std::size_t> model{};
    std::optional<int> layer{};
};

std::array<QRgb, 256> defaultVoxPalette() {
    std::array<QRgb, 256> palette{};
    std::size_t next = 1;
    for (int i = 215; i > 0; --i)
        palette[next++] = qRgb(i / 36 * 0x33, i / 6 % 6 * 0x33, i % 6 * 0x33);
    for (const QRgb ramp : {0x110000, 0x001100, 0x000011, 0x111111})
        for (QRgb level = 14; level > 0; --level)
            if (level % 3 != 0) palette[next++] = 0xff000000 | ramp * level;
    return palette;
}

QMatrix4x4 matrixOfFrame(const QMap<QByteArray, QByteArray>& frame, const ModelBytes& chunk) {
    const QByteArrayList shift = frame["_t"].split(' ');
    const int bits = frame.value("_r", "4").toInt();
    const std::array columns = {bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
    if (columns[0] == columns[1] || std::max(columns[0], columns[1]) > 2)
        chunk.reject(Text::tr("This is not a rotation."));
    QMatrix4x4 matrix;
    for (int row = 0; row < 3; ++row) {
        matrix(row, row) = 0;
        matrix(row, columns[row]) = (bits >> (4 + row) & 1) != 0 ? -1 : 1;
        matrix(row, 3) = shift.value(row).toShort();
    }
    return matrix;
}

class VoxScene {
public:
    explicit VoxScene(ModelBytes file) : path_(file.path) {
        if (!file.rest.startsWith("VOX ")) file.reject(Text::tr("This is not a MagicaVoxel file."));
        file.take(12);
        const int own = file.integer();
        const int children = file.integer();
        file.take(own);
        for (ModelBytes chunks = file.take(children); !chunks.rest.isEmpty();) {
            const QByteArrayView id = chunks.take(4).rest;
            const int length = chunks.integer();
            const int inner = chunks.integer();
            readChunk(id, chunks.take(length));
            chunks.take(inner);
        }
        if (models_.empty()) file.reject(Text::tr("The file has no model."));
        nodes_.empty() ? void(placed_.emplace_back(0, QMatrix4x4())) : place(0, {}, 0);
    }

    Voxels voxels() const {
        std::optional<Bounds> bounds;
        for (const auto& [number, matrix] : placed_) {
            const Extent size = models_[number].size;
            for (const Point corner :
                 {Point(), Point{size.width - 1, size.height - 1, size.depth - 1}}) {
                const QVector3D at = cornerOf(corner, size, matrix);
                if (!bounds) bounds = {at, at};
                bounds->add(at);
            }
        }
        const QVector3D size = bounds.value_or(Bounds()).size() + QVector3D(1, 1, 1);
        if (double(size.x()) * size.y() * size.z() > maxKitVoxels)
            throw InputError({path_},
                             Text::tr("The scene has room for more than %1 voxels.")
                                 .arg(Text::count(maxKitVoxels)),
                             Text::tr("Crop it."));
        Voxels all({int(size.x()), int(size.y()), int(size.z())});
        for (const auto& [number, matrix] : placed_) {
            const VoxModel& model = models_[number];
            const auto* bytes = reinterpret_cast<const uchar*>(model.voxels.data());
            for (const uchar* voxel = bytes; voxel < bytes + model.voxels.size(); voxel += 4) {
                const QVector3D at =
                    cornerOf({voxel[0], voxel[1], voxel[2]}, model.size, matrix) - bounds->low;
                all.at({int(at.x()), all.height() - 1 - int(at.y()), int(at.z())}) =
                    palette_[voxel[3]];
            }
        }
        return all;
    }

private:
    /// A voxel's position in the scene. The matrix turns the model about the point at half its
    /// size, rounded down.
    static QVector3D cornerOf(Point voxel, Extent size, const QMatrix4x4& matrix) {
        const Point from = voxel - Point{size.width / 2, size.height / 2, size.depth / 2};
        const QVector3D half(0.5, 0.5, 0.5);
        return matrix.map(QVector3D(float(from.x), float(from.y), float(from.z)) + half) - half;
    }

    void readChunk(QByteArrayView id, ModelBytes chunk) {
        if (id == "SIZE") {
            models_.push_back({{chunk.integer(), chunk.integer(), chunk.integer()}});
            for (std::size_t axis = 0; axis < 3; ++axis)
                if (models_.back().size[axis] < 1 || models_.back().size[axis] > maxVoxSide)
                    chunk.reject(Text::tr("A model is 1 to %1 voxels a side.").arg(maxVoxSide));
        } else if (id == "XYZI") {
            readVoxels(chunk.take(4LL * chunk.integer()));
        } else if (id == "RGBA") {
            for (QRgb& colour : std::span(palette_).subspan(1))
                colour = 0xff000000 | qFromBigEndian<quint32>(chunk.take(4).rest.data()) >> 8U;
        } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
            readNode(id, chunk);
        } else if (id == "LAYR") {
            if (const int layer = chunk.integer(); isHidden(readDictionary(chunk)))
                hiddenLayers_ << layer;
        }
    }

    void readVoxels(ModelBytes list) {
        if (models_.empty()) list.reject(Text::tr("Voxels come before their model's size."));
        models_.back().voxels = list.rest;
        while (!list.rest.isEmpty()) {
            const ModelBytes voxel = list.take(4);
            if (!models_.back().size.contains(
                    {uchar(voxel.rest[0]), uchar(voxel.rest[1]), uchar(voxel.rest[2])}))
                voxel.reject(Text::tr("A voxel lies outside its model."));
        }
    }

    void readNode(QByteArrayView id, ModelBytes& chunk) {
        VoxNode& node = nodes_[chunk.integer()];
        const bool isShown = !isHidden(readDictionary(chunk));
        if (id == "nSHP") {
            chunk.take(4);  // any further models are frames of an animation
            node.model = chunk.integer();
            return;
        }
        for (int count = id == "nGRP" ? chunk.integer() : 1; count > 0; --count)
            node.children.push_back(chunk.integer());
        if (!isShown) node.children.clear();
        if (id == "nGRP") return;
        chunk.take(4);
        node.layer = chunk.integer();
        chunk.take(4);  // the number of frames
        node.matrix = matrixOfFrame(readDictionary(chunk), chunk);
    }

    void place(int id, QMatrix4x4 matrix, int depth) {
        constexpr int deepest = 64;
        constexpr std::size_t mostVisits = 1 << 16;
        const auto node = nodes_.constFind(id);
        if (node == nodes_.cend() || node->model >= models_.size() || depth > deepest ||
            ++visits_ > mostVisits || work_ > maxKitVoxels)
            rejectModel(
                path_,
                Text::tr("The scene's node %1 is missing, contains itself or is used too often.")
                    .arg(id));
        if (node->layer && hiddenLayers_.contains(*node->layer)) return;
        matrix *= node->matrix;
        if (node->model) {
            placed_.emplace_back(*node->model, matrix);
            work_ += models_[*node->model].voxels.size() / 4;
        }
        for (const int child : node->children) place(child, matrix, depth + 1);
    }

    QString path_;
    std::vector<VoxModel> models_;
    std::array<QRgb, 256> palette_ = defaultVoxPalette();
    QMap<int, VoxNode> nodes_;
    QSet<int> hiddenLayers_;
    std::size_t visits_ = 0;
    std::size_t work_ = 0;
    std::vector<std::pair<std::size_t, QMatrix4x4>> placed_;
};

}  // namespace

Voxels readVox(const QString& path) {
    const QByteArray bytes = openInput(path, maxModelBytes)->readAll();
    return VoxScene({path, bytes}).voxels();
}

}  // namespace tilewave
