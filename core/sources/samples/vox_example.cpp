// A .vox file as an example. Each of its colours is a cube, and the rest is the empty module.
#include <QColor>

#include "core/files/input_error.h"
#include "core/formats/models/vox_file.h"
#include "core/render/3d/art_3d.h"
#include "core/sources/source.h"
#include "core/text/text.h"

namespace tilewave {

Source loadVoxExample(const SourceRequest& request, Job& job) {
    const Voxels voxels = readVox(request.location);
    const auto set = std::make_shared<ShapeSet>();
    std::vector<Tile> tiles;
    std::map<QRgb, TileId> known;
    TileMap example(voxels.extent());
    std::ranges::transform(voxels.values(), example.values().begin(), [&](QRgb colour) {
        const auto [entry, isNew] = known.try_emplace(colour, tileAt(tiles.size()));
        if (!isNew) return entry->second;
        tiles.push_back({colour == 0 ? "empty" : QColor(colour).name().toStdString()});
        const Voxels cube({}, colour);
        set->shapes.push_back({tiles.back().name, meshOf(cube), cube});
        return entry->second;
    });
    std::optional<Model> model = compileOverlapping({example}, tiles, request.patterns, job, 3);
    if (!model)
        throw InputError({request.location},
                         Text::tr("The example is smaller than a cube of %1 voxels a side, or has "
                                  "more than %2 different ones.")
                             .arg(request.patterns.size)
                             .arg(Text::count(maxStates)),
                         Text::tr("Use a smaller pattern size, or less symmetry."));
    const auto art = std::make_shared<const Art3d>(set, tiles);
    const int depth = std::clamp(voxels.extent().depth, request.patterns.size, 32);
    return {.model = std::move(*model),
            .art = art,
            .defaults = {.size = {24, 24, depth}},
            .shapes = art};
}

}  // namespace tilewave
