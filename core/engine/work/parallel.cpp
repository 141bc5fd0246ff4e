#include "core/engine/work/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace tilewave {

unsigned threadCount(unsigned wanted) {
    static const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
    return wanted != 0 ? wanted : cores;
}

void runOnThreads(unsigned count, const std::function<void()>& work) {
    // A future waits for its thread when it is destroyed, so also when this one throws.
    std::vector<std::future<void>> others;
    for (unsigned i = 1; i < count; ++i) others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others) other.get();
}

void forEachInParallel(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    runOnThreads(unsigned(std::min<std::size_t>(count, threadCount(threads))), [&] {
        try {
            for (std::size_t i = next++; i < count; i = next++) work(i);
        } catch (...) {
            next = count;
            throw;
        }
    });
}

}  // namespace tilewave
