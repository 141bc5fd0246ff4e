#include "widgets/session/world_follower.h"

#include "core/document/window_moving.h"
#include "widgets/session/document.h"
#include "widgets/session/edit_queue.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

WorldFollower::WorldFollower(ToolState& toolState, QObject* parent)
    : QObject(parent), toolState_(toolState) {
    connect(&toolState.document(), &Document::changed, &moving_, &BackgroundTask::abandon);
    connect(&moving_, &BackgroundTask::failed, this,
            [this](const QString& reason) { toolState_.document().tell({reason}); });
}

bool WorldFollower::isFree() const {
    return !toolState_.edits().pendingGesture() && !toolState_.lifted().drawing &&
           std::ranges::none_of(toolState_.document().project().layers, &Layer::lacksMap);
}

void WorldFollower::centreOn(Point cell) {
    const Project& project = toolState_.document().project();
    const std::optional<Point> world = project.world();
    if (!world || !isFollowing_ || moving_.isRunning() || !isFree()) return;
    Point shift;
    bool isFar = false;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const int wanted = std::clamp((*world)[axis] + cell[axis] - project.size[axis] / 2,
                                      -farthestPlace, farthestPlace);
        // An even number, so that staggered lines stay where they are.
        shift[axis] = ((*world)[axis] - wanted) / 2 * 2;
        isFar = isFar || std::abs(shift[axis]) > project.size[axis] / 8;
    }
    if (!isFar) return;
    moving_.start(tr("Moving the window"), [=, this](Job& job) {
        return [=, this, next = movedWindow(project, {*world - shift, project.size}, job)] {
            if (!isFree()) return;
            const Region selection = toolState_.selection().reframed(next.size, shift);
            toolState_.document().amend(next);
            toolState_.setSelection(selection.isBlank() ? Region() : selection);
            emit moved(shift);
        };
    });
}

}  // namespace tilewave
