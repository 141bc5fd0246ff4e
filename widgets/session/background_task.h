// Runs long work off the GUI thread, one piece at a time.
#pragma once

#include <deque>
#include <functional>

#include <QObject>

#include "core/engine/work/job.h"
#include "core/engine/work/worker.h"

namespace tilewave {

class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// What to do with the work's result, on the GUI thread.
    using Continuation = std::function<void()>;

    /// Runs on the worker, where it may touch no QObject, and may throw InputError and Cancelled.
    using Work = std::function<Continuation(Job&)>;

    explicit BackgroundTask(QObject* parent = nullptr);

    ~BackgroundTask() override { cancelAndWait(); }

    /// Cancels all earlier work, drops its results, and runs `work`.
    void start(const QString& label, const Work& work);

    /// Runs `work` after all earlier work.
    void enqueue(const QString& label, const Work& work);

    /// Asks all work to stop. Work that finishes anyway still has its continuation called.
    void cancel();

    /// Cancels all work and drops its results.
    void abandon();

    void cancelAndWait();

    bool isRunning() const { return !entries_.empty(); }
    int progress() const { return isRunning() ? entries_.front().outcome->job.permille() : 0; }

signals:
    void started(const QString& label);
    void stopped();
    void failed(const QString& reason);

    /// Emitted on the worker thread.
    void outcomeIsReady(QPrivateSignal);

private:
    struct Outcome {
        Job job;
        Continuation continuation;
        std::atomic<bool> isReady = false;
    };

    struct Entry {
        QString label;
        std::shared_ptr<Outcome> outcome;
    };

    Continuation attempt(const Work& work, Job& job);
    void finish();

    std::deque<Entry> entries_;
    Worker worker_;
};

}  // namespace tilewave
