#include "core/sources/sheets/recipe_source.h"

#include "core/engine/rules/diagnosis.h"
#include "core/files/input_error.h"
#include "core/files/pixels.h"
#include "core/render/art/picture_art.h"
#include "core/sources/example_art.h"
#include "core/sources/sheets/shaped_tiles.h"
#include "core/sources/sheets/variants.h"
#include "core/sources/tile_examples.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

template <typename Visit>
void forEachPair(const RuleSet& rules, const Visit& visit) {
    for (const Direction side : rules.forwardDirections())
        for (std::size_t i = 0; i < rules.stateCount(); ++i)
            forEachState(rules.side(side).allowed(stateAt(i)),
                         [&](StateId other) { visit(stateAt(i), side, other); });
}

/// The rules with only the pairs for which `keeps(state, side, other)` is true.
template <typename Keeps>
RuleSet filtered(const RuleSet& rules, const Keeps& keeps) {
    RuleSetBuilder builder(rules);
    forEachPair(rules, [&](StateId state, Direction side, StateId other) {
        if (!keeps(state, side, other)) builder.allow(state, side, other, false);
    });
    return builder.build();
}

void addBorderRules(Source& source, const Variants& variants, Job& job) {
    const Recipe& recipe = *source.request.recipe;
    if (variants.tiles.size() > maxBorderTiles)
        throw InputError({source.request.location},
                         Text::tr("Borders can be matched for %1 tiles, and there are %2.")
                             .arg(Text::count(maxBorderTiles), Text::count(variants.tiles.size())),
                         Text::tr("Check the tile size, or use fewer tiles."));
    std::vector<BorderLines> borders(variants.tiles.size());
    std::vector<std::array<bool, directionCount>> isMarked(borders.size());
    for (std::size_t i = 0; i < borders.size(); ++i) {
        for (const Direction side : sidesOf(variants.shape())) {
            borders[i][index(side)] = borderOf(variants.pictures[i], side, variants.cut);
            isMarked[i][index(side)] =
                !sideLabel(variants.marks[i], side, variants.shape()).empty();
        }
    }
    const BorderMatch match(borders, job, variants.shape());
    const Tolerance proposal = match.proposal(job);
    const int tenths = recipe.tolerance.value_or(proposal.tenths);
    const RuleSet rules = match.rulesAt(tenths);
    source.borders = {proposal, tenths, countStates(innerStates(rules, job)), borders.size(),
                      match.histogram()};
    source.origins.emplace_back(Origin::Borders,
                                filtered(rules, [&](StateId state, Direction side, StateId other) {
                                    return !isMarked[index(state)][index(side)] ||
                                           !isMarked[index(other)][index(opposite(side))];
                                }));
    const bool isMostlyMarked = variants.unmarkedCount() * 10 < borders.size();
    if (!proposal.hasGap && !recipe.tolerance && !isMostlyMarked)
        source.warnings << Place{source.request.location}.text() + ": " + describe(*source.borders);
}

void addMarkRules(Source& source, const Variants& variants) {
    if (variants.unmarkedCount() == variants.marks.size()) return;
    const RuleSet rules =
        compileMarks(variants.marks, source.request.recipe->specialPairs, variants.shape());
    for (const bool byLayout : {true, false})
        source.origins.emplace_back(byLayout ? Origin::Layout : Origin::Labels,
                                    filtered(rules, [&](StateId state, Direction, StateId other) {
                                        return (variants.isMarkedByLayout[index(state)] &&
                                                variants.isMarkedByLayout[index(other)]) ==
                                               byLayout;
                                    }));
    for (const Marks& marks : variants.marks) {
        SideLabels& labels = source.labels.emplace_back();
        for (const Direction side : sidesOf(variants.shape()))
            labels[index(side)] = QString::fromStdString(sideLabel(marks, side, variants.shape()));
    }
}

/// Tiles that all come from layouts are a Wang set. The terrains of one block are "inside" and
/// "outside", and those of several go by their marks.
void addLayoutTerrains(Model& model, const Recipe& recipe, const Variants& variants) {
    if (recipe.blocks.empty() || !recipe.specialPairs.empty() ||
        std::ranges::count(variants.isMarkedByLayout, false) > 0)
        return;
    model.isLandscapeOptional = true;
    model.colourNames = {emptyTileName};
    for (char mark = firstMark; mark <= lastMark; ++mark) model.colourNames.emplace_back(1, mark);
    const auto colourOf = [](char mark) {
        return std::uint8_t(mark == noMark ? 0 : mark - firstMark + 1);
    };
    if (recipe.blocks.size() == 1) {
        model.colourNames[colourOf(recipe.blocks.front().inside)] = "inside";
        model.colourNames[colourOf(recipe.blocks.front().outside)] = "outside";
    }
    for (const Marks& marks : variants.marks)
        std::ranges::transform(compass, model.wangIds.emplace_back().begin(), [&](Point towards) {
            return colourOf(marks[4 + towards.y * 3 + towards.x]);
        });
}

