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
}

bool GroundRules::allows(TileId tile, int ground, GroundSet near) const {
    const Habits& habits = habits_[index(tile)];
    return habits.isEmpty || (habits.countsOn[ground] > 0 && (habits.alwaysNear & ~near) == 0);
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
