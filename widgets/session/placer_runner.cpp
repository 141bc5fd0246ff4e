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
    // What was dismissed is said again only for another map.
    const std::pair said(now, groundSeedOf(placed));
    if (!document_.notice().text.isEmpty() || std::exchange(said_, said) == said || now.isEmpty())
        return;
    Notice notice{now.front()};
    for (const Layer& layer : placed.layers) {
        if (!layer.placer) continue;
        for (const auto& cells :
             {layer.placer->result.roads.unjoined, layer.placer->result.stranded})
            for (const Point cell : cells) notice.clash.push_back({.cell = cell});
    }
    document_.tell(notice);
}

}  // namespace tilewave
