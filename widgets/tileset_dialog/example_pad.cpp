#include "widgets/tileset_dialog/example_pad.h"

#include <QPainter>

#include "core/engine/edit/shapes.h"
#include "core/engine/rules/orientation.h"
#include "core/render/art/picture_art.h"

namespace tilewave {

namespace {

/// The tile's number in the example, which lists it if need be. Also marks the tile as used in the
/// recipe, and allows the turn or mirror that it has.
TileId tileIn(Recipe& recipe, NamedMap& example, const Tile& tile) {
    const TileId number = tileAt(std::ranges::find(example.tiles, tile) - example.tiles.begin());
    if (index(number) == example.tiles.size()) example.tiles.push_back(tile);
    TileNote& note = recipe.noteOn(tile.name);
    note = {tile.name, true, note.turns || turnsOf(tile.variant) != 0,
            note.mirrors || isMirrored(tile.variant), note.marks};
    return number;
}

}  // namespace

ExamplePad::ExamplePad(TilesetEditSession& session, QWidget* parent)
    : MapView(parent), session_(session) {
    setAccessibleName(tr("Example"));
    setPointing(true);
    connect(this, &MapView::pressed, this, [this](QPoint cell, Qt::MouseButton button) {
        erases_ = button == Qt::RightButton;
        last_ = {cell.x(), cell.y()};
        paintTo(cell, false);
    });
    connect(this, &MapView::dragged, this, [this](QPoint cell) { paintTo(cell, true); });
}

const NamedMap* ExamplePad::example() const {
    return number_ < session_.recipe().examples.size() ? &session_.recipe().examples[number_]
                                                       : nullptr;
}

void ExamplePad::showExample(std::size_t number) {
    number_ = number;
    if (const NamedMap* shown = example())
        setMapSize({shown->cells.width(), shown->cells.height()}, 16);
    viewport()->update();
}

void ExamplePad::paintTo(QPoint cell, bool continues) {
    const Point to{cell.x(), cell.y()};
    const auto paint = [=, from = std::exchange(last_, to), number = number_, erases = erases_,
                        variant = variant_, block = session_.selectedBlock()](Recipe& recipe) {
        if (number >= recipe.examples.size()) return;
        NamedMap& map = recipe.examples[number];
        if (erases || block.size() == 1) {
            const TileId ink =
                erases ? TileId::None : tileIn(recipe, map, {block.front().first, variant});
            strokeOf(map.cells.extent(), from, to, 1).forEachSet([&](Point at, bool) {
                map.cells.at(at) = ink;
            });
        } else if (!continues) {
            for (const auto& [name, offset] : block)
                if (map.cells.extent().contains(to + offset))
                    map.cells.at(to + offset) = tileIn(recipe, map, {name});
        }
    };
    session_.edit(paint, continues);
}

void ExamplePad::drawForeground(QPainter* painter, const QRectF& rect) {
    const NamedMap* map = example();
    if (map == nullptr) return;
    std::vector<QImage> pictures;
    for (const Tile& tile : map->tiles)
        pictures.push_back(oriented(session_.tiles().pictureOf(tile.name), tile.variant));
    painter->fillRect(QRectF(0, 0, map->cells.width(), map->cells.height()), QColor(0x1c2433));
    painter->setPen(QPen(QColor(128, 128, 128, 90), 0));
    forEachPoint(map->cells.extent(), [&](Point at) {
        const QRectF box(at.x, at.y, 1, 1);
        if (!rect.intersects(box)) return;
        if (map->cells.at(at) == TileId::None) return painter->drawRect(box);
        painter->drawImage(box, pictures[index(map->cells.at(at))]);
    });
}

}  // namespace tilewave
