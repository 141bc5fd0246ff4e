#include "core/engine/map/clash.h"

#include "core/engine/map/problem_builder.h"
#include "core/engine/solver/solver.h"

namespace tilewave {
namespace {

bool isProvedImpossible(ProblemBuilder builder, const std::vector<Point>& constrained, bool search,
                        Job& job) {
    for (const Point point : constrained) builder.require(point, *builder.constraintOn(point));
    Problem problem = builder.problem();
    problem.order = CellOrder::Fewest;
    problem.method.remedy = Remedy::Backtrack;
    problem.budget = search ? 500 + problem.lattice.extent.cellCount() : 0;
    const Outcome outcome = Solver(std::move(problem), job).run();
    job.checkpoint();
    return outcome == Outcome::Impossible;
}

std::vector<Point> constrainedIn(const ProblemBuilder& builder, const Box& box) {
    std::vector<Point> points;
    forEachPoint(box.extent, [&](Point point) {
        if (builder.constraintOn(point)) points.push_back(point);
    });
    return points;
}

}  // namespace

std::optional<std::vector<CellConstraint>> clashIn(const Model& model, const Settings& settings,
                                                   const Box& box, Job& job) {
    const ProblemBuilder builder(model, settings, box);
    std::vector<Point> blamed = constrainedIn(builder, box);
    // Propagation alone shows nearly every clash, and is far quicker to repeat.
    const bool search = !isProvedImpossible(builder, blamed, false, job);
    if (search && !isProvedImpossible(builder, blamed, true, job)) return std::nullopt;

    // Drops halves, then quarters and so on, wherever the rest still clash.
    for (std::size_t run = blamed.size(); run > 0; run /= 2) {
        for (std::size_t first = 0; first < blamed.size();) {
            std::vector<Point> rest = blamed;
            rest.erase(rest.begin() + first, rest.begin() + std::min(first + run, rest.size()));
            if (isProvedImpossible(builder, rest, search, job))
                blamed = std::move(rest);
            else
                first += run;
        }
    }
    std::vector<CellConstraint> clash(blamed.size());
    std::ranges::transform(blamed, clash.begin(),
                           [&](Point point) { return *builder.constraintOn(point); });
    return clash;
}

std::vector<CellConstraint> clashNear(const Model& model, const Settings& settings, Point place,
                                      Job& job) {
    if (!hasCellConstraints(settings)) return {};
    for (int radius = 4;; radius *= 2) {
        const Box box = Box::around(settings.lattice(), place, radius);
        if (auto clash = clashIn(model, settings, box, job)) return std::move(*clash);
        if (box.extent == settings.size) return {};
    }
}

std::optional<Point> plainlyClashingPin(const Model& model, const Settings& settings, Job& job) {
    constexpr int radius = 8;
    int left = 256;
    std::optional<Point> found;
    settings.pins.forEachSet([&](Point cell, Pin) {
        if (found || left-- <= 0) return;
        const Box box = Box::around(settings.lattice(), cell, radius);
        const ProblemBuilder builder(model, settings, box);
        if (isProvedImpossible(builder, constrainedIn(builder, box), false, job)) found = cell;
    });
    return found;
}

}  // namespace tilewave
