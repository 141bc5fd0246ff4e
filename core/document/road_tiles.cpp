#include "core/document/road_tiles.h"

#include <QPainter>
#include <QVector4D>

#include "core/document/piece_edits.h"
#include "core/engine/rules/orientation.h"
#include "core/files/input_error.h"
#include "core/files/pixels.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// The mean premultiplied colour of the part, which is given in eighths of the picture.
/// A diamond is turned to be a square with North at its top.
QImage uprightPictureOf(const QImage& tile, const Scene& scene) {
    if (scene.topology.kind == GridKind::Square) return tile;
    const int side = scene.grid.height();
    QTransform upright;
    QTransform::quadToSquare(
        QTransform::fromScale(scene.grid.width(), side)
            .map(Scene::onGrid({GridKind::Isometric}, scene.grid).layoutOf({}).outlineOf({}))
            .translated(0, tile.height() - side),
        upright);
    QImage square = transparent(side, side);
    QPainter painter(&square);
    painter.setTransform(upright * QTransform::fromScale(side, side));
    painter.drawImage(0, 0, tile);
    painter.end();
    return square;
}

QVector4D meanOfEighths(const QImage& picture, const QRect& part) {
    const auto across = [&](int eighths) { return eighths * picture.width() / 8; };
    const auto down = [&](int eighths) { return eighths * picture.height() / 8; };
    const QRect pixels(QPoint(across(part.x()), down(part.y())),
                       QSize(across(part.width()), down(part.height())).expandedTo({1, 1}));
    QVector4D sum;
    forEachPoint({pixels.width(), pixels.height()}, [&](Point at) {
        const QRgb pixel = qPremultiply(picture.pixel(pixels.x() + at.x, pixels.y() + at.y));
        sum += QVector4D(float(qRed(pixel)), float(qGreen(pixel)), float(qBlue(pixel)),
                         float(qAlpha(pixel)));
    });
    return sum / float(pixels.width() * pixels.height());
}

/// For each picture, the sides that the road leaves by.
std::vector<unsigned> roadSidesOf(const std::vector<QImage>& pictures) {
    constexpr QRect centre(3, 3, 2, 2);
    constexpr std::array<QRect, 4> middles = {
        {{7, 3, 1, 2}, {0, 3, 1, 2}, {3, 7, 2, 1}, {3, 0, 2, 1}}};
    QVector4D road;
    QVector4D ground;
    for (const QImage& picture : pictures) {
        road += meanOfEighths(picture, centre) / float(pictures.size());
        for (const QPoint corner : {QPoint(0, 0), QPoint(7, 0), QPoint(0, 7), QPoint(7, 7)})
            ground += meanOfEighths(picture, {corner, QSize(1, 1)}) / float(4 * pictures.size());
    }
    std::vector<unsigned> all;
    for (const QImage& picture : pictures) {
        const auto isRoad = [&](const QRect& part) {
            const QVector4D colour = meanOfEighths(picture, part);
            return 2 * (colour - road).length() < (colour - ground).length();
        };
        unsigned& sides = all.emplace_back();
        for (std::size_t side = 0; side < middles.size(); ++side)
            sides |= unsigned(isRoad(middles[side])) << side;
    }
    return all;
}

unsigned turnedSides(unsigned sides, int turns) {
    unsigned turned = 0;
    for (const Direction side : squareSides)
        if ((sides & bitOf(side)) != 0) turned |= bitOf(oriented(side, turns));
    return turned;
}

void fillMissingShapes(std::array<PlacedTile, 16>& tiles) {
    for (int turns = 1; turns < 4; ++turns)
        for (unsigned sides = 1; sides < tiles.size(); ++sides)
            if (PlacedTile& other = tiles[turnedSides(sides, turns)]; other.number == 0)
                other = {tiles[sides].number, compose(tiles[sides].variant, turns)};
    // The straight roads come first, since they make the best ends.
    for (const unsigned more : {3U, 12U, 7U, 11U, 13U, 14U, 15U})
        for (unsigned sides = 1; sides < tiles.size(); ++sides)
            if (tiles[sides].number == 0 && (sides & more) == sides) tiles[sides] = tiles[more];
}

}  // namespace

void setRoadTiles(LayerPlacer& placer, const Stamp& stamp) {
    if (stamp.scene.topology.kind == GridKind::Hex)
        throw InputError({Text::tr("Roads")},
                         Text::tr("A road layer's tiles have four sides, and hexagons have six."),
                         Text::tr("Give the roads to the rules, and join them with a goal."));
    std::vector<Gid> gids;
    std::vector<QImage> pictures;
    for (const Gid gid : stamp.gids()) {
        const auto [entry, id] = stamp.scene.tilesets.find(gid);
        if (entry == nullptr) continue;
        gids.push_back(gid);
        pictures.push_back(
            uprightPictureOf(oriented(entry->set->pictureOf(id), variantOf(gid)), stamp.scene));
    }
    std::array<PlacedTile, 16> tiles{};
    for (std::size_t i = 0; const unsigned sides : roadSidesOf(pictures)) {
        if (sides != 0 && tiles[sides].number == 0)
            tiles[sides] = placedTileOf(gids[i], stamp, placer);
        ++i;
    }
    fillMissingShapes(tiles);
    if (tiles[bitOf(Direction::East) | bitOf(Direction::West)].number == 0 ||
        tiles[bitOf(Direction::East) | bitOf(Direction::South)].number == 0)
        throw InputError(
            {Text::tr("The stamp")}, Text::tr("It shows no straight road and bend, one cell wide."),
            Text::tr("Drag over all the tiles of one road in the Sheet dock, and no others."));
    std::get<Roads>(placer.placer.rule).tiles = tiles;
}

void setBridgeTiles(LayerPlacer& placer, const Stamp& stamp) {
    std::vector<PlacedTile> tiles;
    for (const Gid gid : stamp.gids()) tiles.push_back(placedTileOf(gid, stamp, placer));
    if (tiles.empty() || tiles.size() > 3 || std::min(stamp.size.width, stamp.size.height) > 1)
        throw InputError({Text::tr("The stamp")},
                         Text::tr("A bridge is one to three tiles in a row or a column."),
                         Text::tr("Drag over its start, middle and end in the Sheet dock."));
    auto& bridges = std::get<Roads>(placer.placer.rule).bridges;
    const std::size_t axis = stamp.size.height > 1 ? 1 : 0;
    const bool isOtherTurned =
        bridges[1 - axis].empty() ||
        (!bridges[axis].empty() && bridges[0].front().number == bridges[1].front().number);
    bridges[axis] = tiles;
    for (PlacedTile& tile : tiles) tile.variant = compose(tile.variant, axis == 0 ? 3 : 1);
    if (isOtherTurned) bridges[1 - axis] = tiles;
}

}  // namespace tilewave