/// Nothing if the examples show no tile.
std::optional<Model> learnExamples(const SourceRequest& request, const RecipeTiles& offered,
                                   const Variants& variants, QStringList& warnings, Job& job) {
    const Recipe& recipe = *request.recipe;
    std::vector<TileMap> examples;
    std::vector<Topology> grids;
    for (const NamedMap& example : recipe.examples) {
        for (int variant = 0; variant < orientationCountOf(variants.shape()); ++variant) {
            Topology grid = variants.cut.grid();
            grid.staggersEven = grid.isStaggered() && example.grid.staggersEven;
            TileMap cells = variants.orientedExample(example, variant, grid);
            if (std::size_t(std::ranges::count(cells.values(), TileId::None)) ==
                cells.values().size())
                continue;
            examples.push_back(std::move(cells));
            grids.push_back(grid);
        }
    }
    if (examples.empty()) return std::nullopt;
    if (variants.cut.shape == GridKind::Hex)
        return learnPairsOnGrids(examples, grids, variants.tiles, request, warnings, job);
    ExampleArt art;
    for (std::size_t i = 0; i < variants.tiles.size(); ++i) {
        const Tile& tile = variants.tiles[i];
        const auto place = offered.places.find(tile.name);
        if (place == offered.places.end())
            art.add(variants.pictures[i], labelOf(tile), {});
        else
            art.add(variants.pictures[i],
                    QString::number(place->second.first * orientationCount + tile.variant),
                    place->second.second);
    }
    ExampleData data = flatExampleOf(art);
    data.maps = std::move(examples);
    return learnTileExamples(std::move(data), variants.tiles, recipe.patternSize, request, job);
}

/// Allows every pair that any of the source's origins allows. If examples are the only origin, a
/// tile that they do not show gets no weight.
RuleSet unionOf(const Source& source, const std::optional<Model>& learned,
                const Variants& variants) {
    const std::size_t tileCount = variants.tiles.size();
    const bool hasOtherRules = !learned || source.origins.size() > 1;
    if (!hasOtherRules) return learned->rules;
    std::vector<double> weights(tileCount);
    for (std::size_t i = 0; i < tileCount; ++i)
        weights[i] = std::max(learned ? learned->rules.givenWeight(stateAt(i)) : 0, 1.0);
    RuleSetBuilder builder(weights, variants.shape());
    for (const auto& [origin, rules] : source.origins)
        forEachPair(rules, [&](StateId state, Direction side, StateId other) {
            builder.allow(state, side, other);
        });
    return builder.build();
}

}  // namespace

Source loadRecipe(const SourceRequest& request, Job& job) {
    const Recipe& recipe = *request.recipe;
    RecipeTiles offered(recipe, job);
    offered.addBlocks(recipe);
    const Variants variants(recipe, offered, job);
    QStringList warnings;
    const std::optional<Model> learned = learnExamples(request, offered, variants, warnings, job);
    Source source{.model = learned.value_or(Model{variants.tiles, RuleSetBuilder({1.0}).build()}),
                  .art = std::make_shared<PictureArt>(variants.pictures),
                  .defaults = {.topology = variants.cut.grid()},
                  .warnings = warnings,
                  .request = request};
    for (const SheetPicture& sheet : offered.sheets) source.files << sheet.files();
    if (!variants.lost.isEmpty())
        source.warnings << Text::tr("%1: These tiles are no longer there: %2.")
                               .arg(Place{request.location}.text(),
                                    variants.lost.mid(0, 12).join(u"; "));
    if (learned) source.origins.emplace_back(Origin::Examples, learned->rules);
    if (learned && recipe.patternSize != 1) return source;

    if (recipe.matchesBorders) addBorderRules(source, variants, job);
    addMarkRules(source, variants);
    source.model.rules = unionOf(source, learned, variants);
    if (!learned) addLayoutTerrains(source.model, recipe, variants);
    return source;
}

QString describe(const BorderReport& report) {
    QString reach =
        Text::tr("At a tolerance of %1, %2 of %3 tiles can stand away from the map's edge.")
            .arg(QLocale().toString(report.tenths / 10.0, 'f', 1), Text::count(report.innerTiles),
                 Text::count(report.tiles));
    if (report.proposal.hasGap) return reach;
    return Text::tr(
               "These tiles' borders match only roughly, so the tolerance is a guess. If the map "
               "shows seams, use fewer tiles, lay a layout over them, label their sides, or give "
               "an example.") +
           u' ' + reach;
}

}  // namespace tilewave
