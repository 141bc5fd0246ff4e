#include "core/engine/rules/sockets.h"

#include <map>

#include "core/engine/rules/orientation.h"

namespace tilewave {
namespace {

constexpr int mirror = 4;

std::map<Socket, std::vector<StateId>> statesBySocket(const std::vector<Sockets>& states,
                                                      Direction side) {
    std::map<Socket, std::vector<StateId>> having;
    for (std::size_t i = 0; i < states.size(); ++i)
        having[states[i][index(side)]].push_back(stateAt(i));
    return having;
}

}  // namespace

Poses oriented(Poses poses, int variant) {
    Poses laid = 0;
    for (int pose = 0; pose < orientationCount; ++pose)
        if ((poses >> pose & 1) != 0) laid |= Poses(1 << compose(pose, variant));
    return laid;
}

Sockets oriented(const Sockets& sockets, int variant) {
    Sockets laid;
    for (const Direction side : allDirections) {
        const Socket& socket = sockets[index(side)];
        const int change = axisOf(side) == 2 ? variant : variant & mirror;
        laid[index(oriented(side, variant))] = {socket.name, oriented(socket.poses, change)};
    }
    return laid;
}

bool fits(const Socket& socket, Direction side, const Socket& facing) {
    // Two sides that meet are seen from opposite ways.
    return socket.name == facing.name &&
           (socket.poses & oriented(facing.poses, axisOf(side) == 2 ? 0 : mirror)) != 0;
}

void allowFitting(RuleSetBuilder& builder, const std::vector<Sockets>& states,
                  const SocketPairs& special) {
    for (const Direction side : {Direction::East, Direction::South, Direction::Up}) {
        const auto facing = statesBySocket(states, opposite(side));
        for (const auto& [socket, own] : statesBySocket(states, side))
            for (const auto& [other, others] : facing)
                if (fits(socket, side, other) || special.contains({socket.name, other.name}) ||
                    special.contains({other.name, socket.name}))
                    builder.allowAll(own, side, others);
    }
}

}  // namespace tilewave
