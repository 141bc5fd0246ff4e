#include "widgets/session/edit_queue.h"

#include <QScopedValueRollback>

namespace tilewave {

EditQueue::EditQueue(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, &EditQueue::followDocument);
    connect(&document, &Document::aboutToJump, &editing_, &BackgroundTask::abandon);
    // Cancel, or an error, ends the whole stroke.
    connect(&editing_, &BackgroundTask::stopped, this, [this] { entries_.clear(); });
}

EditQueue::Edit EditQueue::onGenerator(std::function<Reworked(Generator, Job&)> edit) {
    return [edit = std::move(edit)](Project project, LayerId layer, Job& job) {
        return editGenerator(std::move(project), layer,
                             [&](Generator generator) { return edit(std::move(generator), job); });
    };
}

Edited EditQueue::made(const Edit& edit, const Project& project, LayerId layer, Job& job) {
    return project.find(layer) != nullptr ? edit(project, layer, job)
                                          : *refusalToEdit(project, layer);
}

void EditQueue::submit(Entry entry) {
    if (entry.layer == LayerId::None) entry.layer = document_.active().id;
    previewing_.abandon();
    entries_.push_back(std::move(entry));
    if (entries_.size() == 1) runFirst();
}

void EditQueue::preview(const Edit& edit) {
    if (!entries_.empty()) return;
    previewing_.start(
        {}, [this, edit, project = document_.project(), layer = document_.active().id](Job& job) {
            return [this, edited = made(edit, project, layer, job)] { showPreview(edited); };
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
    base_ = document_.project();
    editing_.start(
        entry.label, [this, edit = entry.edit, layer = entry.layer, project = base_](Job& job) {
            return [this, edited = made(edit, project, layer, job)] { finishFirst(edited); };
        });
}

void EditQueue::finishFirst(const Edited& edited) {
    const Entry entry = std::move(entries_.front());
    entries_.pop_front();
    const Project before = std::exchange(base_, {});
    if (const auto* refusal = std::get_if<Refusal>(&edited)) {
        document_.setPreview({});
        document_.tell({refusal->reason, refusal->clash,
                        entry.offers ? entry.offers(*refusal) : QList<Offer>()},
                       entry.gesture);
    } else {
        const QScopedValueRollback guard(committing_, true);
        document_.commit(std::get<Project>(edited), entry.label, entry.gesture);
        if (entry.then) entry.then(before);
    }
    if (!entries_.empty() && !editing_.isRunning()) runFirst();
}

void EditQueue::followDocument() {
    previewing_.abandon();
    setDoubt({});
    if (!committing_ && !entries_.empty() && document_.project() != base_) runFirst();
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
