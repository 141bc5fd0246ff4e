#include "core/runtime/example_bytes.h"

#include <cstdint>

#include "core/engine/map/settings.h"

namespace tilewave {
namespace {

void writeSwatches(ByteWriter& out, const std::vector<Swatch>& swatches) {
    out.list(swatches, [&](const Swatch& swatch) {
        for (const std::uint8_t channel : swatch) out.whole(channel);
    });
}

std::vector<Swatch> readSwatches(ByteReader& in, std::size_t most) {
    std::vector<Swatch> swatches(in.count(most));
    for (Swatch& swatch : swatches)
        for (std::uint8_t& channel : swatch) channel = in.whole<std::uint8_t>(0, UINT8_MAX);
    return swatches;
}

void writePicture(ByteWriter& out, const PictureFacts& facts) {
    for (const std::uint8_t side : facts.solidSides) out.whole(side);
    out.whole(facts.sheet);
    out.whole(facts.inSheet.x);
    out.whole(facts.inSheet.y);
}

PictureFacts readPicture(ByteReader& in) {
    constexpr int farthest = 1 << 28;
    PictureFacts facts;
    for (std::uint8_t& side : facts.solidSides) side = in.whole<std::uint8_t>(0, UINT8_MAX);
    facts.sheet = in.whole<std::uint32_t>(0, UINT32_MAX);
    facts.inSheet = {in.whole(0, farthest), in.whole(0, farthest)};
    return facts;
}

Grid<TileId> readMap(ByteReader& in, std::size_t tileCount) {
    const Extent size{in.whole(1, maxSide), in.whole(1, maxSide)};
    in.require(size.cellCount() <= in.left());
    Grid<TileId> map(size);
    for (TileId& tile : map.values()) {
        const auto number = in.whole<std::size_t>(0, tileCount);
        tile = number == 0 ? TileId::None : tileAt(number - 1);
    }
    return map;
}

}  // namespace

void writeExample(ByteWriter& out, const ExampleData& data) {
    out.whole(data.wrap.x);
    out.whole(data.wrap.y);
    out.list(data.maps, [&](const Grid<TileId>& map) {
        out.whole(map.width());
        out.whole(map.height());
        for (const TileId tile : map.values())
            out.whole(tile == TileId::None ? 0 : index(tile) + 1);
    });
    writeSwatches(out, data.swatches);
    out.list(data.layers, [&](LayerRole role) { out.whole(role); });
    out.list(data.pictures, [&](const PictureFacts& facts) { writePicture(out, facts); });
    out.list(data.stacks, [&](PictureId picture) { out.whole(picture); });
    writeSwatches(out, data.grounds);
    for (const Grid<std::uint8_t>& beneath : data.beneath)
        for (const std::uint8_t ground : beneath.values()) out.whole(ground);
}

ExampleData readExample(ByteReader& in, std::size_t tileCount) {
    ExampleData data{.maps = {}, .wrap = {in.flag(), in.flag()}};
    for (std::size_t count = in.count(); count > 0; --count)
        data.maps.push_back(readMap(in, tileCount));
    data.swatches = readSwatches(in, tileCount);
    data.layers.resize(in.count());
    for (LayerRole& role : data.layers) role = in.whole<LayerRole>(0, 2);
    in.require(!data.maps.empty() && data.swatches.size() == tileCount && !data.layers.empty());

    data.pictures.resize(in.count());
    for (PictureFacts& facts : data.pictures) facts = readPicture(in);
    data.stacks.resize(in.count());
    in.require(data.stacks.size() == tileCount * data.layers.size());
    for (PictureId& picture : data.stacks)
        picture =
            in.whole<PictureId>(0, data.pictures.empty() ? tileCount : data.pictures.size() - 1);

    data.grounds = readSwatches(in, maxGrounds);
    for (std::size_t i = 0; i < data.maps.size() && !data.grounds.empty(); ++i)
        for (std::uint8_t& ground : data.beneath.emplace_back(data.maps[i].extent()).values())
            ground = in.whole<std::uint8_t>(0, data.grounds.size() - 1);
    return data;
}

}  // namespace tilewave
