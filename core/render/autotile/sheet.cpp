#include "core/render/autotile/sheet.h"

#include <map>

#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/render/art/cell_drawing.h"
#include "core/render/art/coast_art.h"
#include "core/render/art/picture_art.h"
#include "core/render/autotile/sheet_guess.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

struct SheetPart {
    SheetPart(std::string name, QImage art) : tile{std::move(name)}, picture(std::move(art)) {}
    SheetPart(unsigned mask, QImage art)
        : SheetPart("mask-" + std::to_string(mask), std::move(art)) {}

    Tile tile;
    QImage picture;
};

/// The tiles cut from a sheet, keyed by mask.
using Pieces = std::map<unsigned, SheetPart>;

SheetPart pieceAt(const QImage& sheet, Point cell, int size) {
    const QRect place(cell.x * size, cell.y * size, size, size);
    return {std::to_string(cell.x) + ',' + std::to_string(cell.y),
            sheet.rect().contains(place) ? sheet.copy(place) : transparent(size, size)};
}

Pieces cutRows(const QImage& sheet, const SheetRequest& request, std::span<const int> masks,
               int columns) {
    Pieces pieces;
    for (int i = 0; i < int(masks.size()); ++i) {
        if (masks[i] == Layout::unused) continue;
        SheetPart piece =
            pieceAt(sheet, request.origin + Point{i % columns, i / columns}, request.tileSize);
        if (!isTransparent(piece.picture)) pieces.emplace(masks[i], std::move(piece));
    }
    return pieces;
}

Pieces joinQuarters(const QImage& sheet, const SheetRequest& request) {
    const int size = request.tileSize;
    const std::array<int, 2> halves = {size / 2, size - size / 2};
    Pieces pieces;
    for (const unsigned mask : masksOf(MaskKind::Blob)) {
        QImage picture = transparent(size, size);
        forEachPoint({2, 2}, [&](Point quarter) {
            const Point half = quarterOf(mask, quarter);
            const QImage tile =
                pieceAt(sheet, request.origin + Point{half.x / 2, half.y / 2}, size).picture;
            const QRect part(quarter.x * halves[0], quarter.y * halves[0], halves[quarter.x],
                             halves[quarter.y]);
            if (!part.isEmpty()) paste(picture, part.topLeft(), tile.copy(part));
        });
        if (!isTransparent(picture)) pieces.try_emplace(mask, mask, picture);
    }
    return pieces;
}

Autotiles assemble(const Pieces& pieces, const SheetRequest& request,
                   const std::optional<SheetPart>& water) {
    Autotiles set{.sheet = request, .kind = request.layout->kind};
    std::vector<QImage> pictures;
    const auto add = [&](const SheetPart& piece) {
        const auto known =
            std::size_t(std::ranges::find(set.tiles, piece.tile) - set.tiles.begin());
        if (known == set.tiles.size()) {
            set.tiles.push_back(piece.tile);
            pictures.push_back(piece.picture);
        }
        return tileAt(known);
    };
    std::vector<unsigned> present;
    for (const auto& [mask, piece] : pieces) {
        set.tileOfMask[mask] = add(piece);
        present.push_back(mask);
    }
    if (water) set.water = add(*water);
    for (const unsigned mask : masksOf(set.kind)) {
        if (pieces.contains(mask)) continue;
        // With no land at any corner a tile is open water, which sheets often leave transparent.
        const bool isOpenWater = set.kind == MaskKind::Corners && mask == 0;
        set.tileOfMask[mask] =
            isOpenWater ? set.water : set.tileOfMask[nearestMask(set.kind, mask, present)];
        if (!isOpenWater) set.missingMasks.push_back(mask);
    }
    set.art = std::make_shared<PictureArt>(std::move(pictures));
    return set;
}

std::optional<SheetPart> cutWater(const QImage& sheet, const SheetRequest& request) {
    if (!request.water) return std::nullopt;
    SheetPart water = pieceAt(sheet, *request.water, request.tileSize);
    if (isTransparent(water.picture))
        throw InputError({request.path},
                         Text::tr("There is no water tile at column %1, row %2.")
                             .arg(request.water->x)
                             .arg(request.water->y),
                         Text::tr("Columns and rows count from 0 at the sheet's top left."));
    return water;
}

