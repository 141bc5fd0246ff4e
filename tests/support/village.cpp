#include "tests/support/village.h"

#include <QPainter>

#include "tests/support/tiled_files.h"

namespace tilewave::test {
namespace {

constexpr int villageColumns = 8;
constexpr int villagePixels = 16;
constexpr QRect villagePond(3, 0, 3, 3);

Gid villageGid(int column, int row) {
    return Gid(1 + row * villageColumns + column);
}

QImage villageSheet() {
    QImage sheet(villageColumns * villagePixels, 4 * villagePixels, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setPen(Qt::NoPen);
    const auto box = [&](QRgb colour, const QRect& pixels, int radius = 0) {
        painter.setBrush(QColor(colour));
        painter.drawRoundedRect(pixels, radius, radius);
    };
    box(0x7dbb5a, {0, 0, 32, 16});
    for (const QPoint flower : {QPoint(19, 4), QPoint(26, 9), QPoint(21, 11)})
        box(0xfff3c4, {flower, QSize(2, 2)});
    box(0xe03030, {32, 0, 16, 16});

    box(0x7dbb5a, {48, 0, 48, 48});
    box(0xe3d49a, {51, 3, 42, 42}, 11);
    box(0x3f86c9, {55, 7, 34, 34}, 8);

    box(0xf0dfc0, {5, 38, 38, 23});
    box(0xb5483a, {2, 19, 44, 22}, 4);
    box(0x6b4630, {20, 48, 9, 13});
    for (const int x : {9, 33}) box(0x74a9d4, {x, 46, 6, 6});

    box(0x6b4630, {109, 20, 6, 10});
    box(0x2f7440, {99, 2, 26, 22}, 11);
    box(0x479456, {103, 5, 12, 9}, 4);

    box(0x9a9aa2, {100, 37, 24, 23}, 11);
    box(0x25476e, {105, 42, 14, 13}, 6);
    return sheet;
}

/// Draws the sheet's block over the cells, and repeats its middle to fill them.
void stretchOver(std::vector<Gid>& gids, const QRect& block, const QRect& cells) {
    const auto partOf = [](int at, int length, int parts) {
        return at == length - 1 ? parts - 1 : std::min(at, 1);
    };
    forEachPoint({cells.width(), cells.height()}, [&](Point at) {
        gids[villageSize.cellAt(at + Point{cells.x(), cells.y()})] =
            villageGid(block.x() + partOf(at.x, cells.width(), block.width()),
                       block.y() + partOf(at.y, cells.height(), block.height()));
    });
}

}  // namespace

QString villageMap(const Scratch& files) {
    std::vector<Gid> ground(villageSize.cellCount());
    for (std::size_t cell = 0; cell < ground.size(); ++cell)
        ground[cell] = villageGid(int(cell * cell % 23 == 2), 0);
    for (const QRect pond : {QRect(2, 14, 8, 7), QRect(23, 2, 6, 5)})
        stretchOver(ground, villagePond, pond);

    std::vector<Gid> things(ground.size());
    for (const QPoint corner : {QPoint(9, 6), QPoint(15, 5), QPoint(19, 10), QPoint(13, 16)})
        stretchOver(things, villageHouse, {corner, villageHouse.size()});
    for (const QPoint corner :
         {QPoint(1, 1), QPoint(4, 2), QPoint(2, 5), QPoint(4, 9), QPoint(25, 14), QPoint(28, 16),
          QPoint(24, 18), QPoint(27, 20), QPoint(20, 20)})
        stretchOver(things, villageTree, {corner, villageTree.size()});
    stretchOver(things, villageWell, {QPoint(14, 11), villageWell.size()});
    std::vector<Gid> collision(ground.size());
    std::ranges::transform(things, collision.begin(),
                           [](Gid gid) { return gid == 0 ? 0 : villageGid(2, 0); });

    files.write("village.png", villageSheet());
    const int width = villageSize.width;
    const QString text =
        QString(
            "<map version='1.8' orientation='orthogonal' width='%1' height='%2' tilewidth='16' "
            "tileheight='16'>\n"
            "<tileset firstgid='1' name='village' tilewidth='16' tileheight='16' tilecount='32' "
            "columns='8'><image source='village.png' width='128' height='64'/></tileset>\n"
            "%3<objectgroup name='Places'><object id='1' x='40' y='24'/></objectgroup>\n</map>\n")
            .arg(width)
            .arg(villageSize.height)
            .arg(layerText("Ground", width, ground) + layerText("Things", width, things) +
                 layerText("Collision", width, collision, "csv", " visible='0'"));
    return files.write("village.tmx", text.toUtf8());
}

int copiesOf(const QRect& thing, const GidCells& cells) {
    int pieces = 0;
    bool isWhole = true;
    cells.forEachSet([&](Point cell, Gid gid) {
        const Point inSheet{int(gid - 1) % villageColumns, int(gid - 1) / villageColumns};
        if (!thing.contains(inSheet.x, inSheet.y)) return;
        ++pieces;
        forEachPoint({thing.width(), thing.height()}, [&](Point at) {
            const Point other = at + Point{thing.x(), thing.y()};
            isWhole = isWhole && cells.at(cell + other - inSheet) == villageGid(other.x, other.y);
        });
    });
    return isWhole ? pieces / (thing.width() * thing.height()) : -1;
}

}  // namespace tilewave::test
