// Makes edits on a worker, one after another, each from the project that the last one left.
// Each stays with the layer that was active when it was submitted. Undo, redo and opening another
// project drop those that are waiting; after any other change the edit under way is made again.
#pragma once

#include "core/document/layer_edits.h"
#include "widgets/session/background_task.h"
#include "widgets/session/document.h"

namespace tilewave {

class EditQueue : public QObject {
    Q_OBJECT

public:
    /// Runs on a worker. It may throw InputError and Cancelled.
    using Edit = std::function<Edited(Project, LayerId, Job&)>;

    /// An edit to the generator of the layer.
    static Edit onGenerator(std::function<Reworked(Generator, Job&)> edit);

    /// An edit to the placer of the layer.
    static Edit onPlacer(std::function<void(Project&, LayerId, LayerPlacer&)> edit);

    struct Entry {
        QString label;
        Edit edit;
        Document::Gesture gesture = Document::Gesture::None;
        std::function<QList<Offer>(const Refusal&)> offers{};
        /// Is called once the edit is committed, with the project as it was before.
        std::function<void(const Project& before)> then{};
        LayerId layer = LayerId::None;  // the active one, unless another is given
        /// Whether it makes needless an edit of the same gesture that has not yet been begun.
        bool supersedes = false;
    };

    /// The document must outlive this.
    explicit EditQueue(Document& document, QObject* parent = nullptr);

    void submit(Entry entry);

    /// The gesture of the last edit that is not yet made, if there is one.
    std::optional<Document::Gesture> pendingGesture() const;

    /// Shows what the edit would do, until the project changes or the next preview is ready.
    void preview(const Edit& edit);
    void dropPreview();

    /// Why the edit that was last previewed would be refused, if it would.
    const Refusal& doubt() const { return doubt_; }

    Document& document() const { return document_; }
    BackgroundTask& task() { return editing_; }

signals:
    void doubtChanged();

private:
    static Edited made(const Edit& edit, const Project& project, LayerId layer, Job& job);
    void runFirst();
    void finishFirst(const Edited& edited);
    void refuse(const Entry& entry, const Refusal& refusal);
    void followDocument();
    void showPreview(const Edited& edited);
    void setDoubt(Refusal doubt);

    Document& document_;
    std::deque<Entry> entries_;
    Project base_;  // that the first entry is being made from
    bool committing_ = false;
    Refusal doubt_;
    BackgroundTask editing_{this};
    BackgroundTask previewing_{this};
};

}  // namespace tilewave
