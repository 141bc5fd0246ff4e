#include "core/engine/patches/patch_search.h"

#include <bitset>
#include <utility>

namespace tilewave {
namespace {

constexpr int rimDepth = 2;

/// Keeps the `count` patches that `rate` puts lowest, in that order.
template <typename Rate>
void keepBest(std::vector<Patch>& patches, std::size_t count, const Rate& rate) {
    std::vector<std::pair<int, std::uint32_t>> rated(patches.size());
    for (std::uint32_t i = 0; i < patches.size(); ++i) rated[i] = {rate(patches[i]), i};
    const auto end = rated.begin() + std::ptrdiff_t(std::min(count, rated.size()));
    std::ranges::nth_element(rated, end);
    std::sort(rated.begin(), end);
    std::vector<Patch> kept;
    for (auto entry = rated.begin(); entry != end; ++entry) kept.push_back(patches[entry->second]);
    patches = std::move(kept);
}

}  // namespace

PatchSearch::PatchSearch(District& district, const Box& core)
    : district_(district), collage_(district.collage), centre_(centreOf(core)) {
    const Extent atlas = collage_.atlas.states.extent();
    const Box all = withMargin(core, rimDepth);
    Cell lastCentre = 0;
    forEachPoint(all.extent, [&](Point inside) {
        const Point point = all.origin + inside;
        const Scrap& scrap = collage_.at(point);
        if (scrap.state == StateId::Error) return;
        const Probe probe{point, collage_.cellAt(point), scrap.state};
        const bool isFree = isInside(point, core) && !scrap.isHeld;
        if (isFree) inside_.push_back(probe);
        if (!isFree && scrap.hasState()) rim_.push_back(probe);
        const StateSet* limit = collage_.request.problem.limits.find(probe.cell);
        if (isFree && limit != nullptr && onlyState(*limit) != StateId::None)
            pinned_.push_back({point, probe.cell, onlyState(*limit)});
        if (scrap.origin == 0 || std::exchange(lastCentre, scrap.centre) == scrap.centre) return;
        const Point shift = atlas.pointOf(scrap.origin) - point;
        if (std::ranges::count(present_, shift, &Patch::shift) == 0)
            present_.push_back({shift, atlas.pointOf(scrap.centre)});
    });
    rimLength_ = int(rim_.size()) / rimDepth;
    area_ = int(inside_.size());
    sample(pinned_, 6);
    sample(rim_, 48);
    sample(inside_, 24);
}

/// Keeps a random few, in random order.
void PatchSearch::sample(std::vector<Probe>& probes, std::size_t most) {
    const std::size_t count = std::min(most, probes.size());
    for (std::size_t i = 0; i < count; ++i)
        std::swap(probes[i], probes[i + district_.random.below(probes.size() - i)]);
    probes.resize(count);
}

int PatchSearch::rate(const Patch& patch, bool isQuick) const {
    constexpr int unusable = 70;
    constexpr int beyondExample = 45;
    const Atlas& atlas = collage_.atlas;
    const auto firstOf = [&](const std::vector<Probe>& probes, std::size_t few) {
        return std::span(probes).first(isQuick ? std::min(few, probes.size()) : probes.size());
    };
    int cost = 0;
    for (const Probe& probe : pinned_)
        cost += atlas.stateAt(probe.point + patch.shift) == probe.state ? 0 : 300;

    const std::span<const Probe> rim = firstOf(rim_, 12);
    int unlike = 0;
    for (const Probe& probe : rim) {
        const StateId state = atlas.stateAt(probe.point + patch.shift);
        unlike += state == StateId::None ? beyondExample : atlas.unlikeness(state, probe.state);
    }
    const std::span<const Probe> inside = firstOf(inside_, 4);
    int own = 0;
    for (const Probe& probe : inside) {
        const Scrap scrap = patch.scrapAt(collage_, probe.point, probe.cell);
        own += scrap.hasState() && collage_.admits(probe.cell, scrap.state)
                   ? scrap.cost + district_.prices.priceOf(scrap.state)
                   : unusable;
    }
    return cost + unlike * rimLength_ * 3 / 2 / std::max(1, int(rim.size())) +
           own * area_ / std::max(1, int(inside.size()));
}

Patch PatchSearch::patchWith(Cell origin, Point point) const {
    const Extent atlas = collage_.atlas.states.extent();
    const Point shift = atlas.pointOf(origin) - point;
    const auto same = std::ranges::find(present_, shift, &Patch::shift);
    if (same != present_.end()) return *same;
    const Point centre = centre_ + shift;
    return {shift,
            {std::clamp(centre.x, 0, atlas.width - 1), std::clamp(centre.y, 0, atlas.height - 1)}};
}

/// The patches that are there already, some that have a tile where the map has it, and some drawn
/// blindly. A rare tile says the most about what would fit, so those are tried more often.
std::vector<Patch> PatchSearch::candidates(int tries) {
    const Atlas& atlas = collage_.atlas;
    Random& random = district_.random;
    std::vector<Patch> patches = present_;
    std::bitset<1U << 14U> isTried;
    const auto isNew = [&](Point shift) {
        const std::size_t slot = std::size_t(shift.y * 181 + shift.x) % isTried.size();
        const bool was = isTried[slot];
        isTried.set(slot);
        return !was;
    };
    for (const Patch& patch : present_) isNew(patch.shift);
    const auto draw = [&](const std::vector<Cell>& origins, Point point, std::size_t count) {
        for (std::size_t i = 0; i < std::min(count, origins.size()); ++i) {
            const Cell origin =
                origins[count >= origins.size()
                            ? i
                            : shareOf(origins.size(), std::uint32_t(random.next()))];
            const Patch patch = patchWith(origin, point);
            if (isNew(patch.shift)) patches.push_back(patch);
        }
    };
    std::vector<Probe> clues = rim_;
    std::ranges::stable_sort(
        clues, {}, [&](const Probe& probe) { return atlas.originsOf[index(probe.state)].size(); });
    clues.resize(std::min<std::size_t>(clues.size(), 20));
    clues.insert(clues.begin(), pinned_.begin(), pinned_.end());
    for (std::size_t i = 0; i < clues.size(); ++i)
        draw(atlas.originsOf[index(clues[i].state)], clues[i].point,
             (tries * 2 / 3 - std::min<int>(tries * 2 / 3, int(patches.size()))) /
                     (clues.size() - i) +
                 1);
    draw(atlas.origins, centre_, tries - std::min<int>(tries, int(patches.size())));
    return patches;
}

std::vector<Patch> PatchSearch::best(int tries, std::size_t count) {
    std::vector<Patch> patches = candidates(tries);
    keepBest(patches, count + patches.size() / 6,
             [&](const Patch& patch) { return rate(patch, true); });
    keepBest(patches, count, [&](const Patch& patch) { return rate(patch); });
    return patches;
}

}  // namespace tilewave
