// A job whose progress shows on standard error, if that is a terminal and the work takes a while.
#pragma once

#include <future>
#include <thread>

#include <QString>

#include "core/engine/work/job.h"

namespace tilewave::cli {

class TerminalJob {
public:
    explicit TerminalJob(const QString& label);

    TerminalJob(const TerminalJob&) = delete;
    TerminalJob& operator=(const TerminalJob&) = delete;

    /// Wipes the line, if one was shown.
    ~TerminalJob();

    Job& job() { return job_; }

private:
    void show(const QByteArray& label, const std::future<void>& ended);

    Job job_;
    std::promise<void> ended_;
    std::thread ticker_;
};

template <typename Work>
auto withProgress(const QString& label, const Work& work) {
    TerminalJob terminal(label);
    return work(terminal.job());
}

}  // namespace tilewave::cli
