// A range of seeds, on all the cores. Messages and the exit code are as if they ran in order.
#pragma once

#include <functional>

#include "app/cli/command.h"
#include "app/cli/option_values.h"

namespace tilewave::cli {

struct Batch {
    SeedRange seeds;
    std::uint64_t bytesEach = 0;  // of memory

    /// A proof holds for every seed, so it usually ends the batch. One seed's bad luck never does.
    bool stopsAtProof = true;
};

/// Gives the worst exit code. `run` is called on several threads at once.
Exit runBatch(const Batch& batch, const std::function<Exit(std::uint64_t seed)>& run);

}  // namespace tilewave::cli
