#include "tests/support/random_edits.h"

#include <QDebug>

#include "core/document/edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/sources/loading/load_source.h"

namespace tilewave::test {
namespace {

Edited withMap(Project project, Job& job) {
    if (project.hasMap()) return project;
    const MapResult result = generate(*project.model, project.settings, job);
    if (!result.finished()) return Refusal();
    project.map = TileCells(result.map);
    return project;
}

Edited withOtherRequest(Project project, Pin pin, Random& random, Job& job) {
    Settings settings = project.settings;
    RuleEdits edits = project.ruleEdits;
    const StateId state = stateAt(random.below(project.model->rules.stateCount()));
    switch (random.below(6)) {
    case 0: settings.seed = random.next(); break;
    case 1: settings.wrap.x = !settings.wrap.x; break;
    case 2: settings.border[random.below(4)] = pin; break;
    case 3: settings.coherence = 1 + double(random.below(90)) / 10; break;
    case 4: edits.setWeight(project.source->model, state, double(random.below(1000)) / 7); break;
    default: edits.setPair(project.source->model, state, Direction::North, state, false); break;
    }
    project.setSettings(settings);
    project.setRuleEdits(edits);
    return withMap(project, job);
}

Edited anyEdit(Project project, Random& random, Job& job) {
    const Extent size = project.settings.size;
    const Point from = size.pointOf(Cell(random.below(size.cellCount())));
    const Point to = size.pointOf(Cell(random.below(size.cellCount())));
    const Region box = rectangleOf(size, from, from + Point{2, 1});
    const Pin pin{tileAt(random.below(project.model->tiles.size())), to.x % 2 == 0};
    switch (random.below(11)) {
    case 0: return paintTiles(project, strokeOf(size, from, from, 1), pin, job);
    case 1: return paintTiles(project, rectangleOf(size, from, to), {}, job);
    case 2: return lockCells(project, box);
    case 3: return clearCells(project, box);
    case 4: return rerollCells(project, rectangleOf(size, from, to), random.next(), job);
    case 5: return pasteCells(project, copyCells(project, box), to, job);
    case 6: return growMap(project, {from.x % 2, 0, 0, to.x % 2}, OldCells::Stay, job);
    case 7:
        project.land =
            marked(project.land, strokeOf(project.land.extent(), from, to, 3), to.y % 3 != 0);
        break;
    case 8: project.smooth = !project.smooth; break;
    case 9: return project.model->terrain ? withMap(outlinedByLand(project), job) : project;
    default: return withOtherRequest(project, pin, random, job);
    }
    return project;
}

}  // namespace

Project solvedProject(const SourceRequest& request) {
    Job job;
    Project project(loadSource(request, job));
    project.settings.resize({16, 12});
    return std::get<Project>(withMap(project, job));
}

Project randomlyEdited(const Project& project, Random& random) {
    Job job;
    const Edited edited = anyEdit(project, random, job);
    return std::holds_alternative<Project>(edited) ? std::get<Project>(edited) : project;
}

QString contentOf(const Project& project) {
    QString text;
    QDebug out(&text);
    out << qSetRealNumberPrecision(17);
    const auto pin = [&](Pin given) { out << index(given.tile) << given.anyVariant; };
    const Settings& settings = project.settings;
    out << project.source->request.location << project.source->request.subset
        << project.source->isOutdated << settings.size.width << settings.size.height
        << settings.wrap.x << settings.wrap.y << settings.seed << int(settings.order)
        << settings.coherence << settings.budget.value_or(0) << project.smooth << int(project.mode)
        << project.brokenRules << project.landTiles->tiles.size();
    std::ranges::for_each(settings.border, pin);
    forEachPoint(settings.size, [&](Point point) {
        pin(settings.pins.at(point));
        out << index(project.map.at(point)) << int(settings.shoreAt(point));
    });
    forEachPoint(project.land.extent(), [&](Point point) { out << project.land.at(point); });
    const RuleSet& rules = project.model->rules;
    for (std::size_t i = 0; i < rules.stateCount(); ++i) {
        out << rules.givenWeight(stateAt(i)) << project.source->model.rules.givenWeight(stateAt(i));
        for (const Direction side : rules.directions())
            for (const Word word : rules.side(side).allowed(stateAt(i))) out << word;
    }
    return text;
}

}  // namespace tilewave::test
