#include "widgets/session/edit_queue.h"

#include <QScopedValueRollback>

namespace tilewave {

EditQueue::EditQueue(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, &EditQueue::followDocument);
    // Cancel, or an error, ends the whole stroke.
    connect(&editing_, &BackgroundTask::stopped, this, [this] { entries_.clear(); });
}

void EditQueue::submit(Entry entry) {
    previewing_.abandon();
    entries_.push_back(std::move(entry));
    if (entries_.size() == 1) runFirst();
}

void EditQueue::preview(const Edit& edit) {
    if (!entries_.empty()) return;
    previewing_.start({}, [this, edit, project = document_.project()](Job& job) {
        return [this, edited = edit(project, job)] { showPreview(edited); };
    });
}

void EditQueue::dropPreview() {
    previewing_.abandon();
    setDoubt({});
    // An edit that is on its way replaces its own preview, with no flicker between the two.
    if (entries_.empty()) document_.setPreview({});
}

void EditQueue::runFirst() {
    const Entry& entry = entries_.front();
    baseRevision_ = document_.history().revision();
    editing_.start(entry.label, [this, edit = entry.edit, project = document_.project()](Job& job) {
        return [this, edited = edit(project, job)] { finishFirst(edited); };
    });
}

void EditQueue::finishFirst(const Edited& edited) {
    const Entry entry = std::move(entries_.front());
    entries_.pop_front();
    if (const auto* refusal = std::get_if<Refusal>(&edited)) {
        document_.setPreview({});
        document_.tell({refusal->reason, refusal->clash,
                        entry.offers ? entry.offers(*refusal) : QList<Offer>()},
                       entry.gesture);
    } else {
        const QScopedValueRollback guard(committing_, true);
        document_.commit(std::get<Project>(edited), entry.label, entry.gesture);
    }
    if (!entries_.empty()) runFirst();
}

void EditQueue::followDocument() {
    previewing_.abandon();
    setDoubt({});
    if (committing_ || entries_.empty()) return;
    // The step is the same one if it has only been given its map.
    if (document_.history().revision() == baseRevision_) return runFirst();
    editing_.abandon();
}

void EditQueue::showPreview(const Edited& edited) {
    const auto* refusal = std::get_if<Refusal>(&edited);
    setDoubt(refusal != nullptr ? *refusal : Refusal());
    document_.setPreview(refusal != nullptr ? std::nullopt
                                            : std::optional(std::get<Project>(edited)));
}

void EditQueue::setDoubt(Refusal doubt) {
    if (doubt.reason == doubt_.reason) return;
    doubt_ = std::move(doubt);
    emit doubtChanged();
}

}  // namespace tilewave
