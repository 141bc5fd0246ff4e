#include "core/project/stamp_file.h"

#include "core/document/tiled_link.h"
#include "core/engine/edit/shapes.h"
#include "core/files/output_file.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/tiled/tiled_writer.h"

namespace tilewave {

void saveStamp(const QString& path, const Stamp& stamp, Job& job) {
    TiledContent content{stamp.size, {stamp.scene.grid}, {}, {}, {}};
    for (const Stamp::Part& part : stamp.parts) {
        if (!part.hasGids()) continue;
        GidCells cells(stamp.size);
        part.cells.forEachSet([&](Point cell, Gid gid) {
            cells.set(cell, content.scene.tilesets.adopt(gid, stamp.scene.tilesets));
        });
        content.layers.insert(content.layers.begin(), {{{part.title}}, cells});
    }
    OutputFile file(path);
    writeTiledMap(file, content, Syntax::Xml, job);
    file.commit();
}

Stamp loadStamp(const QString& path, Job& job) {
    const Project map = projectOf(readMapFile({path}, job));
    std::vector<LayerId> layers(map.layers.size());
    std::ranges::transform(map.layers, layers.begin(), &Layer::id);
    return stampOf(map, layers, regionWhere(map.size, [](Point) { return true; }));
}

}  // namespace tilewave
