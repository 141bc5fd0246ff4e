#include "core/render/3d/slab_art.h"

#include <QBuffer>

#include "core/text/wording.h"

namespace tilewave {
namespace {

MeshPart topOfSlab(const QImage& picture, float height) {
    auto texture = std::make_shared<Texture>(Texture{{}, picture});
    QBuffer file(&texture->file);
    picture.save(&file, "PNG");
    MeshPart top;
    top.material.maps[0] = {texture, {.wrap = {Sampler::clamp, Sampler::clamp}}};
    top.addPolygon(
        std::array<QVector3D, 4>{
            {{-0.5, height, -0.5}, {-0.5, height, 0.5}, {0.5, height, 0.5}, {0.5, height, -0.5}}},
        0xffffff);
    for (Vertex& corner : top.vertices)
        corner.uv = {corner.position.x() + 0.5F, corner.position.z() + 0.5F};
    return top;
}

}  // namespace

std::shared_ptr<const Art3d> slabsOf(const TileArt& art, const std::vector<Tile>& tiles,
                                     std::optional<std::size_t> waterRungs) {
    constexpr float step = 0.2F;
    const auto set = std::make_shared<ShapeSet>();
    std::vector<Tile> named;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const float height = waterRungs && i >= *waterRungs ? step * float(i + 1 - *waterRungs) : 0;
        MeshPart sides;
        addBox(sides, {{-0.5, -step, -0.5}, {0.5, height - step / 20, 0.5}}, art.colour(tileAt(i)));
        named.push_back({labelOf(tiles[i]).toStdString()});
        set->shapes.push_back({named.back().name,
                               {topOfSlab(art.draw(tileAt(i), 0, art.tileSize()), height), sides}});
    }
    return std::make_shared<Art3d>(set, named);
}

}  // namespace tilewave
