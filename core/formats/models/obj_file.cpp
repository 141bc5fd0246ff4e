// Wavefront OBJ and its MTL files, through tinyobjloader.
#include <sstream>

#include <QFileInfo>
#include <QTextStream>

#include <tiny_obj_loader.h>

#include "core/files/input_file.h"
#include "core/formats/models/model_bytes.h"
#include "core/formats/models/model_file.h"

namespace tilewave {
namespace {

/// Exporters write comments in any encoding, so what cannot be decoded is no error.
std::istringstream textOf(const QString& path) {
    return std::istringstream(
        QTextStream(openInput(path, maxModelBytes).get()).readAll().toStdString());
}

/// Reads MTL files for tinyobjloader. The library splits "mtllib" lines at spaces, but Blender
/// writes names with spaces, so the whole line is tried as a name first.
class MaterialFiles final : public tinyobj::MaterialReader {
public:
    MaterialFiles(const QString& path, const std::string& text, ModelReader& reader)
        : path_(path), reader_(reader) {
        if (const std::size_t start = text.find("mtllib "); start != std::string::npos)
            whole_ = QString::fromStdString(text.substr(start, text.find('\n', start) - start))
                         .sliced(7)
                         .trimmed();
    }

    bool operator()(const std::string& name, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* numbers, std::string* warning,
                    std::string* error) override {
        const QString path = pathBeside(path_, QFileInfo(pathBeside(path_, whole_)).isFile()
                                                   ? whole_
                                                   : QString::fromStdString(name));
        reader_.files << path;
        if (!QFileInfo::exists(path)) {
            reader_.warnings << Text::tr(
                                    "%1: Its materials are missing, so it is grey. Put them at %2.")
                                    .arg(Place{path_}.text(), Place{path}.text());
            return false;
        }
        std::istringstream text = textOf(path);
        const std::size_t before = materials->size();
        tinyobj::LoadMtl(numbers, materials, &text, warning, error);
        for (tinyobj::material_t& material : std::span(*materials).subspan(before))
            if (std::string& own = material.diffuse_texname; !own.empty())
                own = QFileInfo(pathBeside(path, QString::fromStdString(own).trimmed()))
                          .absoluteFilePath()
                          .toStdString();
        return true;
    }

private:
    QString path_;
    QString whole_;
    ModelReader& reader_;
};

Material materialOf(const tinyobj::material_t& own, const QString& path, ModelReader& reader) {
    const auto unit = [](float value) { return value > 0 ? std::min(value, 1.0F) : 0.0F; };
    Material material{
        .name = QString::fromStdString(own.name),
        .colour = {unit(own.diffuse[0]), unit(own.diffuse[1]), unit(own.diffuse[2]),
                   unit(own.dissolve)},
        .emissive = {unit(own.emission[0]), unit(own.emission[1]), unit(own.emission[2])},
        .alphaMode = own.dissolve < 1 ? "BLEND" : "OPAQUE",
        .isDoubleSided = true};
    if (!own.diffuse_texname.empty())
        material.maps[0] = reader.textureAt(QString::fromStdString(own.diffuse_texname), path);
    return material;
}

Vertex vertexOf(const tinyobj::attrib_t& lists, tinyobj::index_t corner, const QString& path) {
    const auto item = [&](const std::vector<float>& list, int number, std::size_t width) {
        if (number < 0 || std::size_t(number) >= list.size() / width)
            rejectModel(
                path,
                Text::tr("A face uses entry %1 of a list of %2. The file is cut short or damaged.")
                    .arg(number + 1LL)
                    .arg(list.size() / width));
        const float* first = &list[number * width];
        return QVector3D(first[0], first[1], width == 3 ? first[2] : 0);
    };
    Vertex vertex{item(lists.vertices, corner.vertex_index, 3)};
    if (corner.normal_index != -1) vertex.normal = item(lists.normals, corner.normal_index, 3);
    if (corner.texcoord_index != -1) {
        const QVector3D uv = item(lists.texcoords, corner.texcoord_index, 2);
        vertex.uv = {uv.x(), 1 - uv.y()};
    }
    for (int k = 0; k < 3; ++k)
        vertex.colour[k] = std::clamp(item(lists.colors, corner.vertex_index, 3)[k], 0.0F, 1.0F);
    return vertex;
}

}  // namespace

Mesh readObj(const QString& path, ModelReader& reader) {
    std::istringstream text = textOf(path);
    MaterialFiles materialFiles(path, text.str(), reader);
    tinyobj::attrib_t lists;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warning;
    std::string error;
    // The library passes over a face that is damaged, and only warns of it.
    if (!tinyobj::LoadObj(&lists, &shapes, &materials, &warning, &error, &text, &materialFiles) ||
        warning.find("Degenerated face") != std::string::npos ||
        warning.find("invalid vertex") != std::string::npos)
        rejectModel(path, Text::tr("The OBJ is cut short or damaged: %1")
                              .arg(QString::fromStdString(error + warning).simplified().left(200)));

    std::map<int, MeshPart> parts;
    for (const tinyobj::shape_t& shape : shapes) {
        reader.spendVertices(shape.mesh.indices.size(), path);
        for (std::size_t i = 0; i < shape.mesh.indices.size(); ++i) {
            MeshPart& part = parts[shape.mesh.material_ids[i / 3]];
            part.indices.push_back(std::uint32_t(part.vertices.size()));
            part.vertices.push_back(vertexOf(lists, shape.mesh.indices[i], path));
        }
    }
    if (parts.empty()) rejectModel(path, Text::tr("The OBJ has no faces. It may be cut short."));
    Mesh mesh;
    for (auto& [number, part] : parts) {
        part.material = number < 0 ? Material{.colour = linearOf(0xb8b8b8), .isDoubleSided = true}
                                   : materialOf(materials[number], path, reader);
        part.completeNormals();
        part.transform({});
        mesh.push_back(std::move(part));
    }
    return mesh;
}

}  // namespace tilewave
