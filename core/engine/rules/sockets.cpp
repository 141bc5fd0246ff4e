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

Poses oriented(Poses poses, int variant, CellShape shape) {
    if (poses == anyPose) return poses;
    Poses laid = 0;
    for (int pose = 0; pose < orientationCountOf(shape); ++pose)
        if ((poses >> pose & 1) != 0) laid |= Poses(1 << compose(pose, variant, shape));
    return laid;
}

Sockets oriented(const Sockets& sockets, int variant, CellShape shape) {
    Sockets laid;
    for (const Direction side : sidesOf(shape, true)) {
        const auto& [name, poses] = sockets[index(side)];
        laid[index(oriented(side, variant, shape))] = {
            name, isVertical(side) ? oriented(poses, variant, shape)
                                   : oriented(poses, isMirrored(variant, shape) ? mirror : 0)};
    }
    return laid;
}

bool fits(const Socket& socket, Direction side, const Socket& facing) {
    // Two sides that meet are seen from opposite ways.
    return socket.name == facing.name &&
           (socket.poses & oriented(facing.poses, isVertical(side) ? 0 : mirror)) != 0;
}

void allowFitting(RuleSetBuilder& builder, const std::vector<Sockets>& states,
                  const SocketPairs& special, CellShape shape) {
    for (const Direction side : sidesOf(shape, true) | std::views::filter(isForward)) {
        const auto facing = statesBySocket(states, opposite(side));
        for (const auto& [socket, own] : statesBySocket(states, side))
            for (const auto& [other, others] : facing)
                if (fits(socket, side, other) || special.contains({socket.name, other.name}) ||
                    special.contains({other.name, socket.name}))
                    builder.allowAll(own, side, others);
    }
}

}  // namespace tilewave
