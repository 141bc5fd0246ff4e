#include "widgets/solve/background_task.h"

#include "core/io/input_error.h"

namespace tilewave {

BackgroundTask::BackgroundTask(QObject* parent) : QObject(parent) {
    worker_.setMaxThreadCount(1);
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
    entries_.push_back({label, std::make_shared<Job>()});
    worker_.start([this, work, job = entries_.back().job] {
        QMetaObject::invokeMethod(
            this, [this, job, sequel = attempt(work, *job)] { finish(job.get(), sequel); });
    });
    emit started(entries_.front().label);
}

void BackgroundTask::cancel() {
    for (const Entry& entry : entries_) entry.job->cancel();
}

void BackgroundTask::abandon() {
    if (!isRunning()) return;
    cancel();
    entries_.clear();
    emit stopped();
}

void BackgroundTask::finish(const Job* job, const Sequel& sequel) {
    if (entries_.empty() || entries_.front().job.get() != job) return;
    entries_.pop_front();
    if (isRunning()) emit started(entries_.front().label);
    sequel();
    if (!isRunning()) emit stopped();
}

BackgroundTask::Sequel BackgroundTask::attempt(const Work& work, Job& job) {
    try {
        job.checkpoint();
        return work(job);
    } catch (const Cancelled&) {
        return [] {};
    } catch (const InputError& error) {
        return [this, reason = error.message()] { emit failed(reason); };
    } catch (const std::bad_alloc&) {
        return [this] { emit failed(tr("There is not enough memory.")); };
    }
}

}  // namespace tilewave
