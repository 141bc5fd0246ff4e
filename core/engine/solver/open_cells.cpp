#include "core/engine/solver/open_cells.h"

#include "core/engine/random/random.h"

namespace tilewave {
namespace {

// A key is a score, a hash and the cell, from the top. An entropy of up to 14 bits fits the score
// with 12 fraction bits, which is coarse enough for rounding not to split a tie.
constexpr unsigned scoreBits = 16;
constexpr unsigned hashBits = 64 - scoreBits - cellBits;
constexpr unsigned droppedEntropyBits = 4;

}  // namespace

OpenCells::OpenCells(const Problem& problem, const Wave& wave)
    : wave_(wave),
      order_(problem.order),
      seed_(problem.seed),
      entropy_(problem.rules),
      ranking_(order_ == CellOrder::Scanline ? 1 : problem.lattice.extent.cellCount()) {}

void OpenCells::rank(Cell cell) {
    if (wave_.isSettled(cell)) return ranking_.set(cell, Tournament::absent);
    const StateView states = wave_.at(cell);
    const std::uint64_t score = order_ == CellOrder::Fewest
                                    ? countStates(states)
                                    : entropy_.of(states) >> droppedEntropyBits;
    const std::uint64_t hash = hashOf(seed_, cell) >> (64 - hashBits);
    ranking_.set(cell, (score << hashBits | hash) << cellBits | cell);
}

}  // namespace tilewave
