#include "core/sources/kit/socket_proposal.h"

#include <QtMath>

#include "core/sources/kit/face_profile.h"
#include "core/sources/kit/socket_text.h"

namespace tilewave {
namespace {

/// The distinct face profiles seen so far. Side faces use one list, and tops and bottoms another.
class SocketShapes {
public:
    explicit SocketShapes(std::vector<int> poses) : poses_(std::move(poses)) {}

    Socket socketOf(const FaceProfile& face, const std::string& name, const Job& job) {
        if (face.isEmpty()) return {airSocket};
        for (const Shape& shape : shapes_)
            if (const Poses poses = posesOf(shape, face, job)) return {shape.name, poses};
        Shape& shape = shapes_.emplace_back(name);
        for (const int pose : poses_) shape.byPose.push_back(face.orientedAs(pose));
        return {name, posesOf(shape, face, job)};
    }

    const FaceProfile& profileOf(const std::string& name) const {
        return std::ranges::find(shapes_, name, &Shape::name)->byPose.front();
    }

private:
    struct Shape {
        explicit Shape(std::string own) : name(std::move(own)) {}

        std::string name;
        std::vector<FaceProfile> byPose;
    };

    Poses posesOf(const Shape& shape, const FaceProfile& face, const Job& job) const {
        Poses poses = 0;
        for (std::size_t i = 0; i < poses_.size(); ++i)
            if (shape.byPose[i].isLike(face, job)) poses |= Poses(1 << poses_[i]);
        return std::size_t(std::popcount(poses)) == poses_.size() ? anyPose : poses;
    }

    std::vector<int> poses_;
    std::vector<Shape> shapes_;
};

/// How the side faces of a kit use one socket.
struct SocketUse {
    int faces = 0;
    Poses poses = 0;
    bool meetsGround = false;  // some module has both it and the commonest socket

