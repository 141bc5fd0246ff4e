// What may stand on one side of each state. States that allow the same neighbours share a class,
// so thousands of patterns need only as many rows as they have distinct overlaps.
#pragma once

#include "core/engine/rules/state_set.h"

namespace tilewave {

class Side {
public:
    using ClassId = std::uint16_t;

    /// The part of a set that lies in one word. A list of them skips the words that are 0.
    struct Piece {
        Word bits;
        std::size_t word;
    };

    Side() = default;

    /// `table` holds one set for each of the states, one after another.
    Side(StateView table, std::size_t stateCount);

    std::size_t classCount() const { return members_.size(); }
    ClassId classOf(StateId state) const { return classOf_[index(state)]; }

    StateView allowed(StateId state) const {
        return StateView(rows_).subspan(classOf(state) * words_, words_);
    }

    std::span<const Piece> allowedPieces(ClassId id) const { return allowed_[id]; }
    std::span<const Piece> memberPieces(ClassId id) const { return members_[id]; }

    /// No neighbour is allowed by two classes, so it is lost exactly when its class is.
    /// That holds for overlapping patterns and for plain edge labels.
    bool disjoint() const { return disjoint_; }

private:
    void addClass(StateView row);

    std::size_t words_ = 0;
    std::vector<ClassId> classOf_;
    std::vector<Word> rows_;
    std::vector<std::vector<Piece>> allowed_;
    std::vector<std::vector<Piece>> members_;
    bool disjoint_ = true;
};

}  // namespace tilewave
