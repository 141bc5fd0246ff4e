#include "core/render/3d/street_walk.h"

#include <cfloat>

namespace tilewave {
namespace {

constexpr QVector3D upwards(0, 1, 0);

/// The way that a camera at those angles looks.
QVector3D facing(float yaw, float pitch = 0) {
    return Camera{yaw, pitch}.rayThrough({}, {0, 0}, 0).way;
}

}  // namespace

StreetWalk::StreetWalk(const Art3d& art, CellSpace space, std::vector<Placement> placements)
    : art_(&art),
      space_(std::move(space)),
      placements_(std::move(placements)),
      eye_(space_.ground().centre()) {
    const QVector3D middle = eye_;
    float least = FLT_MAX;
    for (const auto& [cell, tile] : placements_) {
        const QVector3D top = space_.positionOf(cell) + upwards * art.boundsOf(tile).high.y();
        constexpr float costOfHeight = 40;
        const float cost = (top - middle).length() + costOfHeight * top.y();
        if (cost < least) std::tie(least, eye_) = std::pair(cost, top);
    }
    eye_ += upwards * eyeHeight();
    const auto viewAlong = [this](float yaw) {
        return distanceAlong({eye_, facing(yaw)}).value_or(3 * width());
    };
    yaw_ = std::ranges::max({0.0F, 45.0F, 90.0F, 135.0F, 180.0F, 225.0F, 270.0F, 315.0F}, {},
                            viewAlong);
}

Camera StreetWalk::cameraFor(QSizeF picture) const {
    constexpr float wideLens = 0.8F;
    return {yaw_, pitch_, eye_ + facing(yaw_, pitch_) * width(),
            wideLens * float(picture.height()) / width(), wideLens};
}

void StreetWalk::turn(float leftwards, float downwards) {
    yaw_ = std::remainder(yaw_ + leftwards, 360.0F);
    pitch_ = std::clamp(pitch_ + downwards, -70.0F, 70.0F);
}

void StreetWalk::step(float forwards, float rightwards) {
    const QVector3D move = (facing(yaw_) * forwards + facing(yaw_ - 90) * rightwards) * width();
    if (!moveBy(move) && !moveBy({move.x(), 0, 0})) moveBy({0, 0, move.z()});
}

void StreetWalk::carryOver(CellSpace space, std::vector<Placement> placements, QVector3D shift) {
    space_ = std::move(space);
    placements_ = std::move(placements);
    eye_ += shift;
}

std::optional<float> StreetWalk::distanceAlong(const Ray& ray) const {
    const std::optional<MapHit> hit = firstHit(*art_, space_, placements_, ray);
    return hit ? std::optional(hit->distance) : std::nullopt;
}

bool StreetWalk::moveBy(QVector3D move) {
    const float armsLength = 0.1F * width();
    if (move.length() < armsLength / 100) return false;
    for (const float below : {0.0F, eyeHeight() / 3})
        if (distanceAlong({eye_ - upwards * below, move.normalized()}).value_or(FLT_MAX) <
            move.length() + armsLength)
            return false;
    const std::optional<float> drop = distanceAlong({eye_ + move, -upwards});
    if (drop) eye_ += move + upwards * (eyeHeight() - *drop);
    return drop.has_value();
}

}  // namespace tilewave
