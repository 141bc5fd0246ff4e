#include "core/export/export_tileset.h"

#include "core/engine/rules/orientation.h"
#include "core/files/pixels.h"
#include "core/formats/tiled/pixel_index.h"
#include "core/render/art/picture_art.h"
#include "core/render/autotile/autotiles.h"
#include "core/render/shaped_cells.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

constexpr int largestSheet = 8192;

quint64 spriteKey(TileId tile, Look look) {
    return look << 16U | index(tile);
}

Element& noteIn(Element& tileset, Gid gid) {
    const QString id = QString::number((gid & numberBits) - 1);
    const auto found = std::ranges::find(tileset.children, id,
                                         [](const Element& tile) { return tile.value(u"id"); });
    return found != tileset.children.end()
               ? *found
               : tileset.children.emplace_back(Element{"tile", {{"id", id}}});
}

/// The mask of each tile that an autotile set has its own picture for. Water's is 0.
std::map<TileId, unsigned> masksByTile(const Autotiles& set) {
    std::map<TileId, unsigned> masks;
    for (const unsigned mask : masksOf(set.kind))
        if (std::ranges::count(set.missingMasks, mask) == 0)
            masks.emplace(set.tileOfMask[mask], mask);
    masks.emplace(set.water, 0);
    return masks;
}

WangId wangIdOf(MaskKind kind, unsigned mask, std::uint8_t outside) {
    WangId id{};
    for (unsigned place = 0; place < id.size(); ++place)
        if (kind == MaskKind::Blob || (place % 2 == 1) == (kind == MaskKind::Corners))
            id[place] = (ringOf(kind, mask) >> place & 1U) != 0 ? 1 : outside;
    return id;
}

}  // namespace

ExportTileset::ExportTileset(const LayerTiles& content, const Scene& map,
                             const SheetPathFor& pathFor, Job& job)
    : content_(content),
      grid_(map.topology),
      size_(map.grid.width(),
            grid_.kind == GridKind::Square ? map.grid.width() : map.grid.height()) {
    listSprites(job);
    std::optional<Element> element = findInOwnSheet(job);
    if (!element) element = drawNewSheet(pathFor, job);
    if (content.autotiles && !content.autotiles->isHexagonal()) addWangSet(*element);
    tileset_ = std::make_shared<Tileset>(std::move(*element), QString(), job, newSheet_);
}

Gid ExportTileset::gidAt(Point cell) const {
    const TileMap& cells = content_.map.cells;
    if (cells.at(cell) == TileId::None) return 0;
    return sprites_[numbers_[spriteKey(cells.at(cell), content_.art->lookAt(cells, cell))]].gid;
}

/// Every tile comes first, used or not, so that the sheet can be painted with.
void ExportTileset::listSprites(Job& job) {
    const auto add = [&](TileId tile, Look look, bool isUsual) {
        if (tile == TileId::None || numbers_.contains(spriteKey(tile, look))) return;
        numbers_.insert(spriteKey(tile, look), sprites_.size());
        sprites_.push_back({tile, look, isUsual});
    };
    // The coast draws any tile by its ring.
    if (const auto& set = content_.autotiles; set && set->isHexagonal())
        for (unsigned mask = 0; mask + 1 < set->tiles.size(); ++mask)
            add(set->tileOfMask[mask], mask, true);
    else if (set && content_.art->seesNeighbours())
        for (const auto& [tile, mask] : masksByTile(*set)) add(tile, ringOf(set->kind, mask), true);
    else
        for (std::size_t i = 0; i < content_.map.tiles.size(); ++i) add(tileAt(i), 0, true);
    const TileMap& cells = content_.map.cells;
    forEachPoint(cells.extent(), [&](Point cell) {
        if (cell.x == 0) job.report(cell.y, cells.height());
        if (cells.at(cell) != TileId::None)
            add(cells.at(cell), content_.art->lookAt(cells, cell), false);
    });
}

QImage ExportTileset::pictureOf(const Sprite& sprite) const {
    return pictureInBox(*content_.art, sprite.tile, sprite.look, size_, grid_)
        .convertToFormat(QImage::Format_ARGB32);
}

