#include "core/export/redrawn_tiles.h"

#include <cmath>

#include "core/files/input_file.h"
#include "core/files/pixels.h"

namespace tilewave {

namespace {

int squareColumnsFor(std::size_t count) {
    return std::max(1, int(std::ceil(std::sqrt(count))));
}

/// A box that holds any of the gids' pictures, from the corner of its cell. An atlas flips its
/// tiles about the middle of the cell and a sheet about that of the box, so for an atlas those are
/// the same.
QRect boundsOfGids(const std::vector<Gid>& gids, const Scene& scene) {
    const QRect cell({}, scene.grid);
    QRect bounds;
    bool isCentred = false;
    for (const Gid gid : gids) {
        if (gid == 0) continue;
        bounds |= scene.placeOf(gid);
        isCentred = isCentred || scene.tilesets.find(gid).entry->set->isAtlas();
    }
    if (!isCentred) return bounds.isEmpty() ? cell : bounds;
    QSize beyond(std::max({0, -bounds.left(), bounds.right() - cell.right()}),
                 std::max({0, -bounds.top(), bounds.bottom() - cell.bottom()}));
    if (cell.width() == cell.height()) beyond = beyond.expandedTo(beyond.transposed());
    return cell.adjusted(-beyond.width(), -beyond.height(), beyond.width(), beyond.height());
}

std::shared_ptr<const Tileset> drawnSheetOf(const std::vector<Gid>& gids, int columns,
                                            Element notes, const Scene& scene, NewSheets& sheets,
                                            Job& job) {
    const QRect bounds = boundsOfGids(gids, scene);
    QImage sheet = sheets.blank(std::ssize(gids), columns, bounds.size());
    for (int i = 0; i < std::ssize(gids); ++i) {
        job.report(i, gids.size());
        if (gids[i] == 0) continue;
        const auto [entry, id] = scene.tilesets.find(gids[i]);
        const QRect place = scene.placeOf(gids[i]);
        paste(sheet,
              QPoint(i % columns * bounds.width(), i / columns * bounds.height()) +
                  place.topLeft() - bounds.topLeft(),
              oriented(entry->set->pictureOf(id), variantOf(gids[i], scene.shape()), scene.shape())
                  .scaled(place.size())
                  .convertToFormat(QImage::Format_ARGB32));
    }
    if (const QPoint offset(bounds.x(), bounds.y() + bounds.height() - scene.grid.height());
        !offset.isNull())
        notes.children.insert(notes.children.begin(), {"tileoffset",
                                                       {{"x", QString::number(offset.x())},
                                                        {"y", QString::number(offset.y())}}});
    return sheets.tilesetOf(sheet, bounds.size(), "sheet", notes);
}

/// What the tileset says of a tile besides its picture, which has moved that far within its box.
Element movedNoteOn(const TilesetList::Entry& entry, int id, QPoint moved) {
    Element note = entry.set->noteOn(id) != nullptr
                       ? *entry.set->noteOn(id)
                       : Element{"tile", {{"id", QString::number(id)}}};
    std::erase_if(note.attributes, [](const Attribute& each) {
        return !QStringList{"id", "type", "class", "probability"}.contains(each.name);
    });
    std::erase_if(note.children, [](const Element& child) { return child.name == u"image"; });
    setProperties(note, entry.propertiesOf(id));
    for (Element& group : note.children) {
        for (Element& shape : group.children) {
            if (shape.name != u"object") continue;
            shape.set("x", QString::number(shape.value(u"x").toDouble() + moved.x()));
            shape.set("y", QString::number(shape.value(u"y").toDouble() + moved.y()));
        }
    }
    return note;
}

}  // namespace

std::shared_ptr<const Tileset> sheetOfGids(const std::vector<Gid>& gids, const Scene& scene,
                                           NewSheets& sheets, Job& job) {
    return drawnSheetOf(gids, squareColumnsFor(gids.size()), {}, scene, sheets, job);
}

std::shared_ptr<const Tileset> sheetOfTileset(const TilesetList::Entry& entry, const Scene& scene,
                                              NewSheets& sheets, Job& job) {
    const Tileset& set = *entry.set;
    std::vector<Gid> gids(set.idCount());
    for (int id = 0; id < set.idCount(); ++id) gids[id] = set.has(id) ? entry.first + id : 0;
    const QPoint corner = boundsOfGids(gids, scene).topLeft();
    Element notes{"tileset", {{"name", set.name()}}};
    for (int id = 0; id < set.idCount(); ++id)
        if (set.has(id))
            if (Element note = movedNoteOn(entry, id, scene.placeOf(gids[id]).topLeft() - corner);
                note.attributes.size() + note.children.size() > 1)
                notes.children.push_back(std::move(note));
    if (!set.wangSets().empty()) setWangSets(notes, set.wangSets());
    // An atlas with no columns keeps its count of ids, so that it fits where it was among the gids.
    const int columns = set.columns() > 0 || set.isAtlas() ? std::max(1, set.columns())
                                                           : squareColumnsFor(gids.size());
    return drawnSheetOf(gids, columns, std::move(notes), scene, sheets, job);
}

void SquareCutter::addTilesOf(const Tileset& set) {
    if (set.tileSize() != QSize(side_, side_) || set.columns() == 0 || !added_.insert(&set).second)
        return;
    if (columns_ == 0) columns_ = set.columns();
    while (squares_.size() % columns_ != 0) add({});
    for (int id = 0; id < set.idCount(); ++id)
        add(set.pictureOf(id).size() == QSize(side_, side_) ? set.pictureOf(id) : QImage());
}

void SquareCutter::add(const QImage& square) {
    const Gid gid = first_ + Gid(squares_.size());
    squares_.push_back(square);
    if (square.isNull() || isTransparent(square)) return;
    for (const Gid flags : {0U, 1U << 31U, 1U << 30U, 3U << 30U})
        if (const QByteArray key = bytesOf(oriented(square, variantOf(flags)));
            !gids_.contains(key) || (flags == 0 && gids_[key] > numberBits))
            gids_[key] = gid | flags;
}

Gid SquareCutter::gidOf(const QImage& square) {
    if (isTransparent(square)) return 0;
    if (!gids_.contains(bytesOf(square))) add(square);
    return gids_.value(bytesOf(square));
}

GidCells SquareCutter::cut(const Drawing& drawing, Extent size, const GidCells* own, Job& job) {
    const MapRenderer renderer(drawing, drawing.scene.grid.width());
    GidCells cells(size);
    std::map<Gid, Gid> known;
    QImage strip;
    forEachPoint(size, [&](Point cell) {
        if (cell.x == 0) job.report(cell.y, size.height);
        if (own == nullptr) {
            if (cell.x == 0)
                strip = renderer.render({0, cell.y * side_, size.width * side_, side_});
            return cells.set(cell, gidOf(strip.copy(cell.x * side_, 0, side_, side_)));
        }
        const auto [entry, isNew] = known.try_emplace(own->at(cell));
        if (isNew)
            entry->second = gidOf(renderer.render({cell.x * side_, cell.y * side_, side_, side_}));
        cells.set(cell, entry->second);
    });
    return cells;
}

std::shared_ptr<const Tileset> SquareCutter::sheet(NewSheets& sheets) const {
    const bool keepsColumns =
        columns_ > 0 && qint64(squares_.size()) / columns_ * side_ < maxSheetSide / 4;
    const int columns = keepsColumns ? columns_ : squareColumnsFor(squares_.size());
    QImage picture = sheets.blank(std::ssize(squares_), columns, {side_, side_});
    for (int i = 0; i < std::ssize(squares_); ++i)
        paste(picture, QPoint(i % columns, i / columns) * side_, squares_[i]);
    return sheets.tilesetOf(picture, {side_, side_}, "squares");
}

}  // namespace tilewave
