// A kit's modules with the sockets that are proposed for them, and how they become rules.
#pragma once

#include "core/engine/rules/orientation.h"
#include "core/engine/rules/sockets.h"
#include "core/render/3d/art_3d.h"
#include "core/sources/source.h"

namespace tilewave {

struct Module {
    Sockets sockets{};
    double weight = 1;
    bool mirrors = false;
};

struct Kit {
    std::shared_ptr<const ShapeSet> set;
    std::vector<Module> modules;  // one for each of the set's solids
    SocketPairs special{};
    QVector3D pivot{0.5, 0.5, 0};
    // These two are there once it is compiled.
    std::shared_ptr<const Art3d> art{};  // in which tile i is module i, used or not
    /// What each of the source's tiles becomes under each variant; None if it may not be laid so.
    std::vector<std::array<TileId, orientationCount>> ways{};

    /// Calls `visit(first, side, second)` for the pair in each way that both may be laid.
    template <typename Visit>
    void forEachWay(TileId first, Direction side, TileId second, const Visit& visit) const {
        for (int way = 0; way < orientationCount; ++way) {
            const TileId a = ways[index(first)][way];
            const TileId b = ways[index(second)][way];
            if (a != TileId::None && b != TileId::None)
                visit(stateAt(index(a)), oriented(side, way), stateAt(index(b)));
        }
    }
};

/// The model files that are directly in it, by name. None if it is no folder.
QStringList modelsIn(const QString& folder);

/// Both throw InputError and Cancelled. The request has a recipe for a kit.
Source loadKitFolder(const SourceRequest& request, Job& job);
Source compileKit(Kit kit, const SourceRequest& request, const Job& job);

}  // namespace tilewave
