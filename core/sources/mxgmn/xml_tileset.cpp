// An mxgmn tileset: X.xml, with its pictures in the folder X beside it.
#include <QFileInfo>
#include <QHash>

#include "core/engine/rules/neighbour_list.h"
#include "core/files/input_file.h"
#include "core/render/art/picture_art.h"
#include "core/sources/mxgmn/tileset_document.h"
#include "core/sources/source.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

Symmetry symmetryOf(const TilesetElement& tile, QStringList& warnings) {
    const QString letter = tile.optional("symmetry").toUpper();
    const QStringList letters = {"X", "I", "\\", "T", "L", "F"};
    if (letters.contains(letter)) return static_cast<Symmetry>(letters.indexOf(letter));
    if (!letter.isEmpty())
        warnings << Text::tr(
                        "%1: The symmetry \"%2\" is unknown, so it counts as X. The letters are X, "
                        "I, \\, T, L and F.")
                        .arg(tile.place.text(), letter);
    return Symmetry::X;
}

double weightOf(const TilesetElement& tile) {
    const QString text = tile.optional("weight");
    if (text.isEmpty()) return 1;
    bool isNumber = false;
    const double weight = text.toDouble(&isNumber);
    if (!isNumber || !qIsFinite(weight) || weight < 0)
        throw InputError(
            tile.place, Text::tr("\"%1\" is not a weight.").arg(text),
            Text::tr("Write a number of 0 or more with a decimal point, such as 0.5."));
    return weight;
}

/// Finds a tile's position in the document from its name. Every member throws InputError.
class TileNames {
public:
    explicit TileNames(const TilesetDocument& document) {
        for (const TilesetElement& tile : document.tiles) {
            const QString name = tile.required("name");
            if (positions_.contains(name))
                throw InputError(tile.place,
                                 Text::tr("There is already a tile called \"%1\".").arg(name),
                                 Text::tr("Rename or remove one of them."));
            positions_.insert(name, positions_.size());
        }
    }

    std::size_t positionOf(const QString& name, const Place& place) const {
        if (!positions_.contains(name))
            throw InputError(place, Text::tr("There is no tile called \"%1\".").arg(name),
                             Text::tr("Correct the name, or add the tile to <tiles>."));
        return positions_[name];
    }

    /// Reads "name", or "name k" for variant k. A name may itself hold spaces and digits.
    TileVariant placedTile(const QString& text, const Place& place) const {
        const qsizetype gap = text.lastIndexOf(u' ');
        bool isNumber = false;
        const int variant = text.mid(gap + 1).toInt(&isNumber);
        if (gap < 0 || !isNumber || positions_.contains(text)) return {positionOf(text, place)};
        if (variant < 0 || variant >= orientationCount)
            throw InputError(place, Text::tr("\"%1\" names a variant that no tile has.").arg(text),
                             Text::tr("Use a number from 0 to 7."));
        return {positionOf(text.left(gap).trimmed(), place), variant};
    }

private:
    QHash<QString, std::size_t> positions_;
};

/// For each tile, whether the request's subset has it. `subsets` gets the names of all subsets.
std::vector<bool> usedTiles(const TilesetDocument& document, const TileNames& names,
                            const SourceRequest& request, QStringList& subsets,
                            QStringList& warnings) {
    std::vector<bool> isUsed(document.tiles.size(), request.subset.isEmpty());
    for (const auto& [subset, tiles] : document.subsets) {
        const QString name = subset.required("name");
        const bool isChosen = name == request.subset && !subsets.contains(name);
        subsets << name;
        if (isChosen && tiles.empty())
            throw InputError(subset.place,
                             Text::tr("The subset \"%1\" has no tiles.").arg(request.subset),
                             Text::tr("List some in it, or choose another."));
        for (const TilesetElement& tile : tiles) {
            try {
                const std::size_t position = names.positionOf(tile.required("name"), tile.place);
                if (isChosen) isUsed[position] = true;
            } catch (const InputError& error) {
                if (isChosen) throw;
                warnings << error.message();
            }
        }
    }
    if (!request.subset.isEmpty() && !subsets.contains(request.subset))
        throw InputError(
            {request.location}, Text::tr("There is no subset called \"%1\".").arg(request.subset),
            subsets.isEmpty() ? Text::tr("This tileset has none, so leave the subset out.")
                              : Text::tr("Choose one of: %1.").arg(subsets.join(u", ")));
    return isUsed;
}

/// The older form of the format is a data.xml that lies among its pictures.
QDir pictureFolder(const QString& path) {
    const QFileInfo xml(path);
    const QDir named(xml.dir().filePath(xml.completeBaseName()));
    return xml.completeBaseName() == u"data" && !named.exists() ? xml.dir() : named;
}

/// One picture for each variant of each tile. `places` says where the XML lists each tile.
std::vector<QImage> readPictures(const std::vector<SymmetricTile>& tiles,
                                 const std::vector<Place>& places, bool areUnique,
                                 QStringList& files, Job& job) {
    std::size_t total = 0;
    for (const SymmetricTile& tile : tiles) total += variantCount(tile.symmetry);
    requireRoomForTiles({places.front().file}, total, 1);
    const QDir folder = pictureFolder(places.front().file);
    std::vector<QImage> pictures;
    const auto read = [&](const QString& name, const Place& place) {
        job.report(pictures.size(), total);
        files << folder.filePath(name + ".png");
        if (!QFileInfo::exists(files.back()))
            throw InputError(
                place,
                Text::tr("This tile's picture is missing: %1.").arg(Place{files.back()}.text()),
                Text::tr("Put the picture there, or correct the tile's name."));
        return readTilePicture(files.back(), pictures.empty() ? 0 : pictures.front().width(),
                               total);
    };
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const QString name = QString::fromStdString(tiles[i].name);
        const QImage base = areUnique ? QImage() : read(name, places[i]);
        for (int variant = 0; variant < variantCount(tiles[i].symmetry); ++variant)
            pictures.push_back(areUnique ? read(name + u' ' + QString::number(variant), places[i])
                                         : oriented(base, variant));
    }
    return pictures;
}

}  // namespace

Source loadXmlTileset(const SourceRequest& request, Job& job) {
    const TilesetDocument document = readTilesetDocument(request.location);
    const TileNames names(document);
    QStringList subsets;
    QStringList warnings;
    const std::vector<bool> isUsed = usedTiles(document, names, request, subsets, warnings);

    std::vector<SymmetricTile> tiles;
    std::vector<Place> places;
    std::vector<std::size_t> renumbered;  // each tile's position among those that are used
    for (const TilesetElement& element : document.tiles) {
        const SymmetricTile tile{element.required("name").toStdString(),
                                 symmetryOf(element, warnings), weightOf(element)};
        renumbered.push_back(tiles.size());
        if (!isUsed[renumbered.size() - 1]) continue;
        tiles.push_back(tile);
        places.push_back(element.place);
    }
    std::vector<NeighbourPair> pairs;
    for (const TilesetElement& pair : document.neighbours) {
        const TileVariant left = names.placedTile(pair.required("left"), pair.place);
        const TileVariant right = names.placedTile(pair.required("right"), pair.place);
        if (isUsed[left.tile] && isUsed[right.tile])
            pairs.push_back(
                {{renumbered[left.tile], left.variant}, {renumbered[right.tile], right.variant}});
    }
    QStringList files;
    auto art =
        std::make_shared<PictureArt>(readPictures(tiles, places, document.unique, files, job));
    return {.model = compileNeighbourList(tiles, pairs),
            .art = std::move(art),
            .warnings = warnings,
            .subsets = subsets,
            .files = files};
}

}  // namespace tilewave
