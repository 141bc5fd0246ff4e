#include "core/engine/work/worker.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace tilewave {

struct Worker::Queue {
    std::mutex mutex;
    std::condition_variable changed;
    // A task stays here until it is done, and an empty one ends the thread.
    std::deque<std::function<void()>> tasks;
    std::thread thread;  // from the first task on, since many workers never get one

    void work() {
        std::unique_lock lock(mutex);
        for (;;) {
            changed.wait(lock, [this] { return !tasks.empty(); });
            std::function<void()> task = std::move(tasks.front());
            if (!task) return;
            lock.unlock();
            std::exchange(task, {})();
            lock.lock();
            tasks.pop_front();
            changed.notify_all();
        }
    }
};

Worker::Worker() : queue_(std::make_unique<Queue>()) {}

Worker::~Worker() {
    if (!queue_->thread.joinable()) return;
    start({});
    queue_->thread.join();
}

void Worker::start(std::function<void()> task) {
    const std::scoped_lock lock(queue_->mutex);
    if (!queue_->thread.joinable()) queue_->thread = std::thread(&Queue::work, queue_.get());
    queue_->tasks.push_back(std::move(task));
    queue_->changed.notify_all();
}

void Worker::waitForDone() {
    std::unique_lock lock(queue_->mutex);
    queue_->changed.wait(lock, [this] { return queue_->tasks.empty(); });
}

}  // namespace tilewave
