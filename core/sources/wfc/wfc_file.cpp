// Reads the .wfc format, as docs/formats.md describes it.
#include <map>
#include <set>

#include <QHash>

#include "core/engine/rules/orientation.h"
#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/render/art/picture_art.h"
#include "core/sources/kit/boundary_modules.h"
#include "core/sources/wfc/wfc_shapes.h"
#include "core/sources/wfc/wfc_words.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// The sides in the order in which a row of the edge table lists them.
const std::vector<Direction> flatWfcSides = {Direction::North, Direction::West, Direction::South,
                                             Direction::East};
const std::vector<Direction> wfcSides3d = {Direction::Up,   Direction::West,  Direction::Down,
                                           Direction::East, Direction::South, Direction::North};
constexpr int largestId = 1'000'000;

QString pathIn(WfcWords& words) {
    const QString path = words.text(Text::tr("a picture's path in quotes"));
    return path.isEmpty() ? path : pathBeside(words.place().file, path);
}

/// Reads up to the list of tiles. Returns the cell's bounds for a 3D file, and nothing for a 2D
/// one.
std::optional<WfcCell> readWfcHead(WfcWords& words) {
    words.expect("wfc cfg file");
    if (words.takes("tiles")) return std::nullopt;
    if (const QString model = words.text("\"tiles\""); !model.isEmpty() && !model.contains(u'.'))
        words.reject("\"tiles\"");
    WfcCell cell{words.place(), {}};
    for (int axis = 0; axis < 3; ++axis)
        cell.box.low[axis] = float(words.number(-largestKitCell, largestKitCell));
    for (int axis = 0; axis < 3; ++axis)
        cell.box.high[axis] =
            cell.box.low[axis] + float(words.number(smallestKitCell, largestKitCell));
    words.expect("tiles");
    return cell;
}

std::vector<WfcTile> readWfcTiles(WfcWords& words) {
    std::vector<WfcTile> tiles(words.integer(1, maxStates));
    std::set<QString> names;
    for (WfcTile& tile : tiles) {
        tile.name = words.text(Text::tr("a tile's name"));
        tile.place = words.place();
        if (tile.name.isEmpty() || !names.insert(tile.name.toLower()).second)
            words.reject(Text::tr("a name that no other tile has"));
        tile.path = pathIn(words);
        tile.weight = words.weight();
        const QString letters = Text::tr("one of %1").arg("X, I, B, T, L, P");
        tile.variantCount =
            QHash<QString, int>{{"X", 1}, {"I", 2}, {"B", 2}, {"T", 4}, {"L", 4}, {"P", 8}}.value(
                words.text(letters).toUpper());
        if (tile.variantCount == 0) words.reject(letters);
    }
    return tiles;
}

/// Lists all variants in the file's order. The format mirrors a tile and then turns it, whereas
/// orientation.h turns first.
std::vector<WfcVariant> variantsOf(const std::vector<WfcTile>& tiles) {
    constexpr std::array orientations = {0, 1, 2, 3, 4, 7, 6, 5};
    const QStringList turns = {"", "RotatedA", "RotatedB", "RotatedC"};
    std::vector<WfcVariant> variants;
    for (std::size_t i = 0; i < tiles.size(); ++i) variants.push_back({i, 0, tiles[i].name});
    for (std::size_t i = 0; i < tiles.size(); ++i)
        for (int k = 1; k < tiles[i].variantCount; ++k)
            variants.push_back(
                {i, orientations[k], tiles[i].name + (k >= 4 ? "Mirrored" : "") + turns[k % 4]});
    return variants;
}

/// A tile with no picture gets a flat colour, unless its pixels are needed.
std::vector<QImage> readWfcPictures(std::vector<WfcTile>& tiles,
                                    const std::vector<WfcVariant>& variants, bool areNeeded,
                                    QStringList& warnings, Job& job) {
    int size = 0;
    for (WfcTile& tile : tiles) {
        job.checkpoint();
        const QString problem =
            Text::tr("This tile's picture is missing: %1.")
                .arg(QDir::toNativeSeparators(tile.path.isEmpty() ? tile.name : tile.path));
        if (QFileInfo::exists(tile.path))
            size = (tile.picture = readTilePicture(tile.path, size, variants.size())).width();
        else if (areNeeded)
            throw InputError(tile.place, problem,
                             Text::tr("Put the picture there, or correct its path."));
        else
            warnings << tile.place.text() + ": " + problem;
    }
    std::vector<QImage> pictures;
    for (const WfcVariant& variant : variants) {
        QImage picture = tiles[variant.tile].picture;
        if (picture.isNull())
            (picture = transparent(size == 0 ? 16 : size, size == 0 ? 16 : size))
                .fill(QColor::fromHsv(int(variant.tile * 47 % 360), 110, 200));
        pictures.push_back(oriented(picture, variant.variant));
    }
    return pictures;
}

void readIdsOffPixels(std::vector<WfcVariant>& variants, const std::vector<QImage>& pictures) {
    std::map<std::vector<QRgb>, int> ids;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        for (const Direction side : flatWfcSides) {
            std::vector<QRgb> line = borderOf(pictures[i], side);
            if (axisOf(side) == 0) std::ranges::reverse(line);
            variants[i].ids[index(side)] = ids.try_emplace(line, int(ids.size())).first->second;
        }
    }
}

