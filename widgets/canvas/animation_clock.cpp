#include "widgets/canvas/animation_clock.h"

namespace tilewave {

AnimationClock::AnimationClock(QObject* parent) : QObject(parent) {
    time_.start();
    timer_.setInterval(40);
    timer_.callOnTimeout(this, &AnimationClock::advance);
}

void AnimationClock::setTilesets(const TilesetList& tilesets) {
    if (std::exchange(tilesets_, tilesets) == tilesets) return;
    animations_ = Animations(tilesets);
    frames_ = animations_.framesAt(0);
    isPlaying_ && !animations_.isEmpty() ? timer_.start() : timer_.stop();
}

void AnimationClock::setPlaying(bool isPlaying) {
    isPlaying_ = isPlaying;
    isPlaying && !animations_.isEmpty() ? timer_.start() : timer_.stop();
    advance();
}

void AnimationClock::advance() {
    const QHash<Gid, Gid> now = animations_.framesAt(isPlaying_ ? time_.elapsed() : 0);
    if (std::exchange(frames_, now) != now) emit ticked();
}

}  // namespace tilewave
