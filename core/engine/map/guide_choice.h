// Which guide steers a map.
#pragma once

#include "core/engine/map/settings.h"
#include "core/engine/rules/wang_terrains.h"

namespace tilewave {

/// Whether the rules have what the guide needs: terrains for a landscape, an example for patches.
inline bool suits(GuideKind guide, const Model& model) {
    if (guide == GuideKind::Landscape) return model.hasRungs() || hasAreas(model);
    return guide != GuideKind::Patches || bool(model.example);
}

/// Whether the mix is of a Wang set's terrains, as it is unless it names a tile.
inline bool mixesColours(const Model& model, const Settings& settings) {
    return !model.colourNames.empty() && std::ranges::all_of(settings.mix, [&](const auto& share) {
        return colourNamed(model, share.first).has_value();
    });
}

inline bool wantsColouredLandscape(const Model& model, const Settings& settings) {
    return mixesColours(model, settings) &&
           (!model.isLandscapeOptional || !settings.mix.empty() || settings.featureSize != 0 ||
            settings.shape != LandShape::Auto || settings.outline.hasCells());
}

/// It is never Auto. A guide that does not suit the rules counts as Auto. The textbook orders take
/// none but a landscape that is asked for by name, on terrains from low to high.
inline GuideKind guideInUse(const Model& model, const Settings& settings) {
    const bool isAskedFor = model.terrain && settings.guide == GuideKind::Landscape;
    if (settings.hasTextbookOrder() && !isAskedFor) return GuideKind::None;
    if (settings.guide != GuideKind::Auto && suits(settings.guide, model)) return settings.guide;
    if (model.hasRungs() || (hasAreas(model) && wantsColouredLandscape(model, settings)))
        return GuideKind::Landscape;
    return model.example.isForPatches ? GuideKind::Patches : GuideKind::None;
}

/// Whether a sketch, a shape or a feature size would be followed.
inline bool takesGuide(const Model& model, const Settings& settings) {
    return !settings.hasTextbookOrder() || guideInUse(model, settings) == GuideKind::Landscape;
}

/// Whether the map depends on the model's example, which must then be stored with it.
inline bool needsExample(const Model& model, const Settings& settings) {
    return model.example && (model.example.isForPatches || settings.guide == GuideKind::Patches);
}

}  // namespace tilewave
