#include "core/teach/recording.h"

#include "core/map/generation.h"
#include "core/solver/recorder.h"

namespace tilewave {

Trace recordRun(const Model& model, const Settings& settings, Method method, const Script& script,
                Job& job, std::size_t cap) {
    Recorder recorder(cap);
    Generation generation(model, settings, job, method, &recorder);
    Solver& solver = generation.solver();
    const std::size_t cells = generation.footprint().solved().extent.cellCount();
    for (std::size_t choice = 0; !solver.outcome() && !recorder.isFull(); ++choice) {
        job.publish(cells - solver.wave().openCount(), cells);
        const auto wish = script.find(choice);
        solver.step(wish == script.end() ? Wish() : wish->second);
    }
    job.checkpoint();
    return recorder.take();
}

}  // namespace tilewave
