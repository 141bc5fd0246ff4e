// Reads a .vox, glTF, GLB or OBJ file as one mesh.
#pragma once

#include <QHash>
#include <QStringList>

#include "core/engine/work/job.h"
#include "core/formats/models/voxels.h"

namespace tilewave {

inline constexpr qint64 maxModelBytes = qint64(256) << 20U;
/// The limits on vertices, voxels and texels apply to all the files of a kit together.
inline constexpr std::size_t maxKitVertices = 12'000'000;
inline constexpr std::size_t maxKitVoxels = std::size_t(64) << 20U;
inline constexpr std::size_t maxKitTexels = std::size_t(128) << 20U;

/// One module's shape.
struct Shape {
    std::string name;
    Mesh mesh{};
    Voxels voxels{};  // empty unless the mesh was made from voxels
};

bool isModelName(const QString& path);
bool isVoxName(const QString& path);

/// What the files of a kit share while they are read. Every member may throw InputError and
/// Cancelled.
class ModelReader {
public:
    /// The job must outlive this.
    explicit ModelReader(const Job& job) : job_(job) {}

    /// Reads a shape, named after its file. Voxels stand on the origin, one unit a side, with y up.
    Shape read(const QString& path);

    /// Decodes a picture that is in the file at `path`. Equal pictures share one texture.
    std::shared_ptr<const Texture> textureOf(const QByteArray& bytes, const QString& path);
    /// Reads the texture at `path` for the model file `model`. Null, with a warning, if it is
    /// missing.
    std::shared_ptr<const Texture> textureAt(const QString& path, const QString& model);
    /// Warns that the file has something that is neither shown nor exported. A kit's files are
    /// much alike, so only the first to have it is named.
    void leaveOut(const QString& feature, const QString& path);
    /// Counts vertices that are about to be made, and throws if the kit then has too many.
    void spendVertices(std::size_t count, const QString& path);

    QStringList files;  // all that were read
    QStringList warnings;

private:
    const Job& job_;
    QHash<QByteArray, std::shared_ptr<const Texture>> textures_;
    QStringList leftOut_;
    std::size_t vertices_ = 0;
    std::size_t voxels_ = 0;
    std::size_t texels_ = 0;
};

Mesh readGltf(const QString& path, ModelReader& reader);
Mesh readObj(const QString& path, ModelReader& reader);

}  // namespace tilewave
