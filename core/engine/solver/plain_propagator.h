// Propagation with no short cuts, for runs that are recorded, that give cells up or that propagate
// only from decided cells. Otherwise it makes the same changes in the same order as the fast ones.
#pragma once

#include "core/engine/solver/class_support.h"
#include "core/engine/solver/propagator.h"
#include "core/engine/solver/recorder.h"

namespace tilewave {

class PlainPropagator final : public Propagator {
public:
    /// The arguments must outlive this. The recorder may be null.
    PlainPropagator(const Problem& problem, const NeighbourTable& neighbours, Wave& wave,
                    const Job& job, Recorder* recorder);

    bool propagateRules() override;
    bool revise(Cell cell) override { return narrowNeighbours(cell, false); }

private:
    bool survivesEmptying(Cell cell, Direction side) override;
    bool narrowNeighbours(Cell cell, bool skipSettled);

    const Problem& problem_;
    const NeighbourTable& neighbours_;
    Recorder* recorder_;
    ClassSupport support_;
    StateSet across_;
};

}  // namespace tilewave
