#include "core/engine/grid/quad_mesh.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>

#include "core/engine/grid/irregular_quads.h"

namespace tilewave {

std::shared_ptr<const QuadMesh> QuadMesh::of(const Topology& topology, Extent size) {
    constexpr std::size_t mostRemembered = 8;
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const QuadMesh>> known;
    size.depth = 1;
    const std::scoped_lock lock(mutex);
    for (const auto& mesh : known)
        if (mesh->topology_ == topology && mesh->size_ == size) return mesh;
    known.resize(std::min(known.size(), mostRemembered - 1));
    return known.emplace_front(std::make_shared<const QuadMesh>(topology, size));
}

// The window is made of whole blocks of 4 x 4 cells, so its quads have all their corners in it.
QuadMesh::QuadMesh(const Topology& topology, Extent size)
    : topology_(topology),
      size_(size),
      first_{margin + (topology.origin.x & 3), margin + (topology.origin.y & 3)},
      corners_(
          {(first_.x + size.width + margin + 3) & ~3, (first_.y + size.height + margin + 3) & ~3}),
      places_({corners_.width() + 1, corners_.height() + 1}) {
    const Point origin = topology.origin - first_;
    forEachPoint(places_.extent(), [&](Point point) {
        places_.at(point) = {float(point.x - first_.x), float(point.y - first_.y)};
    });
    forEachPoint(corners_.extent(), [&](Point cell) {
        std::ranges::transform(
            cornersOfQuad(topology.seed, cell + origin), corners_.at(cell).begin(),
            [&](Point corner) { return places_.extent().cellAt(corner - origin); });
    });
    relax();
}

/// Each quad pulls its corners towards those of the nearest square of unit size.
void QuadMesh::relax() {
    constexpr int rounds = 40;
    constexpr float pace = 0.3F;
    constexpr float halfDiagonal = 0.7071F;
    for (int round = 0; round < rounds; ++round) {
        std::vector<Place> pulls(places_.values().size());
        for (const std::array<Cell, 4>& quad : corners_.values()) {
            const auto [a, b, c, d] =
                std::array{places_[quad[0]], places_[quad[1]], places_[quad[2]], places_[quad[3]]};
            const Place centre{(a.x + b.x + c.x + d.x) / 4, (a.y + b.y + c.y + d.y) / 4};
            // The mean of both diagonals, the second turned a quarter to lie along the first.
            Place arm{a.x - c.x + b.y - d.y, a.y - c.y - b.x + d.x};
            const float scale = halfDiagonal / std::sqrt(arm.x * arm.x + arm.y * arm.y);
            arm = {arm.x * scale, arm.y * scale};
            for (const Cell corner : quad) {
                pulls[corner].x += centre.x + arm.x - places_[corner].x;
                pulls[corner].y += centre.y + arm.y - places_[corner].y;
                arm = {-arm.y, arm.x};
            }
        }
        for (Cell corner = 0; corner < pulls.size(); ++corner) {
            places_[corner].x += pace * pulls[corner].x;
            places_[corner].y += pace * pulls[corner].y;
        }
    }
}

}  // namespace tilewave
