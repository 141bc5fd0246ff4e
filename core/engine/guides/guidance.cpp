#include "core/engine/guides/guidance.h"

#include <cmath>

#include "core/engine/guides/heights.h"
#include "core/engine/guides/landscape.h"
#include "core/engine/guides/mix_table.h"
#include "core/engine/guides/sketch.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/map/solution.h"

namespace tilewave {
namespace {

/// The settings of the trial map. A map that is small enough is its own trial.
Settings trialOf(const Settings& settings, int side) {
    Settings trial{.size = settings.size,
                   .wrap = settings.wrap,
                   .topology = settings.topology,
                   .seed = settings.seed,
                   .order = settings.order,
                   .coherence = settings.coherence,
                   .featureSize = featureSizeOf(settings),
                   .shape = settings.shape};
    if (settings.size.cellCount() > std::size_t(side) * side) {
        trial.size = {std::min(side, trial.size.width), std::min(side, trial.size.height),
                      std::min(side / 8, trial.size.depth)};
        trial.wrap = {};
    }
    trial.budget = 1000 + 5 * trial.size.cellCount();
    return trial;
}

/// The shares that a trial map reaches, or nothing if the trial gives no map.
std::optional<Shares> sharesUnder(const Model& model, const MixTable& mix, const Settings& trial,
                                  Guidance guidance, const Job& job) {
    const ProblemBuilder whole(model, trial, {{}, trial.size});
    Job quiet(job.threads(), &job);
    const Solution solution = solve(whole.problemUnder(std::move(guidance)), trial.order, quiet);
    if (solution.outcome != Outcome::Solved) return std::nullopt;
    return mix.reachedIn(tilesOf(model, whole.footprint(), solution.states));
}

/// Tries the `parameters` and corrects them with `adjust(parameters, reached)`, several times over.
/// Returns those whose trial came nearest to the wanted shares.
template <typename Parameters, typename Try, typename Adjust>
Parameters tuned(Parameters parameters, const Shares& wanted, int rounds, const Try& trial,
                 const Adjust& adjust) {
    constexpr double nearEnough = 0.008;
    Parameters best = parameters;
    double least = 2;
    for (int round = 0; round < rounds && least > nearEnough; ++round) {
        const std::optional<Shares> reached = trial(parameters);
        if (!reached) break;
        if (const double distance = distanceBetween(*reached, wanted); distance < least) {
            least = distance;
            best = parameters;
        }
        adjust(parameters, *reached);
    }
    return best;
}

Guidance landscapeFor(const Model& model, const Settings& settings, const Job& job) {
    constexpr int trialSide = 160;
    const MixTable mix(model, settings);
    const Shares& wanted = mix.wanted;
    const Settings trial = trialOf(settings, trialSide);
    // Broad slopes follow their cuts closely, and a coast that is given leaves no freedom.
    const bool needsTrial =
        trial.featureSize < trialSide / 4 && !settings.outline.hasCells() && !settings.world;
    const Shares cuts = tuned(
        wanted, wanted, needsTrial ? 6 : 0,
        [&](const Shares& shares) {
            return sharesUnder(model, mix, trial,
                               {model.rules, landscapeGuide(model, trial, shares, job)}, job);
        },
        [&](Shares& shares, const Shares& reached) {
            for (std::size_t i = 0; i < shares.size(); ++i)
                shares[i] = std::max(0.0, shares[i] + 0.8 * (wanted[i] - reached[i]));
        });
    Guide guide = landscapeGuide(model, settings, cuts, job);
    // A terrain that nobody wants comes only where the ladder forces it.
    for (std::size_t terrain = 0; terrain < wanted.size(); ++terrain)
        for (std::vector<Weight>& weights : guide.weights)
            if (wanted[terrain] == 0 && &weights != &guide.weights[terrain]) weights[terrain] = 1;
    sketchOnLandscape(model, settings, guide, job);
    return {model.rules, std::move(guide)};
}

/// No factor is 0: the rules may need the tile all the same.
constexpr double slight = 1e-4;

/// What would turn the weights into the mix.
Shares factorsFor(const MixTable& mix) {
    const Shares& wanted = mix.wanted;
    const Shares usual = mix.usual();
    Shares factors(wanted.size());
    for (std::size_t i = 0; i < factors.size(); ++i)
        factors[i] = (wanted[i] + slight * slight) / (usual[i] + slight * slight);
    return factors;
}

/// Patches take the weights as the shares to aim for, so they need no trial.
RuleSet withWantedWeights(const Model& model, const Settings& settings) {
    if (settings.mix.empty()) return model.rules;
    const MixTable mix(model, settings);
    return mix.rulesWith(factorsFor(mix));
}

/// Tunes the weights until a trial map under `guidanceOf(rules, trial)` has the mix.
template <typename GuidanceOf>
RuleSet steeredRules(const Model& model, const Settings& settings, const Job& job,
                     const GuidanceOf& guidanceOf) {
    if (settings.mix.empty()) return model.rules;
    const MixTable mix(model, settings);
    const Shares& wanted = mix.wanted;
    const Settings trial = trialOf(settings, 96);
    double pace = 4;
    return mix.rulesWith(tuned(
        factorsFor(mix), wanted, 24,
        [&](const Shares& tried) {
            return sharesUnder(model, mix, trial, guidanceOf(mix.rulesWith(tried), trial), job);
        },
        [&](Shares& tried, const Shares& reached) {
            for (std::size_t i = 0; i < tried.size(); ++i)
                tried[i] *= std::clamp(std::sqrt((wanted[i] + slight) / (reached[i] + slight)),
                                       1 / pace, pace);
            pace = 1 + (pace - 1) * 0.85;
        }));
}

/// For tiles that stand on terrains. Each terrain gets the share that its tiles' weights have.
Guidance landscapeUnderTiles(const Model& model, const Settings& settings, const Job& job) {
    const auto guidanceOf = [&](const RuleSet& rules, const Settings& map) {
        return Guidance{rules, rungGuide(model, rules, map, job)};
    };
    Guidance guidance = guidanceOf(steeredRules(model, settings, job, guidanceOf), settings);
    sketchOnLandscape(model, settings, *guidance.guide, job);
    return guidance;
}

/// Among hundreds of states a map is slow to grow, and two dozen trials would keep the user
/// waiting.
bool isTooSlowForTrials(const Model& model, const Settings& settings) {
    constexpr std::size_t fewStates = 256;
    return model.rules.stateCount() > fewStates && !model.is3d() && settings.sketch.isBlank() &&
           !mixesColours(model, settings) &&
           !suitsSweep(ProblemBuilder(model, settings, {{}, settings.size}).problem(),
                       settings.order);
}

Guidance quotaFor(const Model& model, const Settings& settings) {
    const MixTable mix(model, settings);
    const TileNames names(model);
    Quota quota{{}, mix.wanted};
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
        quota.groupOfState.push_back(names.nameOfTile[index(model.tileOf(stateAt(i)))]);
    return {mix.rulesWith(factorsFor(mix)), {}, std::move(quota)};
}

}  // namespace

Guidance guidanceFor(const Model& model, const Settings& settings, const Job& job) {
    const GuideKind guide = guideInUse(model, settings);
    if (guide == GuideKind::Landscape && !model.hasRungs())
        return {model.rules, wangLandscapeGuide(model, settings, job)};
    if (guide == GuideKind::Landscape)
        return (model.terrain ? landscapeFor : landscapeUnderTiles)(model, settings, job);
    if (guide == GuideKind::Patches) return {withWantedWeights(model, settings)};
    if (!settings.mix.empty() && isTooSlowForTrials(model, settings))
        return quotaFor(model, settings);
    Guidance guidance{steeredRules(model, settings, job, [](const RuleSet& rules, const Settings&) {
        return Guidance{rules};
    })};
    if (!settings.hasTextbookOrder() && !settings.sketch.isBlank())
        guidance.guide = sketchGuide(model, guidance.rules, settings, job);
    return guidance;
}

}  // namespace tilewave
