#include "core/formats/map_json/grid_json.h"

#include <fmt/format.h>

#include "core/engine/grid/quad_mesh.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

JsonMembers storedGridOf(const Topology& grid) {
    if (grid.kind == GridKind::Square) return {};
    JsonMembers members = {{"grid", jsonString(nameOf(grid))}};
    if (grid.staggersEven) members.emplace_back("stagger", jsonString("even"));
    if (grid.kind == GridKind::Irregular)
        members.emplace_back("gridSeed", jsonString(QString::number(grid.seed)));
    if (grid.origin != Point())
        members.emplace_back("gridOrigin", jsonIntegers(std::array{grid.origin.x, grid.origin.y}));
    return members;
}

Topology readStoredGrid(const JsonField& object) {
    if (!object[u"grid"].exists()) return {};
    Topology grid =
        object[u"grid"].named(gridNamed, Text::tr("one of %1").arg(gridNames().join(u", ")));
    if (grid.isStaggered() && object[u"stagger"].exists())
        grid.staggersEven = object[u"stagger"].oneOf({"odd", "even"}) == 1;
    if (grid.kind != GridKind::Irregular) return grid;
    grid.seed = object[u"gridSeed"].longNumber();
    if (object[u"gridOrigin"].exists()) {
        const std::vector<int> origin =
            object[u"gridOrigin"].integers(2, -farthestOrigin, farthestOrigin);
        grid.origin = {origin[0], origin[1]};
    }
    return grid;
}

JsonMembers storedQuadsOf(const Topology& grid, Extent size) {
    const auto mesh = QuadMesh::of(grid, size);
    std::map<Cell, std::size_t> numbers;
    std::vector<std::string> vertices;
    std::vector<std::string> faces;
    forEachPoint(mesh->size(), [&](Point cell) {
        std::vector<std::size_t> face;
        for (const Cell corner : mesh->cornersOf(cell)) {
            const auto [entry, isNew] = numbers.try_emplace(corner, numbers.size());
            if (isNew)
                vertices.push_back(fmt::format("[{:.4f}, {:.4f}]", mesh->placeOf(corner).x,
                                               mesh->placeOf(corner).y));
            face.push_back(entry->second);
        }
        faces.push_back(jsonIntegers(face));
    });
    return {{"vertices", jsonLines(vertices)}, {"faces", jsonLines(faces)}};
}

}  // namespace tilewave
