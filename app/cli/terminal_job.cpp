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

bool errorsGoToTerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(fileno(stderr)) != 0;
#endif
}

}  // namespace

TerminalJob::TerminalJob(const QString& label) : job_(lane().threads) {
    if (lane().heldMessages == nullptr && errorsGoToTerminal())
        ticker_ = std::thread(&TerminalJob::show, this, label.left(longestLabel).toLocal8Bit(),
                              ended_.get_future());
}

TerminalJob::~TerminalJob() {
    if (!ticker_.joinable()) return;
    ended_.set_value();
    ticker_.join();
}

void TerminalJob::show(const QByteArray& label, const std::future<void>& ended) {
    if (ended.wait_for(quietStart) == std::future_status::ready) return;
    do {
        const int permille = job_.permille();
        const QByteArray bar =
            QByteArray(permille * barWidth / 1000, '#').leftJustified(barWidth, '.');
        std::fprintf(stderr, "\r%s [%s] %3d%%", label.constData(), bar.constData(), permille / 10);
    } while (ended.wait_for(tick) != std::future_status::ready);
    std::fputs("\r\x1b[K", stderr);
}

}  // namespace tilewave::cli
