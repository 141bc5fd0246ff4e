#include "core/explain/terrain_findings.h"

#include "core/engine/guides/terrain_tree.h"
#include "core/engine/map/guide_choice.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// The ways for `inner` to lie in `outer` that have no tile, each as the corners that `inner` would
/// have.
QStringList missingCorners(const Model& model, Colour inner, Colour outer) {
    const QStringList corners = {Text::tr("NE"), Text::tr("SE"), Text::tr("SW"), Text::tr("NW")};
    QStringList missing;
    for (unsigned mask = 1; mask < 15; ++mask) {
        QStringList own;
        std::array<Colour, 4> wanted{};
        for (unsigned i = 0; i < 4; ++i) {
            wanted[i] = (mask >> i & 1U) != 0 ? inner : outer;
            if (wanted[i] == inner) own << corners[i];
        }
        if (std::ranges::none_of(model.wangIds, [&](const WangId& id) {
                return std::array{id[1], id[3], id[5], id[7]} == wanted;
            }))
            missing << own.join(u'+');
    }
    return missing;
}

}  // namespace

std::vector<Finding> findingsOnTerrains(const Model& model, const Settings& settings) {
    std::vector<Finding> findings;
    if (!hasAreas(model) || guideInUse(model, settings) != GuideKind::Landscape) return findings;
    const TerrainTree tree(model, settings);
    const auto nameOf = [&](Colour colour) {
        return QString::fromStdString(model.colourNames[colour]);
    };
    for (std::size_t number = 1; number < model.colourNames.size(); ++number) {
        const auto colour = Colour(number);
        const TileId tile = tileShowing(model, colour);
        if (tile == TileId::None || colour == tree.order.front()) continue;
        const auto given = settings.mix.find(model.colourNames[colour]);
        if (!tree.has(colour) &&
            (settings.mix.empty() || (given != settings.mix.end() && given->second > 0)))
            findings.push_back(
                {"no-transition",
                 Text::tr("No tiles lead from \"%1\" to \"%2\", so a landscape leaves the first "
                          "out. Draw that transition, or use it on a layer of its own.")
                     .arg(nameOf(colour), nameOf(tree.order.front())),
                 {stateAt(index(tile))}});
        const QStringList missing =
            tree.has(colour) ? missingCorners(model, colour, tree.parents[colour]) : QStringList();
        if (!missing.isEmpty())
            findings.push_back(
                {"missing-tiles",
                 Text::tr("No tile has \"%1\" in \"%2\" at just these corners: %3. A landscape "
                          "does without them.")
                     .arg(nameOf(colour), nameOf(tree.parents[colour]), missing.join(u", ")),
                 {stateAt(index(tile))}});
    }
    return findings;
}

}  // namespace tilewave
