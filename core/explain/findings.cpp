#include "core/explain/findings.h"

#include "core/engine/rules/orientation.h"
#include "core/sources/kit/face_likeness.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

QString namesOf(const Model& model, std::vector<StateId> states) {
    // A 3D module is named once, not once for each variant.
    const auto moduleOf = [&](StateId state) {
        return model.tiles[index(model.tileOf(state))].name;
    };
    if (model.is3d() && model.window == 1)
        states.erase(std::ranges::unique(states, {}, moduleOf).begin(), states.end());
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
                       Text::tr("an example"), Text::tr("sockets")}[int(origin)];
}

void addGroups(std::vector<Finding>& findings, const Model& model, const Diagnosis& diagnosis) {
    for (std::size_t i = 1; i < diagnosis.groups.size(); ++i)
        findings.push_back({"groups",
                            Text::tr("These can never meet the other tiles, so a map has only them "
                                     "or none of them: %1. Add a tile or a pair that joins them.")
                                .arg(namesOf(model, diagnosis.groups[i])),
                            diagnosis.groups[i]});
}

/// The horizontal rules among the states.
RuleSet flatRulesOf(const RuleSet& rules, const std::vector<StateId>& states) {
    RuleSetBuilder flat(std::vector<double>(rules.stateCount()), rules.shape());
    for (const StateId state : states) {
        flat.setWeight(state, 1);
        for (const Direction side : sidesOf(rules.shape()))
            flat.allowAll({state}, side, listOf(rules.side(side).allowed(state)));
    }
    return flat.build();
}

/// The horizontal rules among the states that nothing fits under, which are only on the ground.
RuleSet groundRulesOf(const RuleSet& rules, const Diagnosis& diagnosis) {
    std::vector<StateId> grounded;
    for (const auto& [state, lonely] : diagnosis.lonelySides)
        if (lonely == Direction::Down) grounded.push_back(state);
    return flatRulesOf(rules, grounded);
}

/// Whether what lies beyond that side of the map suits the state.
bool suitsRim(const Model& model, StateId state, Direction side) {
    return std::ranges::any_of(model.rim, [&](const RimPart& part) {
        return part.towards == stepTowards(side) &&
               (part.beyond != StateId::None || model.window > 1) && contains(part.states, state);
    });
}

/// The findings for 3D rules. Many modules are meant to stand only on the ground, and variants
/// share their faults. So a face with no partner is named once for each module, and isolated groups
/// are also looked for among the ground modules.
std::vector<Finding> findingsOnFaces(const Model& model, const Diagnosis& diagnosis,
                                     const Job& job) {
    std::vector<Finding> findings;
    const CellShape shape = model.rules.shape();
    std::set<std::pair<std::string, Direction>> named;
    std::vector<StateId> grounded;
    const bool hasGround = std::ranges::any_of(model.rim, [](const RimPart& part) {
        return part.towards.z < 0 && part.beyond != StateId::None;
    });
    for (const auto& [state, side] : diagnosis.lonelySides) {
        const Tile& tile = model.tiles[index(model.tileOf(state))];
        if (suitsRim(model, state, side)) continue;
        const std::string name = model.window == 1 ? tile.name : std::to_string(index(state));
        if (!named.emplace(name, oriented(side, inverseOf(tile.variant, shape), shape)).second)
            continue;
        if (side == Direction::Down && !hasGround)
            grounded.push_back(state);
        else
            findings.push_back({"no-partner",
                                Text::tr("Nothing fits the %1 face of \"%2\". Correct its socket, "
                                         "allow a pair there, or leave it out.")
                                    .arg(titleOf(side, shape), nameOf(model, state)),
                                {state},
                                side});
    }
    addGroups(findings, model, diagnosis);
    addGroups(findings, model, diagnose(groundRulesOf(model.rules, diagnosis), job));
    // A one-floor kit has every module but the empty one on the ground, which is not a problem.
    const auto modules = std::size_t(std::ranges::count(model.tiles, 0, &Tile::variant));
    const bool areTheGround = std::ranges::any_of(model.rim, [&](const RimPart& part) {
        return part.towards.z < 0 && listOf(part.states) == grounded;
    });
    if (!grounded.empty() && grounded.size() + 1 < modules && !areTheGround)
        findings.push_back({"no-partner",
                            Text::tr("Nothing fits the bottom faces of these, so they stand only "
                                     "on the lowest floor: %1.")
                                .arg(namesOf(model, grounded)),
                            grounded, Direction::Down});
    return findings;
}

}  // namespace

