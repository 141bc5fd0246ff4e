#include "core/document/town_edits.h"

#include "core/engine/edit/massing.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/town/town.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

Mass massAt(const Generator& generator, Point cell) {
    const TileId tile = generator.map.at(cell);
    return tile == TileId::None || generator.model->masses.empty()
               ? Mass::Any
               : generator.model->masses[index(tile)];
}

}  // namespace

bool canBuildByShape(const Generator& generator) {
    return generator.source->request.location == townName;
}

Generator readyToBuild(Generator generator, Job& job) {
    SourceRequest request = generator.source->request;
    request.kit = request.kit.value_or(KitRecipe());
    if (std::exchange(request.kit->buildsByShape, true)) return generator;
    const Generator before = generator;
    generator.setSource(loadSource(request, job));
    const Reworked adopted = before.hasMap() ? adoptMap(generator, before, job) : Refusal();
    return std::holds_alternative<Generator>(adopted) ? std::get<Generator>(adopted) : generator;
}

Point cellToBuildIn(const Generator& generator, Point cell, Direction side) {
    return massAt(generator, cell) == Mass::Storey
               ? generator.settings.topology.linkOf(cell, side).cell
               : cell;
}

std::optional<Point> storeyToRemove(const Generator& generator, Point cell) {
    for (const Point candidate : {cell, cell - Point{0, 0, 1}})
        if (massAt(generator, candidate) == Mass::Storey) return candidate;
    return std::nullopt;
}

Reworked buildMass(Generator generator, const Region& cells, Mass mass, Job& job) {
    generator = readyToBuild(std::move(generator), job);
    if (!generator.hasMap()) return generator;
    Settings& settings = generator.settings;
    if (!settings.massing.hasCells()) settings.massing = massingOf(*generator.model, generator.map);
    Region touched(settings.size);
    bool isTooHigh = false;
    const auto give = [&](Point cell, Mass wanted) {
        if (massAt(generator, cell) == wanted) return;
        settings.massing.set(cell, wanted);
        settings.setPin(cell, {});
        touched.set(cell, true);
    };
    cells.forEachSet([&](Point cell, bool) {
        isTooHigh = isTooHigh || (mass == Mass::Storey && cell.z + 1 == settings.size.depth);
        if (mass != Mass::Water) return give(cell, mass);
        for (cell.z = 0; cell.z < settings.size.depth; ++cell.z)
            give(cell, cell.z == 0 ? mass : Mass::Open);
    });
    if (isTooHigh)
        return Refusal{
            Text::tr("A storey needs a floor above it for its roof. Give the map more floors, "
                     "under Settings.")};
    Reworked result = mended(generator, settings, generator.map, touched, job);
    if (auto* built = std::get_if<Generator>(&result); built != nullptr && mass != Mass::Water)
        built->map = withHousesJoined(*built->model, built->settings, built->map, touched, job);
    return result;
}

}  // namespace tilewave
