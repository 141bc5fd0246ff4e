// Where each autotile lies in the sheets that people already have.
#pragma once

#include <string_view>
#include <vector>

#include "core/engine/autotile/mask.h"

namespace tilewave {

struct Layout {
    enum class Form : std::uint8_t {
        Block,     // `masks` fills `size`, row by row
        Sequence,  // `masks` wraps at the sheet's width, whatever that is
        Quarters,  // each tile is put together from four half-tiles; see quarterOf()
    };

    static constexpr int unused = -1;

    std::string_view name;
    MaskKind kind;
    Form form;
    Extent size;  // in tiles
    std::vector<int> masks;
};

const std::vector<Layout>& allLayouts();

/// Null for an unknown name.
const Layout* layoutNamed(std::string_view name);

/// All the masks that a set of that kind has, in rising order.
std::vector<unsigned> masksOf(MaskKind kind);

/// The half-tile of a Quarters block that a tile has at `quarter`, whose x and y are 0 or 1.
Point quarterOf(Ring ring, Point quarter);

/// The listed mask that is most like `mask`; one side counts for more than all the corners. The
/// list must not be empty.
unsigned nearestMask(MaskKind kind, unsigned mask, const std::vector<unsigned>& among);

}  // namespace tilewave