std::vector<Finding> findingsOn(const Model& model, const Job& job) {
    const Diagnosis diagnosis = diagnose(model.rules, job);
    if (model.is3d()) return findingsOnFaces(model, diagnosis, job);
    std::vector<Finding> findings;
    for (const auto& [state, side] : diagnosis.lonelySides)
        findings.push_back(
            {"no-partner",
             (model.window == 1
                  ? Text::tr("Nothing fits \"%1\" %2. Allow a pair there, or leave it out.")
                  : Text::tr("Nothing fits \"%1\" %2. Show it further from the example's edge, or "
                             "let the example wrap."))
                 .arg(nameOf(model, state), phraseFor(side, model)),
             {state},
             side});
    if (!diagnosis.edgeOnly.empty())
        findings.push_back({"edge-only",
                            Text::tr("These can never appear away from the map's edge, since they "
                                     "cannot be surrounded: %1.")
                                .arg(namesOf(model, diagnosis.edgeOnly)),
                            diagnosis.edgeOnly});
    addGroups(findings, model, diagnosis);
    return findings;
}

std::vector<Finding> findingsOn(const Generator& generator, const Job& job) {
    const Model& model = *generator.model;
    if (!model.is3d() || model.window > 1) return findingsOn(model, job);
    const Art3d& art = *generator.source->shapes;
    std::vector<StateId> filled = listOf(model.rules.weightedStates());
    std::erase_if(filled, [&](StateId state) { return art.isEmpty(model.tileOf(state)); });
    const RuleSet rules =
        generator.settings.size.depth == 1 ? flatRulesOf(model.rules, filled) : model.rules;
    std::vector<Finding> findings = findingsOnFaces(model, diagnose(rules, job), job);
    FaceLikeness likeness(art, job);
    for (Finding& finding : findings) {
        if (!finding.side || finding.states.size() > 1) continue;
        const std::vector<TileId> partners =
            likeness.likeliestPartners(model.tileOf(finding.states.front()), *finding.side);
        if (partners.empty()) continue;
        finding.partner = stateAt(index(partners.front()));
        finding.text +=
            u' ' +
            Text::tr("\"%1\" comes nearest to fitting there.").arg(nameOf(model, finding.partner));
    }
    return findings;
}

QString describe(const MissingTile& missing, const Model& model) {
    QStringList sides;
    for (const Direction side : listedSides)
        if (const StateId state = missing.around[index(side)]; state != StateId::None)
            sides << Text::tr("\"%1\" %2").arg(nameOf(model, state), phraseFor(side, model));
    return Text::tr("What is missing at %1 is a tile that can have %2.")
        .arg(labelOf(missing.place), sides.join(u", "));
}

QString originOf(const Generator& generator, StateId state, Direction side, StateId other) {
    const Source& source = *generator.source;
    const bool isAllowed = generator.model->rules.allows(state, side, other);
    if (isAllowed != source.model.rules.allows(state, side, other))
        return isAllowed ? Text::tr("allowed by you") : Text::tr("forbidden by you");
    if (!isAllowed) return {};
    QStringList titles;
    for (const auto& [origin, rules] : source.origins)
        if (rules.allows(state, side, other)) titles << titleOf(origin);
    if (!titles.isEmpty()) return titles.join(u", ");
    if (source.model.terrain) return Text::tr("the ladder");
    if (source.kind == SourceKind::Tiled && !source.model.wangIds.empty())
        return Text::tr("the Wang set");
    if (learnsPatterns(source.kind)) return titleOf(Origin::Examples);
    return source.labels.empty() ? Text::tr("listed in the file") : titleOf(Origin::Labels);
}

std::vector<SideLabels> labelsOf(const Generator& generator) {
    if (!generator.source->labels.empty()) return generator.source->labels;
    std::vector<SideLabels> labels;
    for (const std::array<int, directionCount>& numbers : numberSides(generator.model->rules))
        std::transform(
            numbers.begin(), numbers.end(), labels.emplace_back().begin(),
            [](int number) { return number == 0 ? QString() : QString::number(number); });
    return labels;
}

}  // namespace tilewave
