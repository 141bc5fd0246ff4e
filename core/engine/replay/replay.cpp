#include "core/engine/replay/replay.h"

#include <algorithm>
#include <set>

namespace tilewave {

using Kind = Event::Kind;

Replay::Replay(std::shared_ptr<const Trace> trace)
    : trace_(std::move(trace)), cells_(trace_->problem) {}

void Replay::seek(std::size_t position, Stride stride) {
    position = std::min(position, trace_->events.size());
    while (!isStop(position, stride)) --position;
    while (position_ < position) cells_.flip(trace_->events[position_++]);
    while (position_ > position) cells_.flip(trace_->events[--position_]);
    cells_.measure();
}

bool Replay::forward(Stride stride) {
    if (isAtEnd()) return false;
    std::size_t next = position_ + 1;
    while (!isStop(next, stride)) ++next;
    seek(next);
    return true;
}

bool Replay::back(Stride stride) {
    if (position_ == 0) return false;
    seek(previousStop(stride));
    return true;
}

std::size_t Replay::previousStop(Stride stride) const {
    std::size_t stop = position_ - std::size_t(position_ > 0);
    while (!isStop(stop, stride)) --stop;
    return stop;
}

const Event& Replay::momentBefore(std::size_t position) const {
    while (!trace_->events[position - 1].isMoment()) --position;
    return trace_->events[position - 1];
}

std::size_t Replay::afterPins() const {
    const auto isPinning = [](const Event& event) {
        return event.kind == Kind::Pin || event.kind == Kind::Drop || event.kind == Kind::Restore;
    };
    return std::ranges::find_if_not(trace_->events, isPinning) - trace_->events.begin();
}

std::size_t Replay::choicesMade() const {
    return std::ranges::lower_bound(trace_->choices, position_) - trace_->choices.begin();
}

std::optional<std::size_t> Replay::openChoice() const {
    if (position_ > 0 && moment()->kind == Kind::PickCell) return choicesMade() - 1;
    if (std::ranges::binary_search(trace_->choices, position_)) return choicesMade();
    return std::nullopt;
}

std::vector<Cell> Replay::queue() const {
    const auto emptiesQueue = [](Kind kind) {
        return kind == Kind::Rest || kind == Kind::Undo || kind == Kind::Reopen ||
               kind == Kind::Restart || kind == Kind::End || kind == Kind::Search;
    };
    std::size_t first = position_;
    while (first > 0 && !emptiesQueue(trace_->events[first - 1].kind)) --first;

    std::deque<Cell> queue;
    std::set<Cell> queued;
    for (std::size_t i = first; i < position_; ++i) {
        const Event& event = trace_->events[i];
        const bool joins = event.kind == Kind::Remove || event.kind == Kind::PickTile ||
                           event.kind == Kind::Strike;
        if (joins && queued.insert(event.cell).second) queue.push_back(event.cell);
        if (event.kind == Kind::Tell && queued.erase(event.cell) > 0)
            queue.erase(std::ranges::find(queue, event.cell));
    }
    std::erase_if(queue, [&](Cell cell) { return countStates(cells_.at(cell)) == 0; });
    return {queue.begin(), queue.end()};
}

bool Replay::isStop(std::size_t position, Stride stride) const {
    return position == 0 || position == trace_->events.size() ||
           trace_->events[position - 1].ends >= stride;
}

}  // namespace tilewave
