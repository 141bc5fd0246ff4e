#include "core/engine/rules/marks.h"

#include <algorithm>
#include <map>

#include "core/engine/rules/orientation.h"

namespace tilewave {

Marks marksOf(MaskKind kind, unsigned mask, char inside, char outside) {
    Marks marks = unmarked;
    for (const Point towards : compass) {
        const bool isCorner = towards.x != 0 && towards.y != 0;
        if (kind == MaskKind::Blob || isCorner == (kind == MaskKind::Corners))
            marks[4 + towards.y * 3 + towards.x] =
                holds(ringOf(kind, mask), towards) ? inside : outside;
    }
    return marks;
}

Marks oriented(const Marks& marks, int variant, CellShape shape) {
    Marks laid = unmarked;
    if (shape != CellShape::Square) {
        for (const Direction side : hexagonSides)
            laid[markPlaceOf(oriented(side, variant, shape))] = marks[markPlaceOf(side)];
        return laid;
    }
    std::ranges::copy(
        oriented(Grid<char>({3, 3}, std::vector(marks.begin(), marks.end())), variant).values(),
        laid.begin());
    return laid;
}

std::string sideLabel(const Marks& marks, Direction side, CellShape shape) {
    if (const char mark = marks[markPlaceOf(side)]; shape != CellShape::Square)
        return mark == noMark ? std::string() : std::string(1, mark);
    constexpr std::array<std::array<int, 3>, 4> places = {
        {{2, 5, 8}, {6, 3, 0}, {8, 7, 6}, {0, 1, 2}}};
    std::string label;
    for (const int place : places[index(side)]) label += marks[place];
    return label == std::string(3, noMark) ? std::string() : label;
}

RuleSet compileMarks(const std::vector<Marks>& tiles, const SpecialPairs& special,
                     CellShape shape) {
    const auto agree = [&](char a, char b) {
        return a == b || special.contains(std::minmax(a, b));
    };
    const auto byLabel = [&](Direction side) {
        std::map<std::string, std::vector<StateId>> states;
        for (std::size_t i = 0; i < tiles.size(); ++i)
            states[sideLabel(tiles[i], side, shape)].push_back(stateAt(i));
        states.erase("");
        return states;
    };
    RuleSetBuilder builder(std::vector<double>(tiles.size(), 1), shape);
    for (const Direction side : sidesOf(shape) | std::views::filter(isForward)) {
        const auto facing = byLabel(opposite(side));
        for (const auto& [label, states] : byLabel(side))
            for (const auto& [other, others] : facing)
                if (std::equal(label.begin(), label.end(), other.rbegin(), agree))
                    builder.allowAll(states, side, others);
    }
    return builder.build();
}

}  // namespace tilewave
