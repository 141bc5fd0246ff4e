#include "app/cli/batch.h"

#include <QScopeGuard>

#include "app/cli/terminal_job.h"
#include "core/engine/work/parallel.h"
#include "core/text/text.h"

namespace tilewave::cli {

Exit runBatch(const Batch& batch, const std::function<Exit(std::uint64_t seed)>& run) {
    const auto [first, last] = batch.seeds;
    if (first == last) return run(first);
    const unsigned threads = threadCount(lane().threads);
    const std::uint64_t room = std::max<std::uint64_t>(1, maxWorkingMemory / (batch.bytesEach + 1));
    const auto lanes = unsigned(std::min<std::uint64_t>({threads - 1, room - 1, last - first}) + 1);

    std::mutex mutex;
    std::map<std::uint64_t, std::pair<Exit, QStringList>> unreported;
    std::uint64_t reported = 0;
    std::atomic<bool> hasEnded = false;
    Exit worst = Exit::Done;
    TerminalJob terminal(Text::tr("Solving seeds %1 to %2").arg(first).arg(last));
    const auto reportInOrder = [&, count = last - first] {
        for (; !hasEnded && unreported.contains(reported); unreported.erase(reported++)) {
            const auto& [exit, messages] = unreported[reported];
            std::ranges::for_each(messages, complain);
            hasEnded = exit == Exit::BadInput || (exit == Exit::Impossible && batch.stopsAtProof);
            worst = hasEnded ? exit : std::max(worst, exit);
            terminal.job().publish(reported, count);
        }
    };
    std::atomic<std::uint64_t> next = 0;
    runOnThreads(lanes, [&, start = first, count = last - first] {
        const Lane outer = lane();
        const auto leave = qScopeGuard([&] { lane() = outer; });
        auto giveUp = qScopeGuard([&] { hasEnded = true; });
        for (std::uint64_t i = next++; i <= count && !hasEnded; i = next++) {
            QStringList messages;
            lane() = {threads / lanes, &messages};
            const Exit exit = run(start + i);
            lane() = outer;
            const std::scoped_lock lock(mutex);
            unreported[i] = {exit, messages};
            reportInOrder();
        }
        giveUp.dismiss();
    });
    return worst;
}

}  // namespace tilewave::cli
