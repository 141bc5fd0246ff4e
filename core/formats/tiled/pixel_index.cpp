#include "core/formats/tiled/pixel_index.h"

#include "core/engine/rules/orientation.h"
#include "core/files/pixels.h"

namespace tilewave {

PixelIndex::PixelIndex(TilesetList tilesets, const Job& job) : tilesets_(std::move(tilesets)) {
    // The newest of equal entries is found first, and that should be the lowest gid.
    auto entries = tilesets_.entries();
    std::ranges::reverse(entries);
    for (const auto& entry : entries) {
        for (int id = entry.set->idCount() - 1; id >= 0; --id) {
            job.checkpoint();
            if (entry.set->has(id))
                gids_.insert(qHash(bytesOf(entry.set->pictureOf(id))), entry.first + id);
        }
    }
}

std::optional<Gid> PixelIndex::find(const QImage& picture, int variant, const QString& name) const {
    if (isTransparent(picture)) return 0;
    std::optional<Gid> lookalike;
    for (const int way : {variant, 0, 1, 2, 3, 4, 5, 6, 7}) {
        const QImage unlaid = oriented(picture, inverseOf(way));
        for (const Gid gid : gids_.values(qHash(bytesOf(unlaid)))) {
            const auto [entry, id] = tilesets_.find(gid);
            if (entry == nullptr || entry->set->pictureOf(id) != unlaid) continue;
            if (entry->set->propertyOf(id, tileNameProperty) == name) return laidAs(gid, way);
            if (!lookalike) lookalike = laidAs(gid, way);
        }
    }
    return lookalike;
}

}  // namespace tilewave
