#include "core/document/history.h"

#include <algorithm>
#include <atomic>

namespace tilewave {
namespace {

std::uint64_t unusedNumber() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

}  // namespace

History::History(Project first, std::size_t budget)
    : current_{std::move(first), unusedNumber()}, budget_(budget) {}

History::Gesture History::newGesture() {
    return Gesture(unusedNumber());
}

void History::commit(Project next, const QString& label, Gesture gesture) {
    for (; !future_.empty(); future_.pop_back()) bytes_ -= future_.back().bytes;
    if (std::exchange(gesture_, gesture) != gesture || gesture == Gesture::None)
        past_.push_back({current_, label});
    current_ = {std::move(next), unusedNumber()};
    weigh(past_.back());
    // The newest step stays, however large it is.
    for (; bytes_ > budget_ && past_.size() > 1; past_.pop_front()) bytes_ -= past_.front().bytes;
}

void History::amendAll(const std::function<void(Project&)>& change) {
    change(current_.project);
    for (std::deque<Step>* steps : {&past_, &future_})
        for (Step& step : *steps) change(step.version.project);
}

std::optional<QString> History::undoLabel() const {
    return past_.empty() ? std::nullopt : std::optional(past_.back().label);
}

std::optional<QString> History::redoLabel() const {
    return future_.empty() ? std::nullopt : std::optional(future_.back().label);
}

QStringList History::labels() const {
    QStringList labels;
    for (const Step& step : past_) labels << step.label;
    std::transform(future_.rbegin(), future_.rend(), std::back_inserter(labels),
                   [](const Step& step) { return step.label; });

    return labels;
}

void History::move(std::deque<Step>& from, std::deque<Step>& to) {
    if (from.empty()) return;
    to.push_back(std::move(from.back()));
    from.pop_back();
    std::swap(to.back().version, current_);
    weigh(to.back());
    gesture_ = Gesture::None;
}

void History::weigh(Step& step) {
    bytes_ -= step.bytes;
    step.bytes = step.version.project.bytesNotIn(current());
    bytes_ += step.bytes;
}

}  // namespace tilewave
