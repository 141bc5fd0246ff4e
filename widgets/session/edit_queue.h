// Makes edits on a worker, one after another, each from the project that the last one left.
// A change from anywhere else drops those that are still waiting.
#pragma once

#include "core/document/edits.h"
#include "widgets/session/background_task.h"
#include "widgets/session/document.h"

namespace tilewave {

class EditQueue : public QObject {
    Q_OBJECT

public:
    /// Runs on a worker. It may throw InputError and Cancelled.
    using Edit = std::function<Edited(Project, Job&)>;

    struct Entry {
        QString label;
        Edit edit;
        Document::Gesture gesture = Document::Gesture::None;
        std::function<QList<Offer>(const Refusal&)> offers{};
    };

    /// The document must outlive this.
    explicit EditQueue(Document& document, QObject* parent = nullptr);

    void submit(Entry entry);

    /// Shows what the edit would do, until the project changes or the next preview is ready.
    void preview(const Edit& edit);
    void dropPreview();

    /// Why the edit that was last previewed would be refused, if it would.
    const Refusal& doubt() const { return doubt_; }

    BackgroundTask& task() { return editing_; }

signals:
    void doubtChanged();

private:
    void runFirst();
    void finishFirst(const Edited& edited);
    void followDocument();
    void showPreview(const Edited& edited);
    void setDoubt(Refusal doubt);

    Document& document_;
    std::deque<Entry> entries_;
    std::uint64_t baseRevision_ = 0;
    bool committing_ = false;
    Refusal doubt_;
    BackgroundTask editing_{this};
    BackgroundTask previewing_{this};
};

}  // namespace tilewave
