#include "core/formats/models/gltf_material.h"

namespace tilewave {
namespace {

float floatOr(const JsonField& field, float usual, double least = 0, double most = 1) {
    return field.exists() ? float(field.number(least, most)) : usual;
}

/// A member of an object that may not be there.
JsonField within(const JsonField& object, QStringView key) {
    return object.exists() ? object[key] : object;
}

GltfMaterial::UvSet uvSetOf(const JsonField& map) {
    const JsonField own = within(map[u"extensions"], u"KHR_texture_transform");
    const auto [x, y] = floatsOr<2>(within(own, u"offset"), {0, 0});
    const auto [width, height] = floatsOr<2>(within(own, u"scale"), {1, 1});
    return {int(floatOr(within(own, u"texCoord"), floatOr(map[u"texCoord"], 0, 0, 7), 0, 7)),
            QTransform()
                .translate(x, y)
                .rotateRadians(-floatOr(within(own, u"rotation"), 0, -1e6, 1e6))
                .scale(width, height)};
}

Sampler samplerOf(const JsonField& field) {
    // The first of each list is the usual one.
    const auto choice = [&](QStringView key, std::initializer_list<int> known) {
        const auto* found =
            std::ranges::find_if(known, [&](int one) { return field[key].equals(one); });
        return *(found != known.end() ? found : known.begin());
    };
    const auto wrapOf = [&](QStringView key) {
        return choice(key, {Sampler::repeat, Sampler::clamp, Sampler::mirror});
    };
    return {choice(u"magFilter", {Sampler::linear, Sampler::nearest}),
            choice(u"minFilter",
                   {Sampler::trilinear, Sampler::nearest, Sampler::linear, 9984, 9985, 9986}),
            {wrapOf(u"wrapS"), wrapOf(u"wrapT")}};
}

void readMap(const JsonField& field, std::size_t position, GltfData& data, GltfMaterial& read) {
    TextureMap& map = read.material.maps[position];
    const JsonField& texture = data.itemOf("textures", field[u"index"]);
    if (texture[u"source"].exists())
        map.texture = data.textureOf(data.itemOf("images", texture[u"source"]));
    if (texture[u"sampler"].exists())
        map.sampler = samplerOf(data.itemOf("samplers", texture[u"sampler"]));
    if (const char* key = Material::strengthNames[position])
        map.strength = floatOr(field[QString(key)], 1, -1e6, 1e6);
    const GltfMaterial::UvSet uvs = uvSetOf(field);
    if (position == 0) read.uvSets = {uvs};
    map.uvSet = std::ranges::find(read.uvSets, uvs) - read.uvSets.begin();
    if (map.uvSet == read.uvSets.size()) read.uvSets.push_back(uvs);
}

}  // namespace

GltfMaterial readGltfMaterial(const JsonField& field, GltfData& data, ModelReader& reader) {
    const JsonField pbr = field[u"pbrMetallicRoughness"];
    // The older model of specular and glossiness has its colour and its roughness converted.
    const JsonField older = within(field[u"extensions"], u"KHR_materials_pbrSpecularGlossiness");
    const bool isOlder = older.exists() && !within(pbr, u"baseColorTexture").exists();
    const auto [red, green, blue, alpha] = floatsOr<4>(
        isOlder ? older[u"diffuseFactor"] : within(pbr, u"baseColorFactor"), {1, 1, 1, 1}, 0, 1);
    const auto glow = floatsOr<3>(field[u"emissiveFactor"], {0, 0, 0}, 0, 1);
    GltfMaterial read{{.name = field[u"name"].exists() ? field[u"name"].text() : QString(),
                       .colour = {red, green, blue, alpha},
                       .metallic = isOlder ? 0 : floatOr(within(pbr, u"metallicFactor"), 1),
                       .roughness = isOlder ? 1 - floatOr(older[u"glossinessFactor"], 1)
                                            : floatOr(within(pbr, u"roughnessFactor"), 1),
                       .emissive = {glow[0], glow[1], glow[2]},
                       .alphaCutoff = floatOr(field[u"alphaCutoff"], 0.5, 0, FLT_MAX),
                       .isDoubleSided = field[u"doubleSided"].equals(true)}};
    const QStringList modes = {"OPAQUE", "MASK", "BLEND"};
    if (field[u"alphaMode"].exists())
        read.material.alphaMode = modes[field[u"alphaMode"].oneOf(modes)];
    for (std::size_t i = 0; i < Material::mapNames.size(); ++i) {
        const JsonField map = i == 0 && isOlder
                                  ? older[u"diffuseTexture"]
                                  : within(i < 2 ? pbr : field, QString(Material::mapNames[i]));
        if (map.exists()) readMap(map, i, data, read);
    }
    for (const QString& name : field[u"extensions"].keysIfAny())
        reader.leaveOut(name.endsWith(u"SpecularGlossiness") ? name + ".specular" : name,
                        field.path());
    return read;
}

}  // namespace tilewave
