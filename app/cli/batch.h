// Runs a range of seeds on all cores. Messages and the exit code are as if they ran in order.
#pragma once

#include <functional>

#include "app/cli/command.h"
#include "app/cli/option_values.h"

namespace tilewave::cli {

struct Batch {
    SeedRange seeds;
    std::uint64_t bytesEach = 0;  // the memory that one seed's run needs

    /// Whether a proof that no map exists ends the batch, since it holds for every seed.
    bool stopsAtProof = true;
};

/// Returns the worst exit code. `run` is called on several threads at once.
Exit runBatch(const Batch& batch, const std::function<Exit(std::uint64_t seed)>& run);

}  // namespace tilewave::cli
