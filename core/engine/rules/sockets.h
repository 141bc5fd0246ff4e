// Rules from a socket on each face of a module. Two faces fit when their sockets have one name,
// and lie the same way where they meet.
#pragma once

#include <array>
#include <set>
#include <string>

#include "core/engine/rules/model.h"

namespace tilewave {

/// One bit for each variant of orientation.h.
using Poses = std::uint16_t;
inline constexpr Poses anyPose = 0xFFFF;

/// Each of the poses, with the variant applied after it.
Poses oriented(Poses poses, int variant, CellShape shape = CellShape::Square);

struct Socket {
    std::string name;
    /// The ways to lay the socket's shape that give this face. A side is seen from outside, so only
    /// a mirror changes it, which counts as a square's. A top or a bottom is seen from above, and
    /// turns with its module.
    Poses poses = anyPose;

    auto operator<=>(const Socket&) const = default;
};

/// A module's sockets, by Direction.
using Sockets = std::array<Socket, directionCount>;

/// The sockets of a module that is laid as `variant`.
Sockets oriented(const Sockets& sockets, int variant, CellShape shape = CellShape::Square);

/// Whether `facing` may meet `socket`, which is on that side of its module.
bool fits(const Socket& socket, Direction side, const Socket& facing);

/// Names of different sockets that fit all the same, either way round.
using SocketPairs = std::set<std::pair<std::string, std::string>>;

/// Allows each pair of states whose sockets fit. There is one entry for each state.
void allowFitting(RuleSetBuilder& builder, const std::vector<Sockets>& states,
                  const SocketPairs& special, CellShape shape = CellShape::Square);

}  // namespace tilewave
