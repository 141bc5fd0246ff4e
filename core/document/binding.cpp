#include "core/document/binding.h"

#include "core/export/export_tileset.h"
#include "core/formats/tiled/pixel_index.h"
#include "core/render/art/picture_art.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

Binding::Binding(Level& level, const Source& source, const Job& job)
    : level_(level), source_(source) {
    const QStringList layers =
        source.palette ? source.palette->scene.layerNames() : QStringList("");
    if (level.targets.empty())
        throw InputError({level.path()}, Text::tr("The map has no tile layer."),
                         Text::tr("Add one in Tiled."));
    if (std::size_t(layers.size()) != level.targets.size())
        throw InputError(
            {level.path()},
            layers.size() == 1
                ? Text::tr("These rules are for one layer, and several are chosen.")
                : Text::tr("These rules are for the layers %1 together.").arg(layers.join(u", ")),
            Text::tr("Choose the same layers for the rules and the map."));
    if (!source.missingArt.isEmpty())
        throw InputError({level.path()}, Text::tr("The project's art is missing."),
                         source.missingArt);
    if (source.palette)
        adoptPalette(*source.palette);
    else
        matchPixels(job);
    for (std::size_t i = 0; i < stacks_.size(); ++i)
        tiles_.emplace(stacks_[i], tilewave::tileAt(i));
}

void Binding::adoptPalette(const Palette& palette) {
    stacks_ = palette.stacks;
    for (Stack& stack : stacks_) {
        for (Gid& gid : stack) {
            gid = level_.scene.tilesets.adopt(gid, palette.scene.tilesets);
            if (gid != 0 && level_.scene.tilesets.find(gid).entry == nullptr)
                throw InputError({level_.path()},
                                 Text::tr("A tileset has changed since the map was opened."),
                                 Text::tr("Save the map, and open it again."));
        }
    }
}

void Binding::matchPixels(const Job& job) {
    const PixelIndex pixels(level_.scene.tilesets, job);
    for (std::size_t i = 0; i < source_.model.tiles.size(); ++i) {
        const Tile& tile = source_.model.tiles[i];
        const auto gid =
            pixels.find(source_.art->draw(tilewave::tileAt(i), 0, level_.scene.grid.width())
                            .convertToFormat(QImage::Format_ARGB32),
                        tile.variant);
        if (!gid)
            throw InputError(
                {level_.path()},
                Text::tr("None of the map's tilesets has the picture of \"%1\".")
                    .arg(labelOf(tile)),
                Text::tr(
                    "Add the sheet to the map in Tiled, or use rules for the map's own tiles."));
        stacks_.push_back({*gid});
    }
}

/// A tile that joins its neighbours as this one does, though the rules never lay it.
TileId Binding::lookalikeOf(Gid gid) const {
    const auto [entry, id] = level_.scene.tilesets.find(gid);
    if (entry == nullptr) return TileId::None;
    const Model& model = source_.model;
    const auto first = [&](const auto& fits) {
        for (std::size_t i = 0; i < model.tiles.size(); ++i)
            if (fits(i)) return tilewave::tileAt(i);
        return TileId::None;
    };
    if (const auto& palette = source_.palette) {
        if (source_.wangSet() == nullptr || !palette->wangSet->tiles.contains(id) ||
            !entry->set->isSameAs(*palette->scene.tilesets.entries().front().set))
            return TileId::None;
        const WangId laid = oriented(palette->wangSet->tiles.at(id), variantOf(gid));
        return first([&](std::size_t i) { return model.wangIds[i] == laid; });
    }
    const QString name =
        variantOf(gid) == 0 ? entry->set->propertyOf(id, tileNameProperty) : QString();
    const QImage picture = oriented(entry->set->pictureOf(id), variantOf(gid));
    return first([&](std::size_t i) {
        return name.isEmpty()
                   ? source_.art->draw(tilewave::tileAt(i), 0, picture.width()) == picture
                   : labelOf(model.tiles[i]) == name;
    });
}

TileId Binding::tileAt(Point cell) {
    Stack stack = level_.stackAt(cell);
    for (Gid& gid : stack) gid = laidAs(gid, variantOf(gid));
    const auto [entry, isNew] = tiles_.try_emplace(stack, TileId::None);
    if (isNew && stack.size() == 1) entry->second = lookalikeOf(stack.front());
    return entry->second;
}

TileCells Binding::tilesIn(const Box& box) {
    TileCells tiles(level_.size());
    forEachPoint(box.extent, [&](Point inside) {
        tiles.set(box.origin + inside, tileAt(box.origin + inside));
    });
    return tiles;
}

void Binding::write(const TileCells& before, const TileCells& after) {
    after.forEachDifference(before, [&](Point cell) {
        if (after.at(cell) == TileId::None) return;
        for (std::size_t i = 0; i < level_.targets.size(); ++i)
            level_.cells[level_.targets[i]].set(cell, stacks_[index(after.at(cell))][i]);
    });
}

}  // namespace tilewave