void readIdTable(WfcWords& words, std::vector<WfcVariant>& variants,
                 const std::vector<Direction>& sides) {
    QHash<QString, WfcVariant*> waiting;
    for (WfcVariant& variant : variants) waiting[variant.rowName.toLower()] = &variant;
    for (int rows = words.integer(int(variants.size()), int(variants.size())); rows > 0; --rows) {
        const QString expected = Text::tr("the name of a variant that has no row yet");
        WfcVariant* variant = waiting.take(words.text(expected).toLower());
        if (variant == nullptr) words.reject(expected);
        for (const Direction side : sides)
            variant->ids[index(side)] = words.integer(-largestId, largestId);
    }
}

RuleSet compileIds(WfcWords& words, const std::vector<WfcTile>& tiles,
                   const std::vector<WfcVariant>& variants, const std::vector<Direction>& sides) {
    std::set<std::pair<int, int>> fitting;
    for (int pairs = words.takes("special edges") ? words.integer(0, largestId) : 0; pairs > 0;
         --pairs) {
        const int a = words.integer(-largestId, largestId);
        const int b = words.integer(-largestId, largestId);
        fitting.insert({{a, b}, {b, a}});
    }
    words.takes("success");
    if (!words.atEnd()) words.expect("special edges");
    std::vector<double> weights;
    std::array<std::map<int, std::vector<StateId>>, 6> having;
    for (const WfcVariant& variant : variants) {
        for (const Direction side : sides) {
            having[index(side)][variant.ids[index(side)]].push_back(stateAt(weights.size()));
            fitting.emplace(variant.ids[index(side)], variant.ids[index(side)]);
        }
        weights.push_back(tiles[variant.tile].weight);
    }
    RuleSetBuilder builder(weights, CellShape::Square, sides.size() == cubeSides.size());
    for (const Direction side : sides)
        for (const auto& [a, b] : fitting)
            builder.allowAll(having[index(side)][a], side, having[index(opposite(side))][b]);
    return builder.build();
}

std::vector<Tile> tilesOfVariants(const std::vector<WfcTile>& tiles,
                                  const std::vector<WfcVariant>& variants) {
    std::vector<Tile> named;
    for (const WfcVariant& variant : variants)
        named.push_back({tiles[variant.tile].name.toStdString(), variant.variant});
    return named;
}

Source readFlatWfc(WfcWords& words, std::vector<WfcTile>& tiles, std::vector<WfcVariant>& variants,
                   Job& job) {
    const auto pictureOf = [&](const char* keyword) {
        const QString path = words.takes(keyword) ? pathIn(words) : QString();
        return QFileInfo::exists(path) ? readPicture(path) : QImage();
    };
    const QImage error = pictureOf("Error");
    const QImage unknown = pictureOf("Unknown");
    const bool isAuto = words.takes("auto edges");
    if (!isAuto) words.expect("edges");
    QStringList warnings;
    const std::vector<QImage> pictures = readWfcPictures(tiles, variants, isAuto, warnings, job);
    isAuto ? readIdsOffPixels(variants, pictures) : readIdTable(words, variants, flatWfcSides);
    return {.model = {tilesOfVariants(tiles, variants),
                      compileIds(words, tiles, variants, flatWfcSides)},
            .art = std::make_shared<PictureArt>(pictures, error, unknown),
            .warnings = warnings};
}

Source readWfc3d(WfcWords& words, const WfcCell& cell, const std::vector<WfcTile>& tiles,
                 std::vector<WfcVariant>& variants, Job& job) {
    const bool isAuto = words.takes("auto edges");
    if (!isAuto) {
        words.expect("edges");
        readIdTable(words, variants, wfcSides3d);
    }
    ModelReader reader(job);
    const auto set = std::make_shared<ShapeSet>(
        readWfcShapes(cell, tiles, isAuto ? nullptr : &variants, reader));
    if (isAuto) readIdsOffShapes(*set, variants, wfcSides3d, job);
    const std::vector<Tile> named = tilesOfVariants(tiles, variants);
    Source source = source3d({named, compileIds(words, tiles, variants, wfcSides3d)},
                             std::make_shared<Art3d>(set, named));
    source.files = reader.files;
    source.warnings = reader.warnings;
    return source;
}

}  // namespace

Source loadWfc(const SourceRequest& request, Job& job) {
    WfcWords words(request.location);
    const std::optional<WfcCell> cell = readWfcHead(words);
    std::vector<WfcTile> tiles = readWfcTiles(words);
    std::vector<WfcVariant> variants = variantsOf(tiles);
    requireRoomForTiles({request.location}, variants.size(), 1);
    Source source = cell ? readWfc3d(words, *cell, tiles, variants, job)
                         : readFlatWfc(words, tiles, variants, job);
    for (const WfcTile& tile : tiles) source.files << tile.path;
    for (const WfcVariant& variant : variants)
        std::ranges::transform(std::span(variant.ids).first(cell ? 6 : 4),
                               source.labels.emplace_back().begin(),
                               [](int id) { return QString::number(id); });
    return source;
}

}  // namespace tilewave
