// Reads from an example's pictures what the engine needs to know of them: how a stack of them
// looks, and where each one's pixels reach its edges. It is all integer arithmetic, so that a seed
// gives the same map on every machine.
#pragma once

#include <QImage>

#include "core/engine/examples/example_data.h"

namespace tilewave {

class ExampleArt {
public:
    /// `sheet` names what the picture was cut from, and `inSheet` is its column and row there.
    PictureId add(const QImage& picture, const QString& sheet, Point inSheet);

    const std::vector<PictureFacts>& facts() const { return facts_; }

    /// How the pictures look over black, with the first at the bottom.
    Swatch swatchOf(std::span<const PictureId> stack) const;

private:
    static constexpr int side = 8;
    using Miniature = std::array<std::array<int, 4>, side * side>;  // premultiplied RGBA

    std::vector<PictureFacts> facts_{1};
    std::vector<Miniature> miniatures_{1};
};

/// The data of examples that have one layer, but for their maps. `art` must have had each tile's
/// picture added in turn.
ExampleData flatExampleOf(const ExampleArt& art);

}  // namespace tilewave
