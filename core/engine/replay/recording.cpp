#include "core/engine/replay/recording.h"

#include "core/engine/generation/generation.h"
#include "core/engine/solver/recorder.h"

namespace tilewave {
namespace {

ForcedChoice forcedAt(const Script& script, std::size_t choice) {
    const auto forced = script.find(choice);
    return forced == script.end() ? ForcedChoice() : forced->second;
}

}  // namespace

void followScript(Solver& solver, const Script& script) {
    for (std::size_t choice = 0; !solver.outcome() && script.lower_bound(choice) != script.end();
         ++choice)
        solver.step(forcedAt(script, choice));
}

Trace recordRun(const Model& model, const Settings& settings, Method method, const Script& script,
                Job& job, std::size_t cap) {
    Recorder recorder(cap);
    Generation generation(model, settings, job, method, &recorder);
    Solver& solver = generation.solver();
    const std::size_t cells = generation.footprint().solved().extent.cellCount();
    for (std::size_t choice = 0; !solver.outcome() && !recorder.isFull(); ++choice) {
        job.publish(cells - solver.wave().openCount(), cells);
        solver.step(forcedAt(script, choice));
    }
    job.checkpoint();
    return recorder.take();
}

}  // namespace tilewave
