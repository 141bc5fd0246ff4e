// All that a run did, in order. It only grows: what the solver takes back is an event too. Each
// event flips at most one state of one cell, so it can be played in either direction.
#pragma once

#include <deque>

#include "core/engine/solver/problem.h"

namespace tilewave {

/// How far one step goes.
enum class Stride : std::uint8_t { None, Removal, Wave, Choice };

struct Event {
    enum class Kind : std::uint8_t {
        Pin,       // the cell is held to its limit
        PickCell,  // picker() says who picked the cell
        PickTile,  // picker() says who picked the state
        Remove,    // nothing in the neighbour on side() allows the state
        DeadEnd,   // a Remove of the cell's last state
        Rest,      // propagation has ended
        Undo,      // the choice of the state is taken back
        Strike,    // the state is ruled out, since choosing it failed
        Reopen,    // the square round the cell, whose radius is `detail`
        Restart,
        Abandon,  // the cell gets the Error tile
        Search,   // a complete search has filled the map
        End,

        // The rest are not moments of their own.
        Drop,     // the state goes, as part of the event before
        Restore,  // the state comes back, as part of the event before
        Tell,     // the cell leaves the queue, and narrows its neighbours
    };

    enum class Picker : std::uint8_t { Order, Repair, Class };

    Kind kind = Kind::Rest;
    Stride ends = Stride::None;  // the longest step that stops after this event
    StateId state = StateId::None;
    Cell cell = 0;
    std::uint32_t detail = 0;

    Direction side() const { return Direction(detail); }
    Picker picker() const { return Picker(detail); }

    bool isMoment() const { return kind < Kind::Drop; }
    bool isRemedy() const { return kind >= Kind::Undo && kind <= Kind::Search; }

    bool isAboutCell() const {
        return kind != Kind::Rest && kind != Kind::Restart && kind != Kind::Search &&
               kind != Kind::End;
    }

    /// Whether a neighbour took the state.
    bool isRefusal() const {
        return state != StateId::None && (kind == Kind::Remove || kind == Kind::DeadEnd);
    }

    bool takesState() const { return isRefusal() || kind == Kind::Strike || kind == Kind::Drop; }
    bool flipsState() const { return takesState() || kind == Kind::Restore; }
    bool operator==(const Event&) const = default;
};

struct Trace {
    /// The most bytes of events that are kept.
    static constexpr std::size_t cap = std::size_t(256) << 20U;

    /// A position is a count of events played.
    struct Sample {
        std::size_t position;
        double entropy;  // of all cells together, in bits
    };

    Problem problem;
    std::deque<Event> events{};
    std::vector<std::size_t> choices{};   // the position before each PickCell
    std::vector<std::size_t> deadEnds{};  // the position after each DeadEnd
    std::vector<Sample> entropies{};      // at the start, and wherever a Choice stride stops
    std::optional<Outcome> outcome{};     // nothing if the trace was cut at its cap
};

}  // namespace tilewave
