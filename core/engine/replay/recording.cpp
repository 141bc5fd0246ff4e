#include "core/engine/replay/recording.h"

#include "core/engine/generation/generation.h"
#include "core/engine/solver/recorder.h"

namespace tilewave {

Trace recordRun(const Model& model, const Settings& settings, Method method, const Script& script,
                Job& job, std::size_t cap) {
    Recorder recorder(cap);
    Generation generation(model, settings, job, method, &recorder);
    Solver& solver = generation.solver();
    const std::size_t cells = generation.footprint().solved().extent.cellCount();
    for (std::size_t choice = 0; !solver.outcome() && !recorder.isFull(); ++choice) {
        job.publish(cells - solver.wave().openCount(), cells);
        const auto forced = script.find(choice);
        solver.step(forced == script.end() ? ForcedChoice() : forced->second);
    }
    job.checkpoint();
    return recorder.take();
}

}  // namespace tilewave
