#include "core/engine/patches/mending.h"

#include "core/engine/patches/bridge.h"
#include "core/engine/patches/erasure.h"
#include "core/engine/patches/knob.h"

namespace tilewave {

bool mendFault(District& district, Point fault, Effort effort) {
    const auto bridges = [&](std::initializer_list<int> radii, Things things) {
        return std::ranges::any_of(radii, [&](int radius) {
            return bridge(
                district, fault,
                {radius, things,
                 effort == Effort::Slight ? K("PAT", 1) : (effort == Effort::Wide ? 4 : 200)});
        });
    };
    switch (effort) {
    case Effort::Slight:
        return bridges({0, 1, 2}, Things::Kept) || eraseFault(district, fault, K("ER", 16)) ||
               bridges({K("RR", 3)}, Things::Removed);
    case Effort::Wide:
        return bridges({1, 2, 3}, Things::Kept) || bridges({2, 4}, Things::Removed) ||
               eraseFault(district, fault, 150) || bridges({6}, Things::Removed) ||
               eraseFault(district, fault, 600) || bridges({3, 9}, Things::Invented);
    case Effort::Utmost: break;
    }
    return eraseFault(district, fault, 3000) || bridges({14, 22}, Things::Removed) ||
           eraseFault(district, fault, SIZE_MAX) || bridges({14, 24, 44}, Things::Invented);
}

bool mendWithoutRim(District& district, Point fault) {
    for (const Things things : {Things::Removed, Things::Invented})
        for (const int radius : {0, 1, 2, 4, 8, 16})
            if (bridge(district, fault, {radius, things, 20, true})) return true;
    return false;
}

}  // namespace tilewave
