#include "core/engine/edit/fewest_changes.h"

#include "core/engine/solver/chooser.h"
#include "core/engine/solver/propagator.h"

namespace tilewave {
namespace {

constexpr std::size_t baseSteps = 1000;

/// A step may narrow one cell or thousands, so the work is bounded too: in words of the cells'
/// sets, and until there is a filling to fall back on, in so many more narrowings of each cell.
constexpr std::size_t baseWork = 150'000;
constexpr std::size_t narrowingsToFill = 30;

/// The offsets of the cells that share a pattern with a cell.
std::vector<Point> reachOf(const Model& model) {
    std::vector<Point> reach;
    if (model.window == 1) return reach;
    const int far = model.window;
    const int up = model.is3d() ? far : 0;
    forEachPoint({2 * far + 1, 2 * far + 1, 2 * up + 1},
                 [&](Point at) { reach.push_back(at - Point{far, far, up}); });
    return reach;
}

/// Lists the map's cells whose old tiles are ruled out, and keeps their number below a bound.
class ChangeLimit final : public Constraint {
public:
    ChangeLimit(EditRegion& region, std::size_t bound)
        : region_(region),
          oldStates_(region.before().extent()),
          hasChanged_(oldStates_.extent()),
          bound_(bound) {}

    bool start(Wave& wave) override {
        forEachPoint(hasChanged_.extent(), [&](Point point) {
            const TileId old = region_.before().at(point);
            if (old != TileId::None && region_.needsTile(point))
                oldStates_.at(point) = &region_.statesShowing(point, old);
            noteIfChanged(wave, point);
        });
        return true;
    }

    bool propagate(Wave& wave, Cell cell) override {
        const Footprint& footprint = region_.footprint();
        footprint.forEachOwned(footprint.solved().extent.pointOf(cell),
                               [&](Point owned) { noteIfChanged(wave, owned); });
        return true;
    }

    bool check(const Wave& /*wave*/) const override { return changed_.size() < bound_; }

    void undo(const Wave& wave, Cell /*cell*/) override {
        for (; !changed_.empty() && canKeep(wave, changed_.back()); changed_.pop_back())
            hasChanged_.at(changed_.back()) = 0;
    }

    /// From now on, only fewer changes than there are now will do.
    void tighten() { bound_ = changed_.size(); }

    /// The oldest change comes first.
    const std::vector<Point>& changed() const { return changed_; }
    bool hasChanged(Point point) const { return hasChanged_.at(point) != 0; }

private:
    bool canKeep(const Wave& wave, Point point) const {
        const StateSet* old = oldStates_.at(point);
        return old != nullptr && intersects(wave.at(region_.footprint().ownerCell(point)), *old);
    }

    void noteIfChanged(const Wave& wave, Point point) {
        if (hasChanged(point) || !region_.needsTile(point) || canKeep(wave, point)) return;
        hasChanged_.at(point) = 1;
        changed_.push_back(point);
    }

    EditRegion& region_;
    Grid<const StateSet*> oldStates_;  // the states that show a cell's old tile, if it has one
    Grid<std::uint8_t> hasChanged_;
    std::vector<Point> changed_;
    std::size_t bound_;
};

class Search {
public:
    Search(EditRegion& region, std::size_t bound, Job& job)
        : region_(region),
          problem_(region.problem()),
          neighbours_(problem_.lattice, problem_.ignored),
          wave_(problem_.lattice.extent, problem_.rules.weightedStates()),
          propagator_(Propagator::create(problem_.rules, neighbours_, wave_, job)),
          chooser_(problem_, neighbours_, wave_),
          reach_(reachOf(region.model())),
          limit_(region, bound),
          hasFilling_(bound != SIZE_MAX) {
        propagator_->hold(limit_);
    }