QImage diagramOf(MaskKind kind, unsigned mask, int pixels) {
    return drawCell(blankCell(pixels, 0xff8d97a5), [&](QPainter& painter) {
        const QColor land(0xd9dee6);
        const qreal half = kind == MaskKind::Corners ? 0.5 : 0.3;
        const qreal pitch = kind == MaskKind::Corners ? 0.5 : 0.6;
        const auto fill = [&](Point at) {
            painter.fillRect(
                QRectF(0.5 + at.x * pitch - half, 0.5 + at.y * pitch - half, 2 * half, 2 * half),
                land);
        };
        painter.setRenderHint(QPainter::Antialiasing, false);
        if (kind != MaskKind::Corners) fill({});
        for (const Point towards : compass)
            if (holds(ringOf(kind, mask), towards)) fill(towards);
    });
}

}  // namespace

Autotiles cutSheet(const QImage& sheet, const SheetRequest& request) {
    const Layout& layout = *request.layout;
    const int columnsLeft = sheet.width() / request.tileSize - request.origin.x;
    const int rowsLeft = sheet.height() / request.tileSize - request.origin.y;
    std::vector<Pieces> readings;
    if (columnsLeft > 0 && rowsLeft > 0) {
        if (layout.form == Layout::Form::Quarters) readings = {joinQuarters(sheet, request)};
        if (layout.form == Layout::Form::Block)
            readings = {cutRows(sheet, request, layout.masks, layout.size.width)};
        // A sequence may or may not begin with its unused tile.
        if (layout.form == Layout::Form::Sequence)
            readings = {cutRows(sheet, request, layout.masks, columnsLeft),
                        cutRows(sheet, request, std::span(layout.masks).subspan(1), columnsLeft)};
    }
    std::vector<Autotiles> sets;
    for (const Pieces& pieces : readings)
        if (!pieces.empty()) sets.push_back(assemble(pieces, request, cutWater(sheet, request)));
    if (sets.empty())
        throw InputError(
            {request.path},
            Text::tr("This %1 x %2 sheet has no tiles of %3 pixels from column %4, row %5.")
                .arg(sheet.width())
                .arg(sheet.height())
                .arg(request.tileSize)
                .arg(request.origin.x)
                .arg(request.origin.y),
            Text::tr("Check the tile size and the origin."));
    return std::ranges::min(sets, {}, [](const Autotiles& set) {
        return std::pair(set.missingMasks.size(), seamRoughness(set));
    });
}

Autotiles loadSheet(const SheetRequest& request) {
    return cutSheet(readPicture(request.path), request);
}

Autotiles standInSheet(const SheetRequest& request, const QString& reason) {
    Pieces pieces;
    for (const unsigned mask : masksOf(request.layout->kind))
        pieces.try_emplace(
            mask, mask,
            diagramOf(request.layout->kind, mask, std::min(request.tileSize, maxCoastTileSize)));
    Autotiles set = assemble(pieces, request, {});
    set.missingArt = reason;
    return set;
}

QString describeMissingMasks(const Autotiles& tiles) {
    if (tiles.missingMasks.empty()) return {};
    QStringList masks;
    for (const unsigned mask : tiles.missingMasks) masks << QString::number(mask);
    return (masks.size() == 1
                ? Text::tr(
                      "%1: The sheet has no tile for mask %2, so the nearest one is drawn there.")
                : Text::tr("%1: The sheet has no tiles for masks %2, so the nearest ones are drawn "
                           "there."))
        .arg(Place{tiles.sheet->path}.text(), masks.join(u", "));
}

bool suitsCoast(const Layout& layout) {
    return layout.kind != MaskKind::Corners && layout.form != Layout::Form::Quarters;
}

QImage coastSheet(const Layout& layout, int tileSize) {
    QImage sheet = transparent(layout.size.width * tileSize, layout.size.height * tileSize);
    forEachPoint(layout.size, [&](Point cell) {
        const int mask = layout.masks[layout.size.cellAt(cell)];
        if (mask != Layout::unused)
            paste(sheet, QPoint(cell.x, cell.y) * tileSize,
                  selfContainedCoast(ringOf(layout.kind, mask), tileSize));
    });
    return sheet;
}

}  // namespace tilewave
