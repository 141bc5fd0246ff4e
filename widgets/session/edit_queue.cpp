#include "widgets/session/edit_queue.h"

#include <QScopedValueRollback>

#include "core/document/placing.h"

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

EditQueue::Edit EditQueue::onPlacer(std::function<void(Project&, LayerId, LayerPlacer&)> edit) {
    return [edit = std::move(edit)](Project project, LayerId layer, Job& job) {
        return editPlacer(
            std::move(project), layer,
            [&](Project& own, LayerPlacer& placer) { edit(own, layer, placer); }, job);
    };
}

Edited EditQueue::made(const Edit& edit, const Project& project, LayerId layer, Job& job) {
    return project.find(layer) != nullptr ? edit(project, layer, job)
                                          : *refusalToEdit(project, layer);
}

void EditQueue::submit(Entry entry) {
    if (entry.layer == LayerId::None) entry.layer = document_.active().id;
    previewing_.abandon();
    if (entry.supersedes && entries_.size() > 1 && entries_.back().gesture == entry.gesture)
        entries_.pop_back();
    entries_.push_back(std::move(entry));
    if (entries_.size() == 1) runFirst();
}

std::optional<Document::Gesture> EditQueue::pendingGesture() const {
    return entries_.empty() ? std::nullopt : std::optional(entries_.back().gesture);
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
    const auto* refusal = std::get_if<Refusal>(&edited);
    if (const Project* result = outcomeOf(edited)) {
        const QScopedValueRollback guard(committing_, true);
        document_.commit(*result, entry.label, entry.gesture);
        if (entry.then) entry.then(before);
        if (refusal != nullptr) document_.tell({refusal->reason}, entry.gesture);
    } else {
        refuse(entry, *refusal);
    }
    if (!entries_.empty() && !editing_.isRunning()) runFirst();
}

void EditQueue::refuse(const Entry& entry, const Refusal& refusal) {
    Notice notice{refusal.reason, refusal.clash,
                  entry.offers ? entry.offers(refusal) : QList<Offer>()};
    // The offer outlasts later edits of the same stroke, which it must not take back.
    const auto takePlain = [this, plain = refusal.plain, label = entry.label,
                            base = document_.project()] {
        document_.project() == base ? document_.commit(*plain, label)
                                    : document_.tell({tr("Turn Mend off, and do it again.")});
    };
    if (refusal.plain) notice.offers << Offer{tr("Do It Anyway"), takePlain};
    document_.setPreview({});
    document_.tell(notice, entry.gesture);
}

void EditQueue::followDocument() {
    previewing_.abandon();
    setDoubt({});
    if (!committing_ && !entries_.empty() && document_.project() != base_) runFirst();
}

void EditQueue::showPreview(const Edited& edited) {
    const auto* refusal = std::get_if<Refusal>(&edited);
    setDoubt(refusal != nullptr ? *refusal : Refusal());
    const Project* result = outcomeOf(edited);
    document_.setPreview(result != nullptr ? std::optional(*result) : std::nullopt);
}

void EditQueue::setDoubt(Refusal doubt) {
    if (doubt.reason == doubt_.reason) return;
    doubt_ = std::move(doubt);
    emit doubtChanged();
}

}  // namespace tilewave