    /// It can meet only itself, or nothing, or nothing that the ground leads to. An awning or a
    /// zebra crossing makes such a socket.
    bool isStray() const { return faces == 1 || std::has_single_bit(poses) || !meetsGround; }
};

/// Gives each face that has a stray socket the likest of the other sockets.
void mergeStraySockets(std::vector<Sockets>& all, CellShape shape, const SocketShapes& profiles) {
    std::map<std::string, SocketUse> uses;
    for (const Sockets& sockets : all) {
        for (const Direction side : sidesOf(shape)) {
            ++uses[sockets[index(side)].name].faces;
            uses[sockets[index(side)].name].poses |= sockets[index(side)].poses;
        }
    }
    uses.erase(airSocket);
    if (uses.empty()) return;
    const std::string ground =
        std::ranges::max_element(uses, {}, [](const auto& use) { return use.second.faces; })->first;
    for (auto& [name, use] : uses)
        use.meetsGround = std::ranges::any_of(all, [&, &own = name](const Sockets& sockets) {
            return std::ranges::count(sockets, ground, &Socket::name) > 0 &&
                   std::ranges::count(sockets, own, &Socket::name) > 0;
        });
    std::vector<std::string> sound = {ground};
    for (const auto& [name, use] : uses)
        if (!use.isStray() && use.poses == anyPose) sound.push_back(name);
    for (Socket& socket : all | std::views::join) {
        if (!uses.contains(socket.name) || !uses[socket.name].isStray()) continue;
        constexpr float kerb = 0.012F;
        socket = {std::ranges::min(sound, {}, [&](const std::string& name) {
            return profiles.profileOf(name).rimDistanceTo(profiles.profileOf(socket.name), kerb);
        })};
    }
}

/// The size of a cell in voxels; nothing unless all shapes are voxels and the cell is a whole
/// number of them.
std::optional<Extent> voxelCellOf(const ShapeSet& set) {
    const QSize cell = set.cell.toSize();
    const bool areVoxels = std::ranges::all_of(set.shapes, [](const Shape& shape) {
        return shape.mesh.empty() || !shape.voxels.values().empty();
    });
    constexpr int largest = 256;
    if (!areVoxels || QSizeF(cell) != set.cell || std::max(cell.width(), cell.height()) > largest)
        return std::nullopt;
    return Extent{cell.width(), cell.width(), cell.height()};
}

Voxels voxelsInCell(const Voxels& own, Extent cell, QVector3D shift) {
    const Point offset{qFloor(float(cell.width - own.width() + 1) / 2 + shift.x()),
                       qFloor(float(cell.height - own.height() + 1) / 2 + shift.z()),
                       qRound(shift.y())};
    Voxels inCell(cell);
    forEachPoint(own.extent(), [&](Point voxel) {
        if (cell.contains(voxel + offset)) inCell.at(voxel + offset) = own.at(voxel);
    });
    return inCell;
}

/// A fingerprint for comparing meshes: each vertex's position, texture coordinates and colour,
/// rounded and sorted.
std::vector<std::array<int, 7>> fingerprintOf(const Mesh& mesh, const QMatrix4x4& matrix) {
    constexpr float uvSteps = 16;
    std::vector<std::array<int, 7>> marks;
    for (const MeshPart& part : mesh) {
        for (const Vertex& vertex : part.vertices) {
            const QVector3D at = matrix.map(vertex.position);
            const QVector2D uv = part.material.maps[0] ? vertex.uv * uvSteps : QVector2D();
            const auto whole = [](float number) { return qRound(std::clamp(number, -1e9F, 1e9F)); };
            marks.push_back({whole(at.x()), whole(at.y()), whole(at.z()), qFloor(uv.x()),
                             qFloor(uv.y()),
                             whole(QVector4D::dotProduct(vertex.colour, {251, 509, 1021, 0})),
                             int(&part - mesh.data())});
        }
    }
    std::ranges::sort(marks);
    marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
    return marks;
}

}  // namespace

std::vector<Sockets> proposeSockets(const ShapeSet& set, double tolerance, const Job& job) {
    const auto share = float(tolerance / 100);
    const std::optional<Extent> voxelCell = voxelCellOf(set);
    SocketShapes sides({0, 4});
    SocketShapes ends({0, 1, 2, 3, 4, 5, 6, 7});
    std::vector<Sockets> all;
    for (const Shape& shape : set.shapes) {
        job.checkpoint();
        const Voxels voxels =
            voxelCell ? voxelsInCell(shape.voxels, *voxelCell, set.voxelShift) : Voxels();
        Sockets& sockets = all.emplace_back();
        for (const Direction side : cubeSides)
            sockets[index(side)] =
                (isVertical(side) ? ends : sides)
                    .socketOf(voxelCell ? FaceProfile::ofVoxels(voxels, side, share)
                                        : FaceProfile::ofMesh(shape.mesh, set.cell, side, share),
                              faceName(shape.name, side), job);
    }
    return all;
}

std::vector<Sockets> proposeRimSockets(const ShapeSet& set, double tolerance, const Job& job) {
    const CellSpace space(set.cell, gridOf(set.shape), {});
    SocketShapes sides({0, 4});
    const bool isSquare = set.shape == CellShape::Square;
    std::vector<Sockets> all =
        isSquare ? proposeSockets(set, tolerance, job) : std::vector<Sockets>(set.shapes.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Shape& shape = set.shapes[i];
        for (const Direction side : sidesOf(set.shape)) {
            job.checkpoint();
            all[i][index(side)] =
                sides.socketOf(FaceProfile::ofRim(shape.mesh, space, side, float(tolerance / 100)),
                               faceName(shape.name, side), job);
        }
        if (isSquare) continue;
        all[i][index(Direction::Up)] = {airSocket};
        all[i][index(Direction::Down)] = {shape.mesh.empty() ? airSocket : "ground"};
    }
    mergeStraySockets(all, set.shape, sides);
    return all;
}

Poses symmetriesOf(const Shape& shape, const ShapeSet& set) {
    constexpr float stepsACell = 997;  // odd, so that round numbers do not fall between two steps
    QMatrix4x4 scale;
    scale.scale(stepsACell / float(set.cell.width()));
    const bool isVoxels = !shape.voxels.values().empty();
    const auto own = fingerprintOf(isVoxels ? Mesh() : shape.mesh, scale);
    Poses same = 1;
    for (int variant = 1; variant < orientationCountOf(set.shape); ++variant)
        if (isVoxels ? oriented(shape.voxels, variant) == shape.voxels
                     : fingerprintOf(shape.mesh, scale * matrixOf(variant, set.shape)) == own)
            same |= Poses(1 << variant);
    return same;
}

}  // namespace tilewave
