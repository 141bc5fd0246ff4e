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

    /// Cancels whatever is left.
    ~BackgroundTask() override { cancelAndWait(); }

    /// Runs the work instead of all that came before, of which nothing more is heard.
    void start(const QString& label, const Work& work);

    /// Runs the work after all that came before.
    void enqueue(const QString& label, const Work& work);

    /// Work that ends in spite of it is still heard of.
    void cancel();

    /// Cancels, and nothing more is heard.
    void abandon();

    void cancelAndWait();

    bool isRunning() const { return !entries_.empty(); }
    int progress() const { return isRunning() ? entries_.front().outcome->job.permille() : 0; }

signals:
    void started(const QString& label);
    void stopped();
    void failed(const QString& reason);

    /// From the worker.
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
