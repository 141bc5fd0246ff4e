// A map while it is being made of patches, and what each of its cells and seams costs. All the work
// on it lowers the sum of those costs, in which 100 is how unlike two random tiles look.
//
// It may break the rules for a while, at a cost. It never holds a part of a bonded thing.
#pragma once

#include "core/engine/patches/patch_request.h"

namespace tilewave {

/// A cost that no gain makes up for.
inline constexpr int forbidden = 1 << 22;

/// One cell of a collage.
struct Scrap {
    StateId state = StateId::None;  // Error for a cell outside the map
    bool isHeld = false;            // it never changes
    bool isExcused = false;         // its seams with held cells may break the rules
    bool isDue = false;             // the time has come for it to have a state
    Cell origin = 0;                // none for a cell that the solver chose
    Cell centre = 0;                // the origin round which its patch was first laid
    int cost = 0;                   // Collage::ownCost()

    bool hasState() const { return state < StateId::Error; }
};

class Collage {
public:
    /// Starts with only the held and the pinned cells. The arguments must outlive this.
    Collage(const Atlas& from, const PatchRequest& asked);

    const Atlas& atlas;
    const PatchRequest& request;
    const Lattice lattice;
    Grid<Scrap> scraps;

    /// What each cell's surroundings should be like, or a grid with no cells.
    Grid<Blend> plan;

    /// States that a patch may put only in the cells that have room for them. There may be none of
    /// either.
    StateSet confined;
    std::vector<bool> hasRoom;

    /// The scrap at any point, which is brought inside if the map wraps.
    const Scrap& at(Point point) const {
        static constexpr Scrap outside{StateId::Error, true};
        if (lattice.extent.contains(point)) return scraps.at(point);
        point = lattice.wrapped(point);
        return lattice.extent.contains(point) ? scraps.at(point) : outside;
    }
    Cell cellAt(Point point) const { return lattice.extent.cellAt(lattice.wrapped(point)); }

    bool fits(StateId state, Direction side, StateId other) const {
        return request.problem.rules.allows(state, side, other);
    }

    /// Whether the pins and the weights let the cell have the state.
    bool admits(Cell cell, StateId state) const {
        const StateSet* limit = request.problem.limits.find(cell);
        return contains(limit != nullptr ? *limit : usable_, state);
    }

    /// The states that are neither banned nor of weight 0.
    const StateSet& usable() const { return usable_; }

    /// The scrap that a patch would put in the cell. `stray` is how far it is from the patch's
    /// centre, whose origin is `centre`.
    Scrap copied(Cell cell, Cell origin, Cell centre, int stray) const;

    /// The scrap for a state that is not copied from anywhere.
    Scrap invented(Cell cell, StateId state) const;

    /// `broken` is what it costs if the rules do not allow the pair.
    int seamCost(const Scrap& a, Direction side, const Scrap& b, int broken) const {
        if (a.origin != 0 && b.origin == a.origin + atlas.strideTo(side))
            return fits(a.state, side, b.state) ? 0 : broken;
        return joinCost(a, side, b, broken);
    }

    /// Whether the cell lacks a state that is due, has one that it may not have, or breaks a seam.
    bool isFaulty(Point point) const;
    /// Lets a faulty cell break its seams with held cells.
    void excuse(Point point) {
        if (isFaulty(point)) scraps[cellAt(point)].isExcused = true;
    }

private:
    void excuseDeadEnds();
    int ownCost(Cell cell, StateId state) const;
    int joinCost(const Scrap& a, Direction side, const Scrap& b, int broken) const;
    bool tears(const Scrap& scrap, Direction side, const Scrap& next) const;
    int surprise(const Scrap& scrap, Direction side, const Scrap& next) const;

    StateSet usable_;
};

}  // namespace tilewave
