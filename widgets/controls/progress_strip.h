// A label, a bar and a Cancel button for the status bar. It appears only for work that takes long
// enough to be noticed.
#pragma once

#include <functional>

#include <QTimer>
#include <QWidget>

class QLabel;

namespace tilewave {

class BackgroundTask;

class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    /// `progress` gives a number from 0 to 1000.
    explicit ProgressStrip(const std::function<int()>& progress);

    /// A strip that shows while the task runs, and whose button cancels it.
    static ProgressStrip* watching(BackgroundTask& task);

    void start(const QString& label);
    void stop();

signals:
    void cancelled();

private:
    QLabel* label_;
    QTimer poll_;
};

}  // namespace tilewave
