#include "core/sources/kit/face_profile.h"

#include <map>
#include <numeric>

#include "core/engine/rules/orientation.h"
#include "core/formats/models/ray.h"

namespace tilewave {
namespace {

/// The smallest tolerance, which allows for rounding errors in a model's coordinates.
constexpr float leastTolerance = 1e-4F;
/// Of two rims that count as alike.
constexpr int mostUnlikeSamples = 3;

int turnsToFaceSouth(Direction side) {
    int turns = 0;
    while (!isVertical(side) && oriented(side, turns) != Direction::South) ++turns;
    return turns;
}

/// Maps a model's coordinates to a face's, in cell widths: x rightwards, y downwards and z the
/// distance from the face.
QMatrix4x4 matrixOntoFace(QSizeF cell, Direction side) {
    const auto height = float(cell.height() / cell.width());
    const float level = side == Direction::Up ? -height : 0;
    QMatrix4x4 matrix =
        isVertical(side) ? QMatrix4x4(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, level, 0, 0, 0, 1)
                         : QMatrix4x4(1, 0, 0, 0, 0, -1, 0, height / 2, 0, 0, 1, -0.5, 0, 0, 0, 1);
    matrix.scale(float(1 / cell.width()));
    return matrix * matrixOf(turnsToFaceSouth(side));
}

float distanceToLine(QVector2D point, QVector2D from, QVector2D to) {
    const QVector2D along = to - from;
    const float share =
        std::clamp(QVector2D::dotProduct(point - from, along) / along.lengthSquared(), 0.0F, 1.0F);
    return point.distanceToPoint(from + along * share);
}

}  // namespace

FaceProfile FaceProfile::ofMesh(const Mesh& mesh, QSizeF cell, Direction side, float tolerance) {
    FaceProfile profile;
    profile.tolerance_ = std::max(tolerance, leastTolerance);
    const auto isOnFace = [&](QVector3D point) {
        return std::abs(point.z()) <= profile.tolerance_;
    };
    const QMatrix4x4 matrix = matrixOntoFace(cell, side);
    std::map<std::array<float, 4>, int> flatEdges;  // how many triangles in the face have each
    const auto addEdges = [&](const std::array<QVector3D, 3>& at) {
        const QVector2D normal = QVector3D::crossProduct(at[1] - at[0], at[2] - at[0]).toVector2D();
        for (std::size_t i = 0; i < 3; ++i) {
            const QVector3D a = at[i];
            const QVector3D b = at[(i + 1) % 3];
            if (!isOnFace(a) || !isOnFace(b) || (a - b).toVector2D().length() < leastTolerance)
                continue;
            if (std::ranges::all_of(at, isOnFace))
                ++flatEdges[std::min(std::array{a.x(), a.y(), b.x(), b.y()},
                                     {b.x(), b.y(), a.x(), a.y()})];
            else
                profile.lines_.push_back(
                    {a.toVector2D(), b.toVector2D(), normal / std::max(normal.length(), 1e-20F)});
        }
    };
    for (const MeshPart& part : mesh) {
        const auto corner = [&](std::size_t i) {
            return matrix.map(part.vertices[part.indices[i]].position);
        };
        for (std::size_t i = 0; i < part.indices.size(); i += 3)
            addEdges({corner(i), corner(i + 1), corner(i + 2)});
    }
    if (!profile.lines_.empty()) return profile;
    // A flat surface that lies in the face is represented by its outline.
    for (const auto& [edge, count] : flatEdges)
        if (count == 1) profile.lines_.push_back({{edge[0], edge[1]}, {edge[2], edge[3]}, {}});
    return profile;
}

FaceProfile FaceProfile::ofVoxels(const Voxels& cell, Direction side, float tolerance) {
    const Voxels turned = oriented(cell, turnsToFaceSouth(side));
    const Extent size = turned.extent();
    FaceProfile profile;
    profile.tolerance_ = tolerance;
    profile.voxels_ = Grid<QRgb>({size.width, isVertical(side) ? size.height : size.depth});
    forEachPoint(profile.voxels_.extent(), [&](Point at) {
        profile.voxels_.at(at) = turned.at(
            isVertical(side) ? Point{at.x, at.y, side == Direction::Up ? size.depth - 1 : 0}
                             : Point{at.x, size.height - 1, size.depth - 1 - at.y});
    });
    return profile;
}

FaceProfile FaceProfile::ofRim(const Mesh& mesh, const CellSpace& space, Direction side,
                               float tolerance) {
    constexpr int samples = 19;
    constexpr float inset = 0.93F;
    constexpr float bevel = 0.05F;
    const float width = std::min(space.boxSize().x(), space.boxSize().z());
    const float sky = boundsOf(mesh).high.y() + width;
    const auto [from, to] = space.sideOf({}, side);
    FaceProfile profile;
    profile.tolerance_ = bevel + tolerance;
    for (int i = 0; i < samples; ++i) {
        const QVector3D place =
            (from + (to - from) * (float(i) + 0.5F) / samples - space.positionOf({})) * inset;
        const auto hit = firstHit(mesh, {{place.x(), sky, place.z()}, {0, -1, 0}});
        profile.rim_.push_back(
            hit ? RimSample{(sky - hit->distance) / width, hit->colour.toVector3D()}
                : RimSample{-1, {}});
    }
    return profile;
}

int FaceProfile::rimDistanceTo(const FaceProfile& other, float height) const {
    const auto differ = [=](const RimSample& a, const RimSample& b) {
        return int(std::abs(a.height - b.height) > height) +
               int((a.colour - b.colour).length() > 0.2F);
    };
    return std::inner_product(rim_.begin(), rim_.end(), other.rim_.begin(), 0, std::plus(), differ);
}

bool FaceProfile::isEmpty() const {
    return lines_.empty() &&
           std::ranges::all_of(rim_, [](const RimSample& at) { return at.height == -1; }) &&
           std::ranges::none_of(voxels_.values(), std::identity());
}

FaceProfile FaceProfile::orientedAs(int variant) const {
    FaceProfile profile = *this;
    profile.voxels_ = oriented(voxels_, variant);
    if (isMirrored(variant)) std::ranges::reverse(profile.rim_);
    const QMatrix4x4 matrix = matrixOf(variant);
    for (Line& line : profile.lines_) {
        for (QVector2D* point : {&line.from, &line.to, &line.normal}) {
            const QVector3D moved = matrix.map(QVector3D(point->x(), 0, point->y()));
            *point = {moved.x(), moved.z()};
        }
    }
    return profile;
}

bool FaceProfile::covers(const Line& line) const {
    constexpr int steps = 8;
    for (int step = 0; step <= steps; ++step) {
        const QVector2D point = line.from + (line.to - line.from) * float(step) / steps;
        if (std::ranges::none_of(lines_, [&](const Line& own) {
                return QVector2D::dotProduct(own.normal, line.normal) > -0.5F &&
                       distanceToLine(point, own.from, own.to) <= tolerance_;
            }))
            return false;
    }
    return true;
}

bool FaceProfile::isLike(const FaceProfile& other, const Job& job) const {
    const std::span<const QRgb> own = voxels_.values();
    const int differing = std::inner_product(own.begin(), own.end(), other.voxels_.values().begin(),
                                             0, std::plus(), std::not_equal_to());
    const auto isCovered = [&job](const FaceProfile& by, const std::vector<Line>& lines) {
        return std::ranges::all_of(lines, [&](const Line& line) {
            job.checkpoint();
            return by.covers(line);
        });
    };
    return float(differing) <= tolerance_ * float(own.size()) &&
           rimDistanceTo(other, tolerance_) <= mostUnlikeSamples &&
           isCovered(*this, other.lines_) && isCovered(other, lines_);
}

}  // namespace tilewave
