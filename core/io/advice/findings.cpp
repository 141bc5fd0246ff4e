#include "core/io/advice/findings.h"

#include "core/io/text.h"
#include "core/io/wording.h"

namespace tilewave {
namespace {

QString namesOf(const Model& model, const std::vector<StateId>& states) {
    constexpr std::size_t mostNamed = 6;
    QStringList names;
    for (const StateId state : std::span(states).first(std::min(states.size(), mostNamed)))
        names << u'"' + nameOf(model, state) + u'"';
    if (states.size() > mostNamed)
        names << Text::tr("%1 more").arg(Text::count(states.size() - mostNamed));
    return names.join(u", ");
}

QString titleOf(Origin origin) {
    return QStringList{Text::tr("border pixels"), Text::tr("a layout"), Text::tr("labels"),
                       Text::tr("an example")}[int(origin)];
}

}  // namespace

std::vector<Finding> findingsOn(const Model& model, const Job& job) {
    const Diagnosis diagnosis = diagnose(model.rules, job);
    std::vector<Finding> findings;
    for (const auto& [state, side] : diagnosis.lonelySides)
        findings.push_back(
            {"no-partner",
             (model.window == 1
                  ? Text::tr("Nothing fits \"%1\" %2. Allow a pair there, or leave it out.")
                  : Text::tr("Nothing fits \"%1\" %2. Show it further from the example's edge, or "
                             "let the example wrap."))
                 .arg(nameOf(model, state), phraseFor(side)),
             {state},
             side});
    if (!diagnosis.edgeOnly.empty())
        findings.push_back({"edge-only",
                            Text::tr("These can never appear away from the map's edge, since they "
                                     "cannot be surrounded: %1.")
                                .arg(namesOf(model, diagnosis.edgeOnly)),
                            diagnosis.edgeOnly});
    for (std::size_t i = 1; i < diagnosis.groups.size(); ++i)
        findings.push_back({"groups",
                            Text::tr("These can never meet the other tiles, so a map has only them "
                                     "or none of them: %1. Add a tile or a pair that joins them.")
                                .arg(namesOf(model, diagnosis.groups[i])),
                            diagnosis.groups[i]});
    return findings;
}

QString describe(const Hole& hole, const Model& model) {
    QStringList sides;
    for (const Direction side :
         {Direction::North, Direction::East, Direction::South, Direction::West})
        if (const StateId state = hole.around[index(side)]; state != StateId::None)
            sides << Text::tr("\"%1\" %2").arg(nameOf(model, state), phraseFor(side));
    return Text::tr("What is missing at %1 is a tile that can have %2.")
        .arg(labelOf(hole.place), sides.join(u", "));
}

QString phraseFor(Direction side) {
    return QStringList{Text::tr("on its right"), Text::tr("on its left"), Text::tr("below it"),
                       Text::tr("above it")}
        .value(qsizetype(index(side)));
}

QString originOf(const Project& project, StateId state, Direction side, StateId other) {
    const Source& source = *project.source;
    const bool isAllowed = project.model->rules.allows(state, side, other);
    if (isAllowed != source.model.rules.allows(state, side, other))
        return isAllowed ? Text::tr("allowed by you") : Text::tr("forbidden by you");
    if (!isAllowed) return {};
    QStringList titles;
    for (const auto& [origin, rules] : source.origins)
        if (rules.allows(state, side, other)) titles << titleOf(origin);
    if (!titles.isEmpty()) return titles.join(u", ");
    if (source.model.terrain) return Text::tr("the ladder");
    if (!source.model.wangIds.empty()) return Text::tr("the Wang set");
    if (source.kind == SourceKind::Sample || source.kind == SourceKind::Tiled)
        return titleOf(Origin::Examples);
    return source.labels.empty() ? Text::tr("listed in the file") : titleOf(Origin::Labels);
}

std::vector<SideLabels> labelsOf(const Project& project) {
    if (!project.source->labels.empty()) return project.source->labels;
    std::vector<SideLabels> labels;
    for (const std::array<int, 6>& numbers : numberSides(project.model->rules))
        std::transform(
            numbers.begin(), numbers.begin() + 4, labels.emplace_back().begin(),
            [](int number) { return number == 0 ? QString() : QString::number(number); });
    return labels;
}

}  // namespace tilewave
