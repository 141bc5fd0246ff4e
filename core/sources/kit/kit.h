// A kit's modules with the sockets that are proposed for them, and how they become rules.
#pragma once

#include "core/engine/rules/model.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/rules/sockets.h"
#include "core/render/3d/art_3d.h"
#include "core/sources/source.h"

namespace tilewave {

struct Module {
    Sockets sockets{};
    double weight = 1;
    bool mirrors = false;
    std::string base{};  // the module that is proposed to be under it in its cell
    Mass mass = Mass::Any;
    std::optional<std::uint8_t> rung{};  // see Model::rungs
};

struct Kit {
    std::shared_ptr<const ShapeSet> set;
    std::vector<Module> modules;  // one for each shape in the set
    SocketPairs special{};
    QVector3D pivot{0.5, 0.5, 0};
    std::string ground{};  // the module that fills the lowest floor, if there is one
    std::string around{};  // the module that is proposed to lie round the map
    /// Whether a bottom that fits no top is put on the tops that it covers best.
    bool seatsBottoms = false;
    Directions faces() const { return sidesOf(set->shape, true); }

    // compileKit() fills in `art` and `orientations`.
    std::shared_ptr<const Art3d> art{};  // in which tile i is module i, used or not
    /// What each of the source's tiles becomes when it is turned or mirrored as each variant; None
    /// where its module does not allow that.
    std::vector<std::array<TileId, mostOrientations>> orientations{};

    /// Calls `visit(first, side, second)` for every turn and mirror of the pair that both modules
    /// allow.
    template <typename Visit>
    void forEachWay(TileId first, Direction side, TileId second, const Visit& visit) const {
        for (int variant = 0; variant < orientationCountOf(set->shape); ++variant) {
            const TileId a = orientations[index(first)][variant];
            const TileId b = orientations[index(second)][variant];
            if (a != TileId::None && b != TileId::None)
                visit(stateAt(index(a)), oriented(side, variant, set->shape), stateAt(index(b)));
        }
    }
};

/// The paths of the model files directly in the folder, sorted by name; empty if it is no folder.
QStringList modelsIn(const QString& folder);

/// The names of the folder's own folders that have models.
QStringList kitsIn(const QString& folder);

/// `request.kit` must be set. Throws InputError and Cancelled.
bool isHexagonalKit(const SourceRequest& request, Job& job);

/// Reads the folder at the request's location; `request.kit` must be set. Throws InputError and
/// Cancelled.
Source loadKitFolder(const SourceRequest& request, Job& job);
/// Makes rules from the kit's sockets and `request.kit`. Throws InputError and Cancelled.
Source compileKit(Kit kit, const SourceRequest& request, const Job& job);

}  // namespace tilewave
