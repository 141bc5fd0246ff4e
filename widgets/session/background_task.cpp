#include "widgets/session/background_task.h"

#include "core/files/input_error.h"
#include "core/text/failures.h"

namespace tilewave {

BackgroundTask::BackgroundTask(QObject* parent) : QObject(parent) {
    connect(this, &BackgroundTask::outcomeIsReady, this, &BackgroundTask::finish,
            Qt::QueuedConnection);
}

void BackgroundTask::cancelAndWait() {
    cancel();
    worker_.waitForDone();
}

void BackgroundTask::start(const QString& label, const Work& work) {
    cancel();
    entries_.clear();
    enqueue(label, work);
}

void BackgroundTask::enqueue(const QString& label, const Work& work) {
    entries_.push_back({label, std::make_shared<Outcome>()});
    worker_.start([this, work, outcome = entries_.back().outcome] {
        outcome->continuation = attempt(work, outcome->job);
        outcome->isReady = true;
        emit outcomeIsReady({});
    });
    emit started(entries_.front().label);
}

void BackgroundTask::cancel() {
    for (const Entry& entry : entries_) entry.outcome->job.cancel();
}

void BackgroundTask::abandon() {
    if (!isRunning()) return;
    cancel();
    entries_.clear();
    emit stopped();
}

void BackgroundTask::finish() {
    if (entries_.empty() || !entries_.front().outcome->isReady) return;
    const Continuation continuation = std::move(entries_.front().outcome->continuation);
    entries_.pop_front();
    if (isRunning()) emit started(entries_.front().label);
    continuation();
    if (!isRunning()) emit stopped();
}

BackgroundTask::Continuation BackgroundTask::attempt(const Work& work, Job& job) {
    try {
        job.checkpoint();
        return work(job);
    } catch (const Cancelled&) {
        return [] {};
    } catch (const InputError& error) {
        return [this, reason = error.message()] { emit failed(reason); };
    } catch (const std::exception& fault) {
        return [this, reason = describeFault(fault)] { emit failed(reason); };
    }
}

}  // namespace tilewave
