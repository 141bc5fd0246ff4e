#include "core/engine/examples/grounds.h"

namespace tilewave {

GroundRules::GroundRules(const Example& example)
    : habits_(example.data.swatches.size(),
              {std::vector<std::size_t>(example.data.grounds.size())}),
      cellsOn_(example.data.grounds.size()) {
    const ExampleData& data = example.data;
    for (std::size_t i = 0; i < data.maps.size(); ++i) {
        const Grid<std::uint8_t>& beneath = data.beneath[i];
        const auto groundAt = [&](Point cell) {
            return beneath.extent().contains(cell) ? beneath.at(cell) : -1;
        };
        forEachPoint(beneath.extent(), [&](Point cell) {
            if (data.maps[i].at(cell) == TileId::None) return;
            Habits& habits = habits_[index(data.maps[i].at(cell))];
            ++habits.countsOn[beneath.at(cell)];
            ++cellsOn_[beneath.at(cell)];
            if (habits.alwaysNear != 0) habits.alwaysNear &= groundsNear(cell, groundAt);
        });
    }
    for (std::size_t tile = 0; tile < habits_.size(); ++tile)
        example.forEachPicture(tileAt(tile),
                               [&](std::size_t, PictureId) { habits_[tile].isEmpty = false; });
    freeStandingThings(example);
}

/// A tree that happens to lean over a shore would otherwise fit only the shore where it was drawn.
/// So where several kinds of thing stand mostly on one ground, each may stand anywhere on that
/// ground, with its upper rows over any ground that it covered. A lone pier is left as it was.
void GroundRules::freeStandingThings(const Example& example) {
    const auto forEachPiece = [&](const Thing& thing, const auto& visit) {
        for (const Point corner : thing.copies)
            for (const Thing::Piece& piece : thing.pieces)
                visit(habits_[index(example.cells.at(corner + piece.offset))], piece.offset);
    };
    std::vector<std::size_t> homes;
    std::vector<GroundSet> covered;
    for (const Thing& thing : example.things) {
        std::vector<std::size_t> counts(cellsOn_.size());
        GroundSet& all = covered.emplace_back();
        forEachPiece(thing, [&](const Habits& habits, Point) {
            for (std::size_t ground = 0; ground < counts.size(); ++ground) {
                counts[ground] += habits.countsOn[ground];
                all |= GroundSet(habits.countsOn[ground] > 0) << ground;
            }
        });
        homes.push_back(std::ranges::max_element(counts) - counts.begin());
    }
    for (std::size_t i = 0; i < homes.size(); ++i) {
        const auto sharing = std::size_t(std::ranges::count(homes, homes[i]));
        if (sharing < 2 || sharing * 5 < homes.size()) continue;
        forEachPiece(example.things[i], [&](Habits& habits, Point offset) {
            const bool isFoot = offset.y + 1 == example.things[i].size.height;
            habits.allowedAnywhere |= isFoot ? GroundSet(1) << homes[i] : covered[i];
        });
    }
}

bool GroundRules::allows(TileId tile, int ground, GroundSet near) const {
    const Habits& habits = habits_[index(tile)];
    const GroundSet own = GroundSet(1) << unsigned(ground);
    const GroundSet company = habits.alwaysNear & ~own;
    return habits.isEmpty || (habits.allowedAnywhere & own) != 0 ||
           (habits.countsOn[ground] > 0 && (company == 0 || (company & near) != 0));
}

double GroundRules::demandFor(TileId tile, const std::vector<std::size_t>& cellsOn) const {
    double wanted = 0;
    double had = 0;
    for (std::size_t ground = 0; ground < cellsOn.size(); ++ground) {
        const auto count = double(habits_[index(tile)].countsOn[ground]);
        had += count;
        if (count > 0) wanted += count * double(cellsOn[ground]) / double(cellsOn_[ground]);
    }
    // A tile that the limits allow must keep some weight.
    constexpr double slight = 1e-3;
    return had == 0 ? 1 : std::max(slight, wanted / had);
}

}  // namespace tilewave
