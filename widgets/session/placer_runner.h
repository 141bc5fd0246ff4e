// Keeps the map's placers in step with the layers beneath them. What they change is part of the
// undo step that caused it.
#pragma once

#include "widgets/session/edit_queue.h"

namespace tilewave {

class PlacerRunner : public QObject {
    Q_OBJECT

public:
    /// The queue must outlive this.
    PlacerRunner(EditQueue& edits, QObject* parent);

    BackgroundTask& task() { return placing_; }

private:
    void follow();
    void finish(const Project& placed);

    EditQueue& edits_;
    Document& document_;
    Project seen_;                                // that the placers last ran on, or are running on
    std::pair<QStringList, std::uint64_t> said_;  // the shortfalls, and the seed of their map
    BackgroundTask placing_{this};
};

}  // namespace tilewave
