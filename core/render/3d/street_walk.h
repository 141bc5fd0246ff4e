// A person who walks through a 3D map. Walls and the map's edge stop them, and they follow the
// ground up and down steps.
#pragma once

#include "core/render/3d/picking.h"

namespace tilewave {

class StreetWalk {
public:
    /// Starts on the lowest ground near the middle of the map, facing the longest view. The art
    /// must outlive this.
    StreetWalk(const Art3d& art, CellSpace space, std::vector<Placement> placements);

    QVector3D eye() const { return eye_; }
    Camera cameraFor(QSizeF picture) const;
    /// In degrees.
    void turn(float leftwards, float downwards);
    /// In cells. A walker who meets a wall at a slant slides along it.
    void step(float forwards, float rightwards);
    /// Goes on in another map, in which the same place is that much further along.
    void carryOver(CellSpace space, std::vector<Placement> placements, QVector3D shift);

private:
    float width() const { return art_->cellSize().x(); }
    float eyeHeight() const { return 0.3F * width(); }
    std::optional<float> distanceAlong(const Ray& ray) const;
    bool moveBy(QVector3D move);

    const Art3d* art_;
    CellSpace space_;
    std::vector<Placement> placements_;
    QVector3D eye_;
    float yaw_ = 0;
    float pitch_ = -6;
};

}  // namespace tilewave