std::optional<Element> ExportTileset::findInOwnSheet(Job& job) {
    const std::optional<SheetCut>& cut = content_.sheet;
    if (!cut || cut->box() != size_ || !QFileInfo(cut->path).isFile()) return std::nullopt;
    Element element = sheetElement(cut->path, size_, 0, 0, cut->key);
    element.set("margin", QString::number(cut->margin));
    element.set("spacing", QString::number(cut->spacing));
    TilesetList list;
    list.include(Tileset::read(element, job));
    const PixelIndex pixels(list, job);
    for (Sprite& sprite : sprites_) {
        const int variant = content_.map.tiles[index(sprite.tile)].variant;
        std::optional<Gid> gid =
            pixels.find(pictureOf(sprite), grid_.kind == GridKind::Square ? variant : 0);
        if (gid && grid_.kind != GridKind::Square && variantOf(*gid) != 0) gid.reset();
        // A Wang set cannot list a flipped tile.
        if (!gid || (content_.autotiles && variantOf(*gid) != 0)) return std::nullopt;
        sprite.gid = *gid;
    }
    return element;
}

Element ExportTileset::drawNewSheet(const SheetPathFor& pathFor, Job& job) {
    std::vector<Element> notes;
    const std::size_t room =
        std::size_t(largestSheet / size_.width()) * (largestSheet / size_.height());
    std::vector<QImage> pictures;
    QHash<QByteArray, Gid> known;
    for (Sprite& sprite : sprites_) {
        job.report(&sprite - sprites_.data(), sprites_.size());
        const Tile& tile = content_.map.tiles[index(sprite.tile)];
        const auto keyOf = [&](const QImage& picture) {
            return QByteArray::fromStdString(tile.name) + bytesOf(picture);
        };
        const QImage picture = pictureOf(sprite);
        const Gid upright = grid_.kind != GridKind::Square
                                ? 0
                                : known.value(keyOf(oriented(picture, inverseOf(tile.variant))));
        sprite.gid = upright != 0 ? laidAs(upright, tile.variant) : known.value(keyOf(picture));
        if (sprite.gid != 0) continue;
        if (pictures.size() == room)
            throw InputError(
                {pathFor({})},
                Text::tr("The map's tiles would need a sheet of more than %1 x %1 pixels.")
                    .arg(largestSheet),
                Text::tr("Use a smaller scale, or turn smooth borders off."));
        pictures.push_back(picture);
        sprite.gid = known[keyOf(picture)] = Gid(pictures.size());
        const Element name{"property",
                           {{"name", tileNameProperty.toString()}, {"value", labelOf(tile)}}};
        notes.push_back(
            {"tile", {{"id", QString::number(sprite.gid - 1)}}, {{"properties", {}, {name}}}});
    }
    const int count = int(pictures.size());
    const int columns = int(std::ceil(std::sqrt(count)));
    newSheet_ =
        transparent(columns * size_.width(), (count + columns - 1) / columns * size_.height());
    for (int i = 0; i < count; ++i)
        paste(newSheet_, {i % columns * size_.width(), i / columns * size_.height()}, pictures[i]);
    newSheetPath_ = pathFor(newSheet_);
    Element element = sheetElement(newSheetPath_, size_);
    std::ranges::move(notes, std::back_inserter(element.children));
    return element;
}

void ExportTileset::addWangSet(Element& tileset) const {
    const Autotiles& set = *content_.autotiles;
    const std::map<TileId, unsigned> masks = masksByTile(set);
    const TileId water = set.kind == MaskKind::Corners ? set.tileOfMask[0] : set.water;
    WangSet wang{"Land", set.kind, {{"Land", 0xff7fc45c}}};
    if (water != TileId::None) wang.colours.push_back({"Water", 0xff4fb6e6});
    for (const Sprite& sprite : sprites_) {
        const auto mask = masks.find(sprite.tile);
        if (mask == masks.end() || sprite.gid == 0) continue;
        // With no water, the lone tile would have no colour at all.
        if (water == TileId::None && mask->second == 0) continue;
        const int id = int(sprite.gid - 1);
        if (!wang.tiles.emplace(id, wangIdOf(set.kind, mask->second, water == TileId::None ? 0 : 2))
                 .second)
            continue;
        if (sprite.isUsual && sprite.tile == water) wang.colours.back().tile = id;
        if (sprite.isUsual && mask->second == masksOf(set.kind).back())
            wang.colours.front().tile = id;
        // The brush should know these, but never pick them: one suits only its own neighbours,
        // and the other has the colours of open water.
        if (!sprite.isUsual || (mask->second == 0 && sprite.tile != water))
            noteIn(tileset, sprite.gid).set("probability", "0");
    }
    setWangSets(tileset, {wang});
}

}  // namespace tilewave
