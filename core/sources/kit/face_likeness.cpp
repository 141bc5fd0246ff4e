#include "core/sources/kit/face_likeness.h"

#include "core/formats/models/ray.h"

namespace tilewave {

const FaceLikeness::Filled& FaceLikeness::filledOn(TileId tile, Direction face) {
    const auto [entry, isNew] = known_.try_emplace({tile, face});
    if (!isNew) return entry->second;
    const CellSpace space = art_.space();
    const Direction forward = isForward(face) ? face : opposite(face);
    const Point next = space.grid().linkOf({}, forward).cell;
    const QVector3D pitch = space.positionOf(next) - space.positionOf({});
    const std::vector<QVector3D> corners = space.faceOf({}, forward);
    const QVector3D first =
        corners[0] - space.positionOf({}) - (face == forward ? QVector3D() : pitch);
    const QVector3D out = (face == forward ? pitch : -pitch).normalized();
    const float depth = pitch.length() / 20;
    const QMatrix4x4 back = art_.poseOf(tile).inverted();
    for (std::size_t i = 0; i < entry->second.size(); ++i) {
        job_.checkpoint();
        const auto share = [](std::size_t step) { return (float(step) + 0.5F) / samples; };
        const QVector3D place = first + (corners[1] - corners[0]) * share(i % samples) +
                                (corners.back() - corners[0]) * share(i / samples);
        const auto hit =
            firstHit(art_.shapeOf(tile).mesh, {back.map(place + out * depth), back.map(-out)});
        entry->second[i] = hit && hit->distance < 2 * depth;
    }
    return entry->second;
}

std::vector<TileId> FaceLikeness::likeliestPartners(TileId tile, Direction face,
                                                    const std::function<bool(TileId)>& mayBe) {
    const Filled own = filledOn(tile, face);
    double best = mayBe ? 0.02 : 0.3;
    std::vector<TileId> partners;
    for (std::size_t i = 0; i < art_.tileCount() && own.any(); ++i) {
        if (&art_.shapeOf(tileAt(i)) == &art_.shapeOf(tile) || (mayBe && !mayBe(tileAt(i))))
            continue;
        const Filled& other = filledOn(tileAt(i), opposite(face));
        const double overlap = double((own & other).count()) / double((own | other).count());
        if (overlap > best) partners.clear();
        if (overlap >= best) partners.push_back(tileAt(i));
        best = std::max(best, overlap);
    }
    return partners;
}

}  // namespace tilewave