    FewestChanges run() {
        if (!propagator_->start(problem_.limits)) return {{}, true};

        FewestChanges best;
        bool alive = true;
        for (std::size_t steps = baseSteps + 2 * problem_.lattice.extent.cellCount();
             steps > 0 && mayWork(); --steps) {
            if (alive) {
                if (const auto trial = nextTrial()) {
                    branches_.push_back({*trial, wave_.trailLength(), cursors_});
                    alive = narrow(trial->point, region_.statesShowing(trial->point, trial->tile));
                    continue;
                }
                best.tiles = tiles();
                limit_.tighten();
                hasFilling_ = true;
            }
            best.isComplete = branches_.empty();
            if (best.isComplete) break;
            alive = takeOtherBranch();
        }
        return best;
    }

private:
    struct Trial {
        Point point;
        TileId tile;
    };

    /// How many neighbours of changed cells have been tried, and how many changed cells have tiles.
    struct Cursors {
        std::size_t walled = 0;
        std::size_t filled = 0;
    };

    struct Branch {
        Trial trial;
        std::size_t trailLength;
        Cursors cursors;
    };

    StateView statesAt(Point point) const { return wave_.at(region_.footprint().ownerCell(point)); }

    TileId tileOf(StateId state, Point point) const {
        return region_.footprint().tileAt(region_.model(), state, point);
    }

    bool mustShow(Point point, TileId tile) {
        return isSubset(statesAt(point), region_.statesShowing(point, tile));
    }

    std::optional<Trial> nextTrial() {
        const std::vector<Point>& changed = limit_.changed();
        const Directions sides = region_.model().rules.directions();
        const std::size_t ways = reach_.empty() ? sides.size() : reach_.size();
        for (; cursors_.walled < changed.size() * ways; ++cursors_.walled) {
            const Point from = changed[cursors_.walled / ways];
            const std::size_t way = cursors_.walled % ways;
            const Point point = region_.lattice().wrapped(
                reach_.empty() ? region_.lattice().topology.linkOf(from, sides[way]).cell
                               : from + reach_[way]);
            if (!region_.lattice().extent.contains(point) || limit_.hasChanged(point)) continue;
            const TileId old = region_.before().at(point);
            if (old != TileId::None && region_.needsTile(point) && !mustShow(point, old))
                return Trial{point, old};
        }
        for (; cursors_.filled < changed.size(); ++cursors_.filled) {
            const Point point = changed[cursors_.filled];
            const TileId tile =
                tileOf(chooser_.choose(region_.footprint().ownerCell(point)), point);
            if (!mustShow(point, tile)) return Trial{point, tile};
        }
        return std::nullopt;
    }

    bool narrow(Point point, const StateSet& keep) {
        const std::size_t before = wave_.trailLength();
        const bool isAlive = wave_.narrow(region_.footprint().ownerCell(point), keep.data()) &&
                             propagator_->propagate();
        narrowings_ += wave_.trailLength() - before;
        return isAlive;
    }

    bool mayWork() const {
        return narrowings_ <=
               baseWork / problem_.rules.wordCount() +
                   (hasFilling_ ? 0 : narrowingsToFill * problem_.lattice.extent.cellCount());
    }

    bool takeOtherBranch() {
        const Branch branch = branches_.back();
        branches_.pop_back();
        while (wave_.trailLength() > branch.trailLength) propagator_->undo();
        cursors_ = branch.cursors;
        if (!limit_.check(wave_)) return false;
        StateSet others = region_.statesShowing(branch.trial.point, branch.trial.tile);
        for (Word& word : others) word = ~word;
        return narrow(branch.trial.point, others);
    }

    TileMap tiles() const {
        TileMap tiles = region_.before();
        for (const Point point : limit_.changed())
            forEachState(statesAt(point),
                         [&](StateId state) { tiles.at(point) = tileOf(state, point); });
        return tiles;
    }

    EditRegion& region_;
    Problem problem_;
    NeighbourTable neighbours_;
    Wave wave_;
    std::unique_ptr<Propagator> propagator_;
    Chooser chooser_;
    std::vector<Point> reach_;

    ChangeLimit limit_;
    bool hasFilling_;
    std::size_t narrowings_ = 0;
    Cursors cursors_;
    std::vector<Branch> branches_;
};

}  // namespace

FewestChanges seekFewestChanges(EditRegion& region, std::size_t bound, Job& job) {
    return Search(region, bound, job).run();
}

}  // namespace tilewave
