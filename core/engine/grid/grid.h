// One value for every cell of an extent.
#pragma once

#include <vector>

#include "core/engine/grid/lattice.h"

namespace tilewave {

template <typename Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(Extent extent, const Value& fill = {})
        : extent_(extent), values_(extent.cellCount(), fill) {}

    Grid(Extent extent, std::vector<Value> values) : extent_(extent), values_(std::move(values)) {}

    Extent extent() const { return extent_; }
    int width() const { return extent_.width; }
    int height() const { return extent_.height; }

    Value& operator[](Cell cell) { return values_[cell]; }
    const Value& operator[](Cell cell) const { return values_[cell]; }
    Value& at(Point point) { return values_[extent_.cellAt(point)]; }
    const Value& at(Point point) const { return values_[extent_.cellAt(point)]; }

    std::span<Value> values() { return values_; }
    std::span<const Value> values() const { return values_; }
    std::span<const Value> row(int y, int z = 0) const {
        return values().subspan(extent_.cellAt({0, y, z}), extent_.width);
    }

    bool operator==(const Grid&) const = default;

private:
    Extent extent_{0, 0, 1};
    std::vector<Value> values_;
};

}  // namespace tilewave
