// Wavefront OBJ and its MTL files, through tinyobjloader.
#include <map>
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
            for (std::string* own : {&material.diffuse_texname, &material.alpha_texname})
                if (!own->empty())
                    *own = QFileInfo(pathBeside(path, QString::fromStdString(*own).trimmed()))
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
        material.maps[0] = {reader.textureAt(QString::fromStdString(own.diffuse_texname), path)};
    if (own.diffuse_texopt.clamp) material.maps[0].sampler.wrap = {Sampler::clamp, Sampler::clamp};
    for (const auto& [name, file] : {std::pair("map_Ke", &own.emissive_texname),
                                     {"map_Bump", &own.bump_texname},
                                     {"map_Ks", &own.specular_texname},
                                     {"norm", &own.normal_texname}})
        if (!file->empty()) reader.leaveOut(name, path);
    if (own.alpha_texname != own.diffuse_texname && !own.alpha_texname.empty())
        reader.leaveOut("map_d", path);
    return material;
}

/// Applies the options -s and -o of the texture, which count v from the bottom.
void placeTexture(MeshPart& part, const tinyobj::material_t& material) {
    if (material.diffuse_texname.empty()) return;
    const tinyobj::texture_option_t& options = material.diffuse_texopt;
    const QVector2D scale(options.scale[0], options.scale[1]);
    const QVector2D offset(options.origin_offset[0], 1 - scale.y() - options.origin_offset[1]);
    for (Vertex& vertex : part.vertices) vertex.uv = vertex.uv * scale + offset;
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

struct ObjFace {
    std::span<const tinyobj::index_t> indices;
    std::vector<Vertex> corners;
    int material;
    unsigned smoothingGroup;  // 0 for a flat face
};

template <typename Visit>
void forEachFace(const tinyobj::attrib_t& lists, const std::vector<tinyobj::shape_t>& shapes,
                 const QString& path, const Visit& visit) {
    for (const tinyobj::shape_t& shape : shapes) {
        const tinyobj::mesh_t& mesh = shape.mesh;
        std::span rest(mesh.indices);
        for (std::size_t i = 0; i < mesh.num_face_vertices.size(); ++i) {
            ObjFace face{rest.first(mesh.num_face_vertices[i]),
                         {},
                         mesh.material_ids[i],
                         mesh.smoothing_group_ids[i]};
            rest = rest.subspan(face.indices.size());
            for (const tinyobj::index_t corner : face.indices)
                face.corners.push_back(vertexOf(lists, corner, path));
            visit(face);
        }
        // The library counts a face's corners in one byte.
        if (!rest.empty()) rejectModel(path, Text::tr("A face has more than 255 corners."));
    }
}

/// The normals of corners that have none of their own, where their faces are in a smoothing group.
class SmoothNormals {
public:
    void add(const ObjFace& face) {
        if (face.smoothingGroup == 0) return;
        QVector3D normal;
        for (std::size_t i = 2; i < face.corners.size(); ++i)
            normal +=
                QVector3D::crossProduct(face.corners[i - 1].position - face.corners[0].position,
                                        face.corners[i].position - face.corners[0].position);
        for (const tinyobj::index_t corner : face.indices)
            if (corner.normal_index == -1)
                sums_[{face.smoothingGroup, corner.vertex_index}] += normal.normalized();
    }

    void complete(ObjFace& face) {
        for (std::size_t i = 0; i < face.corners.size() && face.smoothingGroup != 0; ++i)
            if (face.indices[i].normal_index == -1)
                face.corners[i].normal = sums_[{face.smoothingGroup, face.indices[i].vertex_index}];
    }

private:
    std::map<std::pair<unsigned, int>, QVector3D> sums_;  // by group and position
};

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

    SmoothNormals smooth;
    forEachFace(lists, shapes, path, [&](const ObjFace& face) { smooth.add(face); });
    std::map<int, MeshPart> parts;
    forEachFace(lists, shapes, path, [&](ObjFace& face) {
        smooth.complete(face);
        const std::vector<std::size_t> triangles = triangulated(face.corners);
        reader.spendVertices(triangles.size(), path);
        MeshPart& part = parts[face.material];
        for (const std::size_t i : triangles) {
            part.indices.push_back(std::uint32_t(part.vertices.size()));
            part.vertices.push_back(face.corners[i]);
        }
    });
    // An object with no vertices at all is an empty module, such as air.
    if (parts.empty() && !lists.vertices.empty())
        rejectModel(path, Text::tr("The OBJ has no faces. It may be cut short."));
    Mesh mesh;
    for (auto& [number, part] : parts) {
        part.material = number < 0 ? Material{.colour = linearOf(0xb8b8b8), .isDoubleSided = true}
                                   : materialOf(materials[number], path, reader);
        if (number >= 0) placeTexture(part, materials[number]);
        part.completeNormals();
        part.transform({});
        mesh.push_back(std::move(part));
    }
    return mesh;
}

}  // namespace tilewave
