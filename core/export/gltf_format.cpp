// glTF 2.0. Nodes share meshes, rather than use the instancing extension, which importers drop
// without a word.
#include <functional>
#include <map>

#include <QtEndian>

#include "core/engine/rules/orientation.h"
#include "core/export/layer_tiles.h"
#include "core/files/input_error.h"
#include "core/files/json_text.h"
#include "core/render/3d/art_3d.h"
#include "core/render/3d/painter_3d.h"
#include "core/render/3d/slab_art.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

template <int Count, typename Vector>
std::string numbersOf(const Vector& vector) {
    std::vector<std::string> numbers(Count);
    for (int i = 0; i < Count; ++i) numbers[i] = jsonNumber(vector[i]);
    return jsonList(numbers);
}

template <typename Number>
void appendLittle(std::string& bytes, Number number) {
    bytes.resize(bytes.size() + sizeof number);
    qToLittleEndian(number, &bytes[bytes.size() - sizeof number]);
}

void padToFour(std::string& bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

/// The lists of a glTF file. Each of the members that add to them gives the new item's position.
class GltfBuilder {
public:
    std::string binary;

    std::string add(const std::string& list, const JsonMembers& members) {
        lists_[list].push_back(jsonObject(members));
        return std::to_string(lists_[list].size() - 1);
    }

    std::string meshFor(const Shape& shape) {
        std::string& number = meshes_[&shape];
        if (!number.empty()) return number;
        std::vector<std::string> primitives;
        for (const MeshPart& part : shape.mesh) primitives.push_back(primitiveOf(part));
        return number = add("meshes", {{"name", jsonString(QString::fromStdString(shape.name))},
                                       {"primitives", jsonList(primitives)}});
    }

    std::string text() const {
        JsonMembers members = {{"asset", jsonObject({{"version", jsonString("2.0")},
                                                     {"generator", jsonString("Tilewave")}})},
                               {"scene", "0"}};
        for (const auto& [name, items] : lists_) members.emplace_back(name, jsonLines(items));
        return '{' + jsonSections(members) + "}\n";
    }

private:
    /// Of the bytes from `start` on.
    std::string viewFrom(std::size_t start, JsonMembers members) {
        members.insert(members.end(), {{"buffer", "0"},
                                       {"byteOffset", std::to_string(start)},
                                       {"byteLength", std::to_string(binary.size() - start)}});
        padToFour(binary, 0);
        return add("bufferViews", members);
    }

    template <int Count, typename Items, typename Member = std::identity>
    std::string attributeOf(const Items& items, Member member = {}, JsonMembers members = {}) {
        const std::size_t start = binary.size();
        for (const auto& item : items)
            for (int i = 0; i < Count; ++i) appendLittle(binary, std::invoke(member, item)[i]);
        members.insert(members.end(), {{"bufferView", viewFrom(start, {{"target", "34962"}})},
                                       {"componentType", "5126"},
                                       {"count", std::to_string(items.size())},
                                       {"type", jsonString("VEC" + QString::number(Count))}});
        return add("accessors", members);
    }

    std::string primitiveOf(const MeshPart& part) {
        const Bounds bounds = boundsOf(Mesh{part});
        JsonMembers attributes = {
            {"POSITION", attributeOf<3>(part.vertices, &Vertex::position,
                                        {{"min", numbersOf<3>(bounds.low)},
                                         {"max", numbersOf<3>(bounds.high)}})},
            {"NORMAL", attributeOf<3>(part.vertices, &Vertex::normal)}};
        if (std::ranges::any_of(part.material.maps, &TextureMap::operator bool))
            attributes.emplace_back("TEXCOORD_0", attributeOf<2>(part.vertices, &Vertex::uv));
        constexpr std::array uvNames = {"TEXCOORD_1", "TEXCOORD_2", "TEXCOORD_3", "TEXCOORD_4"};
        for (std::size_t i = 0; i < part.otherUvs.size(); ++i)
            attributes.emplace_back(uvNames.at(i), attributeOf<2>(part.otherUvs[i]));
        if (std::ranges::any_of(part.vertices, [](const Vertex& vertex) {
                return vertex.colour != QVector4D(1, 1, 1, 1);
            }))
            attributes.emplace_back("COLOR_0", attributeOf<4>(part.vertices, &Vertex::colour));
        const std::size_t start = binary.size();
        for (const std::uint32_t corner : part.indices) appendLittle(binary, corner);
        const std::string indices =
            add("accessors", {{"bufferView", viewFrom(start, {{"target", "34963"}})},
                              {"componentType", "5125"},
                              {"count", std::to_string(part.indices.size())},
                              {"type", jsonString("SCALAR")}});
        return jsonObject({{"attributes", jsonObject(attributes)},
                           {"indices", indices},
                           {"material", materialFor(part.material)}});
    }

    /// Adds the item unless the list has it already.
    std::string addOnce(const std::string& list, const JsonMembers& members) {
        std::string& number = known_[list + jsonObject(members)];
        return number.empty() ? number = add(list, members) : number;
    }

    std::string textureFor(const Texture& texture, const Sampler& sampler) {
        std::string& image = images_[&texture];
        if (image.empty()) {
            const std::size_t start = binary.size();
            binary += texture.file.toStdString();
            image = add(
                "images",
                {{"bufferView", viewFrom(start, {})},
                 {"mimeType",
                  jsonString(texture.file.startsWith("\x89PNG") ? "image/png" : "image/jpeg")}});
        }
        JsonMembers own = {{"magFilter", std::to_string(sampler.magFilter)},
                           {"minFilter", std::to_string(sampler.minFilter)}};
        if (sampler.wrap != Sampler().wrap)
            own.insert(own.end(), {{"wrapS", std::to_string(sampler.wrap[0])},
                                   {"wrapT", std::to_string(sampler.wrap[1])}});
        return addOnce("textures", {{"source", image}, {"sampler", addOnce("samplers", own)}});
    }

    std::string mapText(const TextureMap& map, const char* strengthName) {
        JsonMembers members = {{"index", textureFor(*map.texture, map.sampler)}};
        if (map.uvSet > 0) members.emplace_back("texCoord", std::to_string(map.uvSet));
        if (map.strength != 1) members.emplace_back(strengthName, jsonNumber(map.strength));
        return jsonObject(members);
    }

    std::string materialFor(const Material& material) {
        JsonMembers pbr = {{"baseColorFactor", numbersOf<4>(material.colour)},
                           {"metallicFactor", jsonNumber(material.metallic)},
                           {"roughnessFactor", jsonNumber(material.roughness)}};
        JsonMembers members = {{"name", jsonString(material.name)},
                               {"emissiveFactor", numbersOf<3>(material.emissive)},
                               {"alphaMode", jsonString(material.alphaMode)},
                               {"doubleSided", jsonFlag(material.isDoubleSided)}};
        if (material.alphaMode == u"MASK")
            members.emplace_back("alphaCutoff", jsonNumber(material.alphaCutoff));
        for (std::size_t i = 0; i < material.maps.size(); ++i)
            if (material.maps[i])
                (i < 2 ? pbr : members)
                    .emplace_back(Material::mapNames[i],
                                  mapText(material.maps[i], Material::strengthNames[i]));
        members.emplace_back("pbrMetallicRoughness", jsonObject(pbr));
        return addOnce("materials", members);
    }

    std::map<std::string, std::vector<std::string>> lists_;
    std::map<std::string, std::string> known_;
    std::map<const Shape*, std::string> meshes_;
    std::map<const Texture*, std::string> images_;
};

/// A node is scaled first and then turned, and a variant the other way round.
JsonMembers poseOf(int variant, CellShape shape) {
    // Written out, since sin() differs between processors.
    constexpr std::array quarterTurns = {"", "[0, 0.70710678, 0, 0.70710678]", "[0, 1, 0, 0]",
                                         "[0, -0.70710678, 0, 0.70710678]"};
    constexpr std::array sixthTurns = {"",
                                       "[0, 0.5, 0, 0.8660254]",
                                       "[0, 0.8660254, 0, 0.5]",
                                       "[0, 1, 0, 0]",
                                       "[0, -0.8660254, 0, 0.5]",
                                       "[0, -0.5, 0, 0.8660254]"};
    const bool isMirror = isMirrored(variant, shape);
    const int turns = isMirror ? inverseOf(turnsOf(variant, shape), shape) : variant;
    JsonMembers members;
    if (turns != 0)
        members.emplace_back("rotation",
                             shape == CellShape::Square ? quarterTurns[turns] : sixthTurns[turns]);
    if (isMirror) members.emplace_back("scale", "[-1, 1, 1]");
    return members;
}

void writeGlb(OutputFile& file, std::string json, const std::string& binary) {
    padToFour(json, ' ');
    const auto headOf = [](const char* id, std::size_t length) {
        std::string head;
        appendLittle(head, std::uint32_t(length));
        return head.append(id, 4);
    };
    std::string head = "glTF";
    appendLittle(head, std::uint32_t(2));
    appendLittle(head, std::uint32_t(20 + json.size() + (binary.empty() ? 0 : 8 + binary.size())));
    file.write(head + headOf("JSON", json.size()));
    file.write(json);
    if (binary.empty()) return;
    file.write(headOf("BIN", binary.size()));
    file.write(binary);
}

void requireFewEnough(std::size_t modules, const QString& path) {
    constexpr std::size_t mostNodes = 4'000'000;
    if (modules > mostNodes)
        throw InputError({path},
                         Text::tr("The map has at least %1 modules, and a glTF file may have %2.")
                             .arg(Text::count(modules), Text::count(mostNodes)),
                         Text::tr("Choose a smaller size, or export JSON."));
}

/// Counts the lowest floor, if the ground lets nothing empty stand there. Before solving, no more
/// can be told.
void checkGltf(const QString& path, const Export& content) {
    if (!content.project.is3d()) return;
    const Generator& generator = *content.project.layers.front().generator;
    const Model& model = *generator.model;
    const auto hasMesh = [&](StateId state) {
        return !generator.source->shapes->isEmpty(model.tileOf(state));
    };
    const Extent size = content.project.size;
    for (const RimPart& part : model.rim)
        if (part.towards == Point{0, 0, -1} && std::ranges::all_of(listOf(part.states), hasMesh))
            requireFewEnough(std::size_t(size.width) * size.height, path);
}

/// Adds a node for each module, and returns their numbers.
std::vector<std::string> addModules(GltfBuilder& gltf, const Art3d& art, const CellSpace& space,
                                    const std::vector<Placement>& placements, Job& job) {
    std::vector<std::string> nodes;
    for (const auto& [cell, tile] : placements) {
        job.report(nodes.size(), placements.size());
        const Shape& shape = art.shapeOf(tile);
        const QString name = QString::fromStdString(shape.name) +
                             QString::asprintf(" %d,%d,%d", cell.x, cell.y, cell.z);
        JsonMembers members = {{"name", jsonString(name)},
                               {"mesh", gltf.meshFor(shape)},
                               {"translation", numbersOf<3>(space.positionOf(cell))}};
        std::ranges::move(poseOf(art.variantOf(tile), art.set()->shape),
                          std::back_inserter(members));
        nodes.push_back(gltf.add("nodes", members));
    }
    return nodes;
}

void append(MeshPart& whole, const MeshPart& more) {
    for (const std::uint32_t corner : more.indices)
        whole.indices.push_back(corner + std::uint32_t(whole.vertices.size()));
    whole.vertices.insert(whole.vertices.end(), more.vertices.begin(), more.vertices.end());
    for (std::size_t i = 0; i < more.otherUvs.size(); ++i)
        whole.otherUvs[i].insert(whole.otherUvs[i].end(), more.otherUvs[i].begin(),
                                 more.otherUvs[i].end());
}

/// No two bent copies are alike, so all the copies of a module become one shape.
std::map<std::string, Shape> bentShapesOf(const Art3d& art, const CellSpace& space,
                                          const std::vector<Placement>& placements,
                                          const QString& path, Job& job) {
    constexpr std::size_t mostTriangles = 10'000'000;
    std::size_t triangles = 0;
    for (const Placement placed : placements)
        triangles += triangleCount(art.shapeOf(placed.tile).mesh);
    if (triangles > mostTriangles)
        throw InputError(
            {path},
            Text::tr("The bent modules have %1 triangles, and a glTF file may have %2.")
                .arg(Text::count(triangles), Text::count(mostTriangles)),
            Text::tr("Choose a smaller size, or export JSON."));
    std::map<std::string, Shape> shapes;
    for (const auto& [cell, tile] : placements) {
        job.checkpoint();
        const std::string& name = art.shapeOf(tile).name;
        const Mesh bent = art.meshAt(tile, space, cell);
        const auto [entry, isNew] = shapes.try_emplace(name, Shape{name, bent});
        for (std::size_t i = 0; i < bent.size() && !isNew; ++i)
            append(entry->second.mesh[i], bent[i]);
    }
    return shapes;
}

void writeMapGltf(OutputFile& file, const TileMap& map, const Topology& grid, const Art3d& art,
                  bool isBinary, Job& job) {
    const CellSpace space = art.spaceOn(grid, map.extent());
    const std::vector<Placement> placements = placementsOf(art, map);
    requireFewEnough(placements.size(), file.path());
    GltfBuilder gltf;
    std::vector<std::string> nodes;
    if (grid.kind == GridKind::Irregular)
        for (const auto& [name, shape] : bentShapesOf(art, space, placements, file.path(), job))
            nodes.push_back(gltf.add("nodes", {{"name", jsonString(QString::fromStdString(name))},
                                               {"mesh", gltf.meshFor(shape)}}));
    else
        nodes = addModules(gltf, art, space, placements, job);
    // glTF allows no empty list.
    gltf.add("scenes", nodes.empty() ? JsonMembers{{"name", jsonString("empty")}}
                                     : JsonMembers{{"nodes", jsonList(nodes)}});
    JsonMembers buffer = {{"byteLength", std::to_string(gltf.binary.size())}};
    if (!isBinary)
        buffer.emplace_back(
            "uri", "\"data:application/octet-stream;base64," +
                       QByteArray::fromStdString(gltf.binary).toBase64().toStdString() + '"');
    if (!gltf.binary.empty()) gltf.add("buffers", buffer);
    isBinary ? writeGlb(file, gltf.text(), gltf.binary) : file.write(gltf.text());
}

void exportGltf(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    const Project& project = content.project;
    const auto layer = std::ranges::find_if(project.layers, &Layer::isGenerated);
    if (layer == project.layers.end())
        throw InputError({path}, Text::tr("The map has no layer with rules."),
                         Text::tr("Add one, or export PNG."));
    const Generator& generator = *layer->generator;
    const Model& model = *generator.model;
    const auto art = project.is3d()
                         ? generator.source->shapes
                         : slabsOf(*generator.source->art, model.tiles,
                                   model.terrain ? std::optional(model.waterRungs) : std::nullopt);
    writeMapGltf(files.add(path), tilesOf(*layer, content, path, job).map.cells, project.topology(),
                 *art, path.endsWith(u".glb", Qt::CaseInsensitive), job);
}

}  // namespace

MapFormat gltfFormat() {
    return {.types = {{"glb", Text::tr("Binary glTF")}, {"gltf", Text::tr("glTF")}},
            .write = exportGltf,
            .holds = MapFormat::Holds::Meshes,
            .check = checkGltf,
            .action = "exportGltf",
            .title = Text::tr("Export &glTF…"),
            .hint = Text::tr("Write the 3D map for an engine or a modeller"),
            .buttonText = Text::tr("glTF")};
}

}  // namespace tilewave
