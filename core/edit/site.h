// The part of a finished map that an edit may change: the touched cells and those within a radius
// of them, inside a rim of cells that are held as they are. Its cost does not depend on the map's
// size.
#pragma once

#include "core/map/excerpt.h"
#include "core/solver/outcome.h"
#include "core/work/job.h"

namespace tilewave {

class Site : public Excerpt {
public:
    /// `bounds` are those of `touched`. The model, the settings and the region must outlive this.
    Site(const Model& model, const Settings& settings, const TileLayer& map, const Region& touched,
         const Box& bounds, int radius);

    const TileMap& before() const { return before_; }

    /// Whether no cell of the map is held, so that a larger radius would change nothing.
    bool isWholeMap() const { return isWholeMap_; }

    /// An empty cell stays empty unless it was touched.
    bool needsTile(Point point) const {
        return before_.at(point) != TileId::None || touched_.at(onMap(point));
    }

    /// Solves the problem, which is one of this site's, and leaves its tiles in `after` if it can.
    /// Throws Cancelled.
    Outcome solve(Problem problem, TileMap& after, Job& job) const;

private:
    const Region& touched_;
    TileMap before_;
    bool isWholeMap_;
};

}  // namespace tilewave
