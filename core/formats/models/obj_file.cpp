// Wavefront OBJ and its MTL files, through tinyobjloader.
#include <sstream>

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include <tiny_obj_loader.h>

#include "core/files/input_file.h"
#include "core/formats/models/model_bytes.h"
#include "core/formats/models/model_file.h"
#include "core/formats/models/triangulation.h"

namespace tilewave {
namespace {

/// Exporters write comments in any encoding, so what cannot be decoded is no error. The library
/// knows nothing of continued lines, and takes spaces at a line's end for a part of its last name.
std::string textOf(const QString& path) {
    static const QRegularExpression continuation(R"(\\\r?\n(?=[ \t\d-]))");
    static const QRegularExpression trailing(R"((?<![ \t])[ \t]++\r?$)",
                                             QRegularExpression::MultilineOption);
    return QTextStream(openInput(path, maxModelBytes).get())
        .readAll()
        .replace(continuation, " ")
        .remove(trailing)
        .toStdString();
}

/// The MTL text with "Kd 1 1 1" at the head of each material that has a texture, which a Kd of its
/// own then replaces. Blender leaves it out and means white.
std::string withWhiteTextures(const std::string& text) {
    QStringList materials = QString::fromStdString(text).split("newmtl ");
    for (QString& material : materials)
        if (const qsizetype end = material.indexOf(u'\n'); end >= 0 && material.contains(u"map_Kd"))
            material.insert(end, "\nKd 1 1 1");
    return materials.join("newmtl ").toStdString();
}

/// Reads MTL files for tinyobjloader. The library splits "mtllib" lines at spaces and drops their
/// backslashes, but Blender writes names with spaces, so the whole line is tried as a name first.
class MaterialFiles final : public tinyobj::MaterialReader {
public:
    MaterialFiles(const QString& path, const std::string& text, ModelReader& reader)
        : path_(path), reader_(reader) {
        for (std::size_t start = text.find("mtllib "); start != std::string::npos;
             start = text.find("mtllib ", start + 1))
            lines_ << QString::fromStdString(text.substr(start, text.find('\n', start) - start))
                          .sliced(7)
                          .trimmed();
    }

    bool operator()(const std::string& name, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* numbers, std::string* warning,
                    std::string* error) override {
        const QString word = QString::fromStdString(name);
        const auto whole = std::ranges::find_if(lines_, [&](const QString& line) {
            return QString(line).remove(u'\\').startsWith(word) &&
                   QFileInfo(pathBeside(path_, line)).isFile();
        });
        const QString path = pathBeside(path_, whole != lines_.end() ? *whole : word);
        reader_.files << path;
        if (!QFileInfo::exists(path)) {
            reader_.warnings << Text::tr(
                                    "%1: Its materials are missing, so it is grey. Put them at %2.")
                                    .arg(Place{path_}.text(), Place{path}.text());
            return false;
        }
        std::istringstream text(withWhiteTextures(textOf(path)));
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
    QStringList lines_;
    ModelReader& reader_;
};

Material materialOf(const tinyobj::material_t& own, const QString& path, ModelReader& reader) {
    const auto unit = [](float value) { return value > 0 ? std::min(value, 1.0F) : 0.0F; };
    Material material{
        .name = QString::fromStdString(own.name),
        .colour = {unit(own.diffuse[0]), unit(own.diffuse[1]), unit(own.diffuse[2]),
                   unit(own.dissolve)},
        .emissive = {unit(own.emission[0]), unit(own.emission[1]), unit(own.emission[2])},
        .alphaMode = own.dissolve < 1 || !own.alpha_texname.empty() ? "BLEND" : "OPAQUE",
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
    std::istringstream text(textOf(path));
    MaterialFiles materialFiles(path, text.str(), reader);
    tinyobj::attrib_t lists;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warning;
    std::string error;
    // The library passes over a face that is damaged, and only warns of it.
    if (!tinyobj::LoadObj(&lists, &shapes, &materials, &warning, &error, &text, &materialFiles,
                          false) ||
        warning.find("Degenerated face") != std::string::npos ||
        warning.find("invalid vertex") != std::string::npos)
        rejectModel(path, Text::tr("The OBJ is cut short or damaged: %1")
                              .arg(QString::fromStdString(error + warning).simplified().left(200)));

    std::map<int, MeshPart> parts;
    for (const tinyobj::shape_t& shape : shapes) {
        auto corner = shape.mesh.indices.begin();
        for (std::size_t face = 0; face < shape.mesh.num_face_vertices.size(); ++face) {
            std::vector<Vertex> corners(shape.mesh.num_face_vertices[face]);
            for (Vertex& vertex : corners) vertex = vertexOf(lists, *corner++, path);
            const std::vector<std::size_t> triangles = triangulated(corners);
            reader.spendVertices(triangles.size(), path);
            MeshPart& part = parts[shape.mesh.material_ids[face]];
            for (const std::size_t i : triangles) {
                part.indices.push_back(std::uint32_t(part.vertices.size()));
                part.vertices.push_back(corners[i]);
            }
        }
        // The library counts a face's corners in one byte.
        if (corner != shape.mesh.indices.end())
            rejectModel(path, Text::tr("A face has more than 255 corners."));
    }
    // An object with no vertices at all is an empty module, such as air.
    if (parts.empty() && !lists.vertices.empty())
        rejectModel(path, Text::tr("The OBJ has no faces. It may be cut short."));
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
