#include "core/document/shared_grid.h"

#include "core/files/size_limits.h"
#include "core/sources/loading/load_source.h"

namespace tilewave {

void putOnGrid(Generator& generator, Topology grid) {
    if (grid == generator.settings.topology) return;
    SourceRequest request = generator.source->request;
    const SourceKind kind = generator.source->kind;
    if (kind == SourceKind::BuiltIn || kind == SourceKind::Ladder ||
        grid.kind == GridKind::Irregular) {
        request.grid = grid.kind == GridKind::Staggered ? Topology()
                                                        : Topology{grid.kind, grid.staggersColumns};
        Job job;
        if (request != generator.source->request) generator.setSource(loadSource(request, job));
    }
    // Tiled's brush takes hexagons for staggered diamonds, since its Wang sets have four sides.
    if (grid.kind == GridKind::Hex && generator.source->wangSet() != nullptr)
        grid.kind = GridKind::Staggered;
    Settings settings = generator.settings;
    settings.topology = grid;
    settings.wrap = settings.lattice().wrap;
    requireSuitedGrid(*generator.model, settings, request.location);
    generator.setSettings(settings);
}

}  // namespace tilewave
