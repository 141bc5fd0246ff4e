#include "core/formats/models/model_file.h"

#include <ranges>

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>

#include "core/files/input_file.h"
#include "core/formats/models/model_bytes.h"
#include "core/formats/models/vox_file.h"

namespace tilewave {
namespace {

const QRegularExpression modelSuffix(R"((\.(vox|gltf|glb|obj))+$)",
                                     QRegularExpression::CaseInsensitiveOption);

/// Adds `count` to `spent`, and throws if that passes the limit. `problem` has a %1 for the limit.
void spend(std::size_t& spent, std::size_t count, std::size_t limit, const QString& path,
           const QString& problem) {
    spent += count;
    if (spent > limit)
        throw InputError({path}, problem.arg(Text::count(limit)),
                         Text::tr("Use fewer or simpler modules."));
}

void requireSensibleNumbers(const Mesh& mesh, const QString& path) {
    constexpr float farthest = 1e6;
    const auto isSensible = [](const Vertex& vertex) {
        return vertex.position.length() < farthest && vertex.uv.length() < farthest &&
               vertex.colour.length() < farthest;
    };
    for (const MeshPart& part : mesh)
        if (!std::ranges::all_of(part.vertices, isSensible) ||
            !std::ranges::all_of(part.otherUvs | std::views::join,
                                 [](QVector2D uv) { return uv.length() < farthest; }))
            rejectModel(
                path, Text::tr("A vertex has a number that is not finite, or is over a million."));
}

}  // namespace

bool isModelName(const QString& path) {
    return path.contains(modelSuffix);
}

bool isVoxName(const QString& path) {
    return path.endsWith(u".vox", Qt::CaseInsensitive);
}

Shape ModelReader::read(const QString& path) {
    job_.checkpoint();
    files << path;
    Shape shape{QFileInfo(path).fileName().remove(modelSuffix).toStdString()};
    if (isVoxName(path)) {
        shape.voxels = readVox(path);
        spend(voxels_, shape.voxels.values().size(), maxKitVoxels, path,
              Text::tr("The kit has room for more than %1 voxels."));
        shape.mesh = meshOf(shape.voxels, [&] { spendVertices(4, path); });
        return shape;
    }
    shape.mesh = (path.endsWith(u".obj", Qt::CaseInsensitive) ? readObj : readGltf)(path, *this);
    std::erase_if(shape.mesh, [](const MeshPart& part) { return part.indices.empty(); });
    requireSensibleNumbers(shape.mesh, path);
    return shape;
}

std::shared_ptr<const Texture> ModelReader::textureOf(const QByteArray& bytes,
                                                      const QString& path) {
    if (const auto known = textures_.value(bytes)) return known;
    Texture texture{bytes, {}};
    QBuffer buffer(&texture.file);
    buffer.open(QIODevice::ReadOnly);
    texture.picture = readPicture(buffer, path);
    buffer.close();
    spend(texels_, std::size_t(texture.picture.width()) * texture.picture.height(), maxKitTexels,
          path, Text::tr("The kit's textures have more than %1 pixels."));
    if (!bytes.startsWith("\x89PNG") && !bytes.startsWith("\xFF\xD8")) {
        buffer.open(QIODevice::WriteOnly | QIODevice::Truncate);
        texture.picture.save(&buffer, "PNG");
    }
    return textures_[bytes] = std::make_shared<const Texture>(texture);
}

std::shared_ptr<const Texture> ModelReader::textureAt(const QString& path, const QString& model) {
    files << path;
    if (QFileInfo::exists(path)) return textureOf(openInput(path, maxModelBytes)->readAll(), path);
    warnings << Text::tr(
                    "%1: Its texture is missing, so it has plain colours. Put the picture at %2.")
                    .arg(Place{model}.text(), Place{path}.text());
    return {};
}

void ModelReader::leaveOut(const QString& feature, const QString& path) {
    constexpr qsizetype mostNamed = 20;
    if (leftOut_.contains(feature) || leftOut_.size() == mostNamed) return;
    leftOut_ << feature;
    warnings << Text::tr("%1: \"%2\" is left out of this model, and of any other that has it.")
                    .arg(Place{path}.text(), feature);
}

void ModelReader::spendVertices(std::size_t count, const QString& path) {
    job_.checkpoint();
    spend(vertices_, count, maxKitVertices, path, Text::tr("The kit has more than %1 vertices."));
}

}  // namespace tilewave
