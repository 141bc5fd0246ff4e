#include "core/engine/solver/wave.h"

namespace tilewave {

Wave::Wave(Extent extent, StateView states)
    : words_(states.size()),
      queued_(extent.cellCount()),
      settled_(extent, StateId::None),
      openCount_(extent.cellCount()) {
    cells_.assign(openCount_ * words_, states.front());
    if (words_ == 1) return;
    for (std::size_t cell = 0; cell < openCount_; ++cell)
        std::ranges::copy(states, &cells_[cell * words_]);
}

void Wave::remove(Cell cell, StateId state) {
    enqueue<std::dynamic_extent>(cell);
    erase({&cells_[cell * words_], words_}, state);
}

void Wave::assign(Cell cell, StateView states) {
    std::ranges::copy(states, &cells_[cell * words_]);
    setSettled(cell, StateId::None);
}

void Wave::abandon(Cell cell) {
    enqueue<std::dynamic_extent>(cell);
    std::fill_n(&cells_[cell * words_], words_, 0);
    setSettled(cell, StateId::Error);
    hasAbandoned_ = true;
}

Cell Wave::undo() {
    const Cell cell = trailCell(--end_);
    std::copy_n(&trail_[end_ * (words_ + 1) + 1], words_, &cells_[cell * words_]);
    queued_[cell] = Queued::No;
    head_ = std::min(head_, end_);
    return cell;
}

void Wave::makeRoom() {
    const std::size_t stride = words_ + 1;
    if (!recording_ && head_ > end_ / 2) {
        std::copy(trail_.data() + head_ * stride, trail_.data() + end_ * stride, trail_.data());
        end_ -= head_;
        head_ = 0;
        return;
    }
    capacity_ = std::max<std::uint32_t>(256, capacity_ * 2);
    trail_.resize(capacity_ * stride);
}

}  // namespace tilewave
