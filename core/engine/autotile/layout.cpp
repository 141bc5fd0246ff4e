#include "core/engine/autotile/layout.h"

#include <algorithm>
#include <bit>

namespace tilewave {

const std::vector<Layout>& allLayouts() {
    using enum Layout::Form;
    constexpr int no = Layout::unused;
    // clang-format off
    static const std::vector<Layout> layouts = {
        {"edge-4x4", MaskKind::Sides, Block, {4, 4},
         {4,  6, 14, 12,
          5,  7, 15, 13,
          1,  3, 11,  9,
          0,  2, 10,  8}},
        {"corner-4x4", MaskKind::Corners, Block, {4, 4},
         { 4,  3, 14,  6,
          10,  7, 15, 13,
           1,  9, 11, 12,
           0,  2,  5,  8}},
        {"blob-7x7", MaskKind::Blob, Block, {7, 7},
         { 0,   4,  92, 124, 116,  80,   0,
          16,  20,  87, 223, 241,  21,  64,
          29, 117,  85,  71, 221, 125, 112,
          31, 253, 113,  28, 127, 247, 209,
          23, 199, 213,  95, 255, 245,  81,
           5,  84,  93, 119, 215, 193,  17,
           0,   1,   7, 197,  69,  68,  65}},
        {"godot-12x4", MaskKind::Blob, Block, {12, 4},
         {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
          17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  no, 245,
           1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
           0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {"tilesetter", MaskKind::Blob, Block, {11, 5},
         {28, 124, 112, 16, 20, 116,  92,  80,  84, 221,  no,
          31, 255, 241, 17, 23, 247, 223, 209, 215, 119,  no,
           7, 199, 193,  1, 29, 253, 127, 113, 125,  93, 117,
           4,  68,  64,  0,  5, 197,  71,  65,  69,  87, 213,
          no,  no,  no, no, 21, 245,  95,  81,  85,  no,  no}},
        {"gamemaker", MaskKind::Blob, Sequence, {8, 6},
         { no, 255, 127, 253, 125, 247, 119, 245,
          117, 223,  95, 221,  93, 215,  87, 213,
           85,  31,  29,  23,  21, 124, 116,  92,
           84, 241, 209, 113,  81, 199,  71, 197,
           69,  17,  68,  28,  20, 112,  80, 193,
           65,   7,   5,  16,   4,   1,  64,   0}},
        {"rpgmaker-a2", MaskKind::Blob, Quarters, {2, 3}, {}},
    };
    // clang-format on
    return layouts;
}

const Layout* layoutNamed(std::string_view name) {
    const auto found = std::ranges::find(allLayouts(), name, &Layout::name);
    return found == allLayouts().end() ? nullptr : &*found;
}

std::vector<unsigned> masksOf(MaskKind kind) {
    std::vector<unsigned> masks;
    for (unsigned mask = 0; mask < (kind == MaskKind::Blob ? 256U : 16U); ++mask)
        if (maskOf(kind, ringOf(kind, mask)) == mask) masks.push_back(mask);
    return masks;
}

Point quarterOf(Ring ring, Point quarter) {
    const Point out{2 * quarter.x - 1, 2 * quarter.y - 1};
    const bool across = holds(ring, {out.x, 0});
    const bool down = holds(ring, {0, out.y});
    // The top right tile holds the concave corners. The lower four are one square of land.
    if (across && down && !holds(ring, out)) return quarter + Point{2, 0};
    return {across ? 2 - quarter.x : 3 * quarter.x, 2 + (down ? 2 - quarter.y : 3 * quarter.y)};
}

unsigned nearestMask(MaskKind kind, unsigned mask, const std::vector<unsigned>& among) {
    return std::ranges::min(among, {}, [&](unsigned other) {
        const Ring differs = ringOf(kind, mask) ^ ringOf(kind, other);
        return 5 * std::popcount(differs & sideBits) + std::popcount(differs & cornerBits);
    });
}

}  // namespace tilewave
