// The link between long work and whoever waits for it: progress one way, Cancel the other.
// Every member may be called from any thread.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>

namespace tilewave {

/// Unwinds work whose job was cancelled.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

class Job {
public:
    /// `threads` is the most that the work should use at once; 0 is one for each core. A part of
    /// another job, whose progress is not the whole's, is cancelled with it.
    explicit Job(unsigned threads, const Job* whole = nullptr)
        : threads_(threads), isCancelled_(whole != nullptr ? whole->isCancelled_ : &cancelled_) {}
    Job() = default;

    unsigned threads() const { return threads_; }
    /// Sets the most threads to use. Call it only before the work starts.
    void limitThreads(unsigned threads) { threads_ = threads; }

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return *isCancelled_; }

    /// Throws Cancelled if the job has been cancelled.
    void checkpoint() const {
        if (isCancelled_->load(std::memory_order_relaxed)) throw Cancelled();
    }

    void publish(std::uint64_t done, std::uint64_t total) {
        permille_.store(total == 0 ? 0 : static_cast<int>(done * 1000 / total),
                        std::memory_order_relaxed);
    }

    /// Publishes progress, and is a checkpoint.
    void report(std::uint64_t done, std::uint64_t total) {
        publish(done, total);
        checkpoint();
    }

    int permille() const { return permille_; }

private:
    unsigned threads_ = 0;
    std::atomic<bool> cancelled_ = false;
    const std::atomic<bool>* isCancelled_ = &cancelled_;
    std::atomic<int> permille_ = 0;
};

}  // namespace tilewave
