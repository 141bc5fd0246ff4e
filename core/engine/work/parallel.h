// Work on several threads at once.
#pragma once

#include <cstddef>
#include <functional>

namespace tilewave {

/// Returns `wanted`, or the number of cores if that is 0.
unsigned threadCount(unsigned wanted);

/// Runs `work` on that many threads, this one among them, and waits for all. Then it throws the
/// first exception that any of them did.
void runOnThreads(unsigned count, const std::function<void()>& work);

/// Calls `work(i)` for each i below `count`, in any order. No more are begun once one has thrown.
void forEachInParallel(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t)>& work);

}  // namespace tilewave
