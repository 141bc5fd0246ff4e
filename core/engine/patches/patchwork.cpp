#include "core/engine/patches/patchwork.h"

#include "core/engine/patches/covering.h"
#include "core/engine/patches/improving.h"
#include "core/engine/patches/landmarks.h"
#include "core/engine/patches/loose_ends.h"
#include "core/engine/patches/mending.h"
#include "core/engine/patches/plan.h"
#include "core/engine/patches/through_lines.h"
#include "core/engine/work/parallel.h"

namespace tilewave {
namespace {

constexpr int leastDistrictSide = 80;

/// Districts that are worked on at once have another between them. Each reads a little further
/// than it writes, and this keeps even that apart.
constexpr int districtReach = 26;

class PatchLayer {
public:
    PatchLayer(const Atlas& atlas, const PatchRequest& request, Job& job,
               const SweepWatcher& watcher)
        : collage_(atlas, request),
          wanted_(atlas, request.problem.rules),
          job_(job),
          watcher_(watcher),
          size_(collage_.lattice.extent),
          districts_{std::max(1, size_.width / leastDistrictSide),
                     std::max(1, size_.height / leastDistrictSide)},
          solution_{Outcome::Solved, Grid<StateId>(size_, StateId::None)} {}

    Patchwork lay() {
        placeOversizedThings(collage_, job_);
        if (collage_.request.followsPlan && collage_.request.sketch.values().empty()) layLines();
        if (collage_.request.followsPlan) collage_.plan = planFor(collage_, job_);
        placeUniqueThings(collage_, job_);
        inEachDistrict(coverWithPatches);
        inEachDistrict(mendFaults);

        if (mendTheRest()) {
            inEachDistrict(improve);
            inEachDistrict(tieLooseEnds);
        }
        publish({{}, size_});
        return {std::move(solution_), cost()};
    }

private:
    static constexpr int stageCount = 4;

    Box boxOf(Point district) const {
        Box box;
        for (std::size_t axis = 0; axis < 2; ++axis) {
            box.origin[axis] = district[axis] * size_[axis] / districts_[axis];
            box.extent[axis] =
                (district[axis] + 1) * size_[axis] / districts_[axis] - box.origin[axis];
        }
        return box;
    }

    std::uint64_t seedFor(Point district) const {
        return hashOf(hashOf(collage_.request.problem.seed, 2 + stagesDone_), district.x,
                      district.y);
    }

    void count(const District& district) {
        solution_.choices += district.choices;
        solution_.repairs += district.repairs;
    }

    /// Districts go in slanting rows, so that each comes after those to its west and north, and
    /// those of one row do not touch.
    void inEachDistrict(void (*stage)(District&)) {
        const unsigned threads = collage_.lattice.wrap == Wrap() ? job_.threads() : 1;
        for (int row = 0; row < districts_.width + 2 * districts_.height - 2; ++row) {
            std::vector<Point> abreast;
            for (int y = 0; y < districts_.height; ++y)
                if (districts_.contains({row - 2 * y, y})) abreast.push_back({row - 2 * y, y});
            std::vector<std::optional<District>> done(abreast.size());
            forEachInParallel(abreast.size(), threads, [&](std::size_t i) {
                stage(done[i].emplace(collage_, wanted_, boxOf(abreast[i]), districtReach,
                                      seedFor(abreast[i]), job_));
            });
            for (const std::optional<District>& district : done) {
                count(*district);
                job_.report(++districtsDone_, stageCount * districts_.cellCount());
                if (watcher_) publish(district->cells);
            }
        }
        ++stagesDone_;
    }

    District wholeMap(Point name) {
        return {collage_, wanted_, {{}, size_}, maxSide, seedFor(name), job_};
    }

    void layLines() {
        District all = wholeMap({-2, -2});
        layThroughLines(all);
        count(all);
    }

    /// Mends what was too large for a district, on one thread. Returns whether no fault is left.
    bool mendTheRest() {
        District all = wholeMap({-1, -1});
        for (const Point fault : all.faultyCells()) {
            if (!collage_.isFaulty(fault) || mendFault(all, fault, Effort::Wide) ||
                (collage_.request.mayBreakRim && mendWithoutRim(all, fault)) ||
                mendFault(all, fault, Effort::Utmost))
                continue;
            solution_.outcome = Outcome::Stuck;
            solution_.conflict = size_.cellAt(fault);
            break;
        }
        count(all);
        return solution_.outcome == Outcome::Solved;
    }

    std::int64_t cost() {
        constexpr int unjoined = 10000;
        std::int64_t sum = District(collage_, wanted_, {{}, size_}, 0, 0, job_).prices.error();
        forEachPoint(size_, [&](Point point) {
            const Scrap& scrap = collage_.at(point);
            sum += scrap.cost;
            for (const Direction side : {Direction::East, Direction::South})
                if (const Scrap& next = collage_.at(point + stepTowards(side));
                    !scrap.isHeld || !next.isHeld)
                    sum += std::min(unjoined, collage_.seamCost(scrap, side, next, unjoined));
        });
        return sum;
    }

    void publish(const Box& box) {
        const std::vector<bool>& ignored = collage_.request.problem.ignored;
        box.forEachCell(collage_.lattice, [&](Cell cell) {
            const bool isLeftOut =
                (!ignored.empty() && ignored[cell]) || collage_.isFaulty(size_.pointOf(cell));
            solution_.states[cell] = isLeftOut ? StateId::None : collage_.scraps[cell].state;
        });
        if (watcher_) watcher_(box, solution_.states);
    }

    Collage collage_;
    WantedMix wanted_;
    Job& job_;
    const SweepWatcher& watcher_;
    Extent size_;
    Extent districts_;
    Solution solution_;
    int stagesDone_ = 0;
    std::size_t districtsDone_ = 0;
};

}  // namespace

Patchwork layPatchwork(const Atlas& atlas, const PatchRequest& request, Job& job,
                       const SweepWatcher& watcher) {
    return PatchLayer(atlas, request, job, watcher).lay();
}

}  // namespace tilewave
