#include "core/formats/tiled/map_grid.h"

#include "core/files/size_limits.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// In the order of GridKind.
QStringList orientationNames() {
    return {"orthogonal", "isometric", "staggered", "hexagonal"};
}

}  // namespace

void readMapGrid(const Element& map, Scene& scene) {
    const qsizetype kind = orientationNames().indexOf(map.value(u"orientation").trimmed());
    if (kind < 0)
        map.reject(u"orientation", Text::tr("one of %1").arg(orientationNames().join(u", ")));
    scene.grid = {map.integer(u"tilewidth", 1, maxCellPixels),
                  map.integer(u"tileheight", 1, maxCellPixels)};
    scene.topology = {GridKind(kind)};
    if (!scene.topology.isStaggered()) return;
    scene.topology.staggersColumns = map.value(u"staggeraxis").trimmed() == u"x";
    scene.topology.staggersEven = map.value(u"staggerindex").trimmed() == u"even";
    if (scene.topology.kind == GridKind::Hex)
        scene.hexSide = int(map.number(u"hexsidelength", 0, maxCellPixels, 0));
}

QString orientationOf(const Topology& topology) {
    return orientationNames().at(int(topology.kind));
}

QString staggerIndexOf(const Topology& topology) {
    return topology.staggersEven ? "even" : "odd";
}

void writeStagger(Element& map, const Scene& scene) {
    if (!scene.topology.isStaggered()) return;
    if (scene.topology.kind == GridKind::Hex)
        map.set("hexsidelength", QString::number(scene.hexSide));
    map.set("staggeraxis", scene.topology.staggersColumns ? "x" : "y");
    map.set("staggerindex", staggerIndexOf(scene.topology));
}

}  // namespace tilewave
