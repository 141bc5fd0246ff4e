#include "core/map/generation.h"

#include "core/map/clash.h"
#include "core/map/excerpt.h"

namespace tilewave {
namespace {

Problem problemFor(const Model& model, const Settings& settings, Method method) {
    Excerpt whole(model, settings, {{}, settings.size});
    if (hasDemands(settings))
        forEachPoint(settings.size, [&](Point point) {
            if (const auto demand = whole.demandOn(point)) whole.require(point, *demand);
        });
    Problem problem = whole.guidedProblem();
    problem.method = method;
    return problem;
}

}  // namespace

Generation::Generation(Model model, const Settings& settings, Job& job, Method method,
                       Recorder* recorder)
    : model_(std::move(model)),
      settings_(settings),
      job_(job),
      footprint_(settings.lattice(), model_.window),
      solver_(problemFor(model_, settings, method), job, recorder) {}

TileId Generation::tileAt(Point point) const {
    return footprint_.tileAt(model_, solver_.wave().settled()[footprint_.ownerCell(point)], point);
}

MapResult Generation::finish() {
    constexpr int stepsBetweenReports = 64;
    const Extent solved = footprint_.solved().extent;
    while (!solver_.outcome()) {
        job_.publish(solved.cellCount() - solver_.wave().openCount(), solved.cellCount());
        for (int i = 0; i < stepsBetweenReports; ++i) solver_.step();
    }

    MapResult result;
    result.outcome = *solver_.outcome();
    result.map = tilesOf(model_, footprint_, solver_.wave().settled());
    result.openCells = std::ranges::count(result.map.values(), TileId::None);
    if (solver_.wave().hasAbandoned())
        forEachPoint(settings_.size, [&](Point point) {
            if (solver_.wave().isAbandoned(footprint_.ownerCell(point)))
                result.errors.push_back(point);
        });
    result.choices = solver_.choices();
    result.repairs = solver_.repairs();
    if (const auto conflict = solver_.lastConflict()) result.conflict = solved.pointOf(*conflict);
    try {
        if (result.outcome == Outcome::Solved)
            result.verdict = verify(model_, result.map, settings_.wrap, job_);
        if (result.outcome == Outcome::Impossible && result.conflict)
            result.clash = clashNear(model_, settings_, *result.conflict, job_);
    } catch (const Cancelled&) {
        result.outcome = Outcome::Cancelled;
    }
    return result;
}

std::uint64_t workingMemory(const Model& model, Extent size) {
    // Beside its bitset a cell has flags, a state, a tile, a guide and a place in the order.
    constexpr std::uint64_t otherBytes = 16;
    return size.cellCount() * (model.rules.wordCount() * sizeof(Word) + otherBytes);
}

}  // namespace tilewave
