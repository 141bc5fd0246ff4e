// An mxgmn tileset: X.xml, with its pictures in the folder X beside it.
#include <QFileInfo>

#include "core/files/input_file.h"
#include "core/render/art/picture_art.h"
#include "core/sources/mxgmn/tileset_document.h"
#include "core/sources/source.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

QStringList subsetNames(const TilesetDocument& document) {
    QStringList names;
    for (const TilesetDocument::Subset& subset : document.subsets) names << subset.name;
    return names;
}

/// Drops the tiles outside the subset, and the pairs that name them.
void keepSubset(TilesetDocument& document, const SourceRequest& request) {
    const QStringList names = subsetNames(document);
    if (!names.contains(request.subset))
        throw InputError(
            {request.location}, Text::tr("There is no subset called \"%1\".").arg(request.subset),
            names.isEmpty() ? Text::tr("This tileset has none, so leave the subset out.")
                            : Text::tr("Choose one of: %1.").arg(names.join(u", ")));
    const TilesetDocument::Subset& subset = document.subsets[names.indexOf(request.subset)];

    std::vector<std::size_t> newPosition;
    std::vector<SymmetricTile> tiles;
    std::vector<qint64> lines;
    for (std::size_t i = 0; i < document.tiles.size(); ++i) {
        newPosition.push_back(tiles.size());
        if (!subset.includes[i]) continue;
        tiles.push_back(document.tiles[i]);
        lines.push_back(document.tileLines[i]);
    }
    if (tiles.empty())
        throw InputError({request.location, subset.line},
                         Text::tr("The subset \"%1\" has no tiles.").arg(subset.name),
                         Text::tr("List some in it, or choose another."));
    document.tiles = std::move(tiles);
    document.tileLines = std::move(lines);

    std::erase_if(document.pairs, [&](const NeighbourPair& pair) {
        return !subset.includes[pair.left.tile] || !subset.includes[pair.right.tile];
    });
    for (NeighbourPair& pair : document.pairs) {
        pair.left.tile = newPosition[pair.left.tile];
        pair.right.tile = newPosition[pair.right.tile];
    }
}

std::size_t countVariants(const TilesetDocument& document, const QString& path) {
    std::size_t count = 0;
    for (const SymmetricTile& tile : document.tiles) count += variantCount(tile.symmetry);
    requireRoomForTiles({path}, count, 1);
    return count;
}

/// The older form of the format is a data.xml that lies among its pictures.
QDir pictureFolder(const QString& path) {
    const QFileInfo xml(path);
    const QDir named(xml.dir().filePath(xml.completeBaseName()));
    return xml.completeBaseName() == u"data" && !named.exists() ? xml.dir() : named;
}

std::vector<QImage> readPictures(const TilesetDocument& document, const QString& path,
                                 QStringList& files, Job& job) {
    const std::size_t total = countVariants(document, path);
    const QDir folder = pictureFolder(path);
    std::vector<QImage> pictures;
    const auto read = [&](const QString& name, qint64 line) {
        job.report(pictures.size(), total);
        files << folder.filePath(name + ".png");
        if (!QFileInfo::exists(files.back()))
            throw InputError({path, line},
                             Text::tr("This tile's picture is missing: %1.")
                                 .arg(QDir::toNativeSeparators(files.back())),
                             Text::tr("Put the picture there, or correct the tile's name."));
        return readTilePicture(files.back(), pictures.empty() ? 0 : pictures.front().width(),
                               total);
    };
    for (std::size_t i = 0; i < document.tiles.size(); ++i) {
        const QString name = QString::fromStdString(document.tiles[i].name);
        const qint64 line = document.tileLines[i];
        const QImage base = document.unique ? QImage() : read(name, line);
        for (int variant = 0; variant < variantCount(document.tiles[i].symmetry); ++variant)
            pictures.push_back(document.unique ? read(name + u' ' + QString::number(variant), line)
                                               : oriented(base, variant));
    }
    return pictures;
}

}  // namespace

Source loadXmlTileset(const SourceRequest& request, Job& job) {
    TilesetDocument document = readTilesetDocument(request.location);
    if (!request.subset.isEmpty()) keepSubset(document, request);
    QStringList files;
    auto art = std::make_shared<PictureArt>(readPictures(document, request.location, files, job));
    return {.model = compileNeighbourList(document.tiles, document.pairs),
            .art = std::move(art),
            .warnings = document.warnings,
            .subsets = subsetNames(document),
            .files = files};
}

}  // namespace tilewave
