#include "app/cli/terminal_job.h"

#include <cstdio>

#include "app/cli/command.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tilewave::cli {
namespace {

constexpr std::chrono::milliseconds quietStart(500);
constexpr std::chrono::milliseconds tick(100);
constexpr int barWidth = 20;
constexpr int longestLabel = 48;  // so that the line never wraps on 80 columns

}  // namespace

TerminalJob::TerminalJob(const QString& label) : job_(lane().threads) {
    if (lane().heldMessages == nullptr && isatty(fileno(stderr)) != 0)
        ticker_ = std::thread(&TerminalJob::show, this, label.left(longestLabel).toLocal8Bit());
}

TerminalJob::~TerminalJob() {
    if (!ticker_.joinable()) return;
    {
        const std::scoped_lock lock(mutex_);
        hasEnded_ = true;
    }
    ended_.notify_one();
    ticker_.join();
}

void TerminalJob::show(const QByteArray& label) {
    std::unique_lock lock(mutex_);
    const auto hasEnded = [this] { return hasEnded_; };
    if (ended_.wait_for(lock, quietStart, hasEnded)) return;
    do {
        const int permille = job_.permille();
        const QByteArray bar =
            QByteArray(permille * barWidth / 1000, '#').leftJustified(barWidth, '.');
        std::fprintf(stderr, "\r%s [%s] %3d%%", label.constData(), bar.constData(), permille / 10);
    } while (!ended_.wait_for(lock, tick, hasEnded));
    std::fputs("\r\x1b[K", stderr);
}

}  // namespace tilewave::cli
