#include "core/map/generation.h"

#include <cmath>

#include "core/map/landscape.h"

namespace tilewave {
namespace {

/// Up to this size, Auto grows the map outwards from where it is most certain, which favours no
/// direction. Above it, a sweep is several times faster and meets far fewer dead ends.
constexpr std::size_t largestGrownMap = std::size_t(128) * 128;

CellOrder cellOrderFor(const Model& model, const Settings& settings) {
    switch (settings.order) {
    case Order::Entropy: return CellOrder::Entropy;
    case Order::Fewest: return CellOrder::Fewest;
    case Order::Scanline: return CellOrder::Scanline;
    case Order::Auto: break;
    }
    if (settings.size.cellCount() > largestGrownMap) return CellOrder::Scanline;
    return model.terrain ? CellOrder::Fewest : CellOrder::Entropy;
}

Problem problemFor(const Model& model, const Settings& settings, const Lattice& lattice) {
    Problem problem{
        .rules = model.rules,
        .lattice = lattice,
        .seed = settings.seed,
        .order = cellOrderFor(model, settings),
        .coherence = static_cast<std::uint32_t>(std::lround(settings.coherence * noCoherence)),
        .budget = settings.budget};
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
        problem.tileOfState.push_back(model.tileOf(stateAt(i)));
    if (model.terrain && settings.order == Order::Auto)
        problem.guide = landscapeGuide(model.rules, lattice, settings.seed);
    return problem;
}

}  // namespace

Generation::Generation(Model model, const Settings& settings, Job& job)
    : model_(std::move(model)),
      settings_(settings),
      job_(job),
      footprint_(settings.lattice(), model_.window),
      solver_(problemFor(model_, settings, footprint_.solved()), job) {}

TileId Generation::tileAt(Point point) const {
    const Point owner = footprint_.ownerOf(point);
    const StateId state = solver_.wave().settled().at(owner);
    if (state == StateId::None) return TileId::None;
    return model_.tileOf(state, point.x - owner.x, point.y - owner.y);
}

TileMap Generation::mapSoFar() const {
    TileMap map(settings_.size);
    if (model_.window > 1)
        forEachPoint(settings_.size, [&](Point point) { map.at(point) = tileAt(point); });
    else
        std::ranges::transform(solver_.wave().settled().values(), map.values().begin(),
                               [](StateId state) { return tilewave::tileAt(index(state)); });
    return map;
}

MapResult Generation::finish() {
    constexpr int stepsBetweenReports = 64;
    const Extent solved = footprint_.solved().extent;
    MapResult result;
    while (!solver_.outcome()) {
        job_.publish(solved.cellCount() - solver_.wave().openCount(), solved.cellCount());
        for (int i = 0; i < stepsBetweenReports; ++i) solver_.step();
    }
    result.outcome = solver_.run();

    result.map = mapSoFar();
    result.openCells = std::ranges::count(result.map.values(), TileId::None);
    result.choices = solver_.choices();
    result.repairs = solver_.repairs();
    if (const auto conflict = solver_.lastConflict()) result.conflict = solved.pointOf(*conflict);
    try {
        if (result.outcome == Outcome::Solved)
            result.verdict = verify(model_, result.map, settings_.wrap, job_);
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
