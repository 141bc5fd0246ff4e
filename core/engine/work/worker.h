// One thread that does tasks in the order in which they were given. It stands in for a QThreadPool,
// whose locks the thread sanitizer cannot see.
#pragma once

#include <functional>
#include <memory>

namespace tilewave {

class Worker {
public:
    Worker();

    /// Waits for the tasks that are left.
    ~Worker();

    /// The task must not throw.
    void start(std::function<void()> task);

    void waitForDone();

private:
    struct Queue;
    std::unique_ptr<Queue> queue_;
};

}  // namespace tilewave
