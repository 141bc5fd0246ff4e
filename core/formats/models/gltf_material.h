// Reads a material of a glTF file.
#pragma once

#include <QTransform>

#include "core/formats/models/gltf_data.h"

namespace tilewave {

struct GltfMaterial {
    /// One of a primitive's TEXCOORD attributes, and the transform to bake into it.
    struct UvSet {
        int number = 0;
        QTransform transform{};

        bool operator==(const UvSet&) const = default;
    };

    Material material{};
    std::vector<UvSet> uvSets{1};  // by TextureMap::uvSet
};

/// Throws InputError. What it cannot keep is named to the reader.
GltfMaterial readGltfMaterial(const JsonField& field, GltfData& data, ModelReader& reader);

}  // namespace tilewave
