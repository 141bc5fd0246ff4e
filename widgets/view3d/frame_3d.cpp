#include "widgets/view3d/frame_3d.h"

namespace tilewave {

std::array<QVector3D, 8> cornersOf(const Art3d& art, TileId tile, const Instance& copy) {
    return copy.bend.cornersOf(art.boundsOf(tile), copy.position);
}

std::optional<Bounds> changeBetween(const Frame3d& before, const Frame3d& now) {
    if (before.art != now.art || before.bounds.high != now.bounds.high || !before.blocks.empty() ||
        !now.blocks.empty())
        return now.bounds;
    std::optional<Bounds> box;
    for (std::size_t i = 0; i < now.tiles.size(); ++i) {
        // Copies are in the order of their cells, so those that differ lie between a common start
        // and a common end.
        std::span<const Instance> a = before.tiles[i];
        std::span<const Instance> b = now.tiles[i];
        while (!a.empty() && !b.empty() && a.front() == b.front())
            std::tie(a, b) = std::pair(a.subspan(1), b.subspan(1));
        while (!a.empty() && !b.empty() && a.back() == b.back())
            std::tie(a, b) = std::pair(a.first(a.size() - 1), b.first(b.size() - 1));
        constexpr std::size_t mostCompared = 256;
        if (a.size() + b.size() > mostCompared) return now.bounds;
        for (const auto& [own, other] : {std::pair(a, b), {b, a}}) {
            for (const Instance& copy : own) {
                if (std::ranges::count(other, copy) > 0) continue;
                box = box.value_or(Bounds{copy.position, copy.position});
                for (const QVector3D corner : cornersOf(*now.art, tileAt(i), copy))
                    box->add(corner);
            }
        }
    }
    return box;
}

Bounds withItsShadow(Bounds box, float lowest) {
    for (const QVector3D corner : box.corners())
        box.add(corner - Lighting::sun * ((corner.y() - lowest) / Lighting::sun.y()));
    return box;
}

}  // namespace tilewave
