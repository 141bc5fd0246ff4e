#include "widgets/session/placer_runner.h"

#include "core/document/placing.h"

namespace tilewave {

PlacerRunner::PlacerRunner(EditQueue& edits, QObject* parent)
    : QObject(parent), edits_(edits), document_(edits.document()) {
    connect(&document_, &Document::changed, this, &PlacerRunner::follow);
    connect(&edits.task(), &BackgroundTask::stopped, this, &PlacerRunner::follow);
}

void PlacerRunner::follow() {
    const Project& project = document_.project();
    if (project == seen_) return;
    placing_.abandon();
    seen_ = {};
    // A change to the project would make the queue start its edit again.
    if (!project.hasPlacers() || edits_.pendingGesture()) return;
    seen_ = project;
    placing_.start(tr("Placing things"), [this, project](Job& job) {
        return [this, placed = withPlacersRun(project, job)] { finish(placed); };
    });
}

void PlacerRunner::finish(const Project& placed) {
    if (std::exchange(seen_, placed) != placed) document_.amend(placed);
    const QStringList now = shortfallsOf(placed, true);
    if (std::exchange(shortfalls_, now) == now || now.isEmpty() ||
        !document_.notice().text.isEmpty())
        return;
    Notice notice{now.front()};
    for (const Layer& layer : placed.layers)
        for (const Point cell :
             layer.placer ? layer.placer->result.roads.unjoined : std::vector<Point>())
            notice.clash.push_back({.cell = cell});
    document_.tell(notice);
}

}  // namespace tilewave
