#include "core/sources/samples/sample.h"

#include <QHash>

#include "core/engine/examples/example.h"
#include "core/engine/rules/orientation.h"
#include "core/files/input_file.h"
#include "core/render/art/picture_art.h"
#include "core/sources/example_art.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

Tile tileOfColour(QRgb colour) {
    QString name = QString::asprintf("#%06x", colour & RGB_MASK);
    if (qAlpha(colour) != 255) name += QString::asprintf("%02x", qAlpha(colour));
    return {name.toStdString()};
}

PixelTiles pixelTilesOf(const QImage& picture, const QString& path) {
    const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    PixelTiles read{TileMap({picture.width(), picture.height()}), {}, {}};
    QHash<QRgb, TileId> known;
    for (Cell cell = 0; cell < read.cells.values().size(); ++cell) {
        auto entry = known.constFind(pixels[cell]);
        if (entry == known.cend()) {
            if (read.colours.size() == maxSampleColours)
                throw InputError(
                    {path},
                    Text::tr("The picture has more than %1 colours, like a photograph.")
                        .arg(Text::count(maxSampleColours)),
                    Text::tr("Use a small drawing with a few flat colours, saved as PNG."));
            entry = known.insert(pixels[cell], tileAt(read.colours.size()));
            read.colours.push_back(pixels[cell]);
            read.tiles.push_back(tileOfColour(pixels[cell]));
        }
        read.cells[cell] = *entry;
    }
    return read;
}

/// The sample and its turned copies, for patches.
ExampleLink exampleOf(const PixelTiles& sample, const PatternOptions& options, const Job& job) {
    ExampleArt art;
    QImage pixel(1, 1, QImage::Format_ARGB32);
    for (const QRgb colour : sample.colours) {
        pixel.fill(colour);
        art.add(pixel, {}, {});
    }
    ExampleData data = flatExampleOf(art);
    data.pictures.clear();
    data.wrap = options.wrap();
    for (const int variant : options.variants())
        data.maps.push_back(oriented(sample.cells, variant));
    return {std::make_shared<const Example>(std::move(data), job)};
}

/// Each character is a pixel: a digit is a position in `colours`, and a dot is the first.
QImage drawn(const QStringList& rows, const QList<QRgb>& colours) {
    QImage picture(int(rows.front().size()), int(rows.size()), QImage::Format_ARGB32);
    forEachPoint({picture.width(), picture.height()}, [&](Point at) {
        picture.setPixel(at.x, at.y,
                         0xff000000 | colours[std::max(0, rows[at.y][at.x].digitValue())]);
    });
    return picture;
}

}  // namespace

QImage builtInSample(const QString& name) {
    // clang-format off
    if (name == u"atolls")
        return drawn({"................", "....11111.......", "...1122211......", "..112232211.....",
                      "..1223332211111.", "..12333332222211", "..12333333333221", "..12233333333321",
                      "..11223333333221", "...1122233332211", "....11122332211.", "......11222211..",
                      ".......111111...", "................"},
                     {0x1f5f9c, 0x58b6d8, 0xf0dca2, 0x5fb057});
    if (name == u"streets")
        return drawn({"..............", ".11111.111111.", ".12221.133331.", ".12221.133331.",
                      ".12221.133331.", ".11111.133331.", ".......111111.", ".1111.........",
                      ".1441.1111111.", ".1441.1222221.", ".1441.1222221.", ".1111.1111111."},
                     {0x3b4252, 0xd8d4c8, 0xd0654a, 0x6fb55c, 0x5b8fc7});
    if (name == u"weave")
        return drawn({"...121......", "...121......", "111121111111", "222121222222", "111121111111", "...121......",
                      "...121111...", "...122221...", "...111121...", "......121...", "...111121...", "...122221...",
                      "...121111...", "...121......"},
                     {0xf3ead7, 0x35284a, 0xe9a23b});
    // clang-format on
    return {};
}

std::shared_ptr<const TileArt> artOfColours(const std::vector<QRgb>& colours) {
    std::vector<QImage> pixels;
    for (const QRgb colour : colours) pixels.emplace_back(1, 1, QImage::Format_ARGB32).fill(colour);
    return std::make_shared<PictureArt>(std::move(pixels));
}

PixelTiles readPixelTiles(const QString& path) {
    return pixelTilesOf(readPicture(path), path);
}

QImage samplePicture(const QString& location) {
    const QImage own = builtInSample(location);
    return own.isNull() ? readPicture(location) : own;
}

Source loadSample(const SourceRequest& request, Job& job) {
    return sourceOfSample(samplePicture(request.location), request, job);
}

Source sourceOfSample(const QImage& picture, const SourceRequest& request, Job& job) {
    const PixelTiles sample = pixelTilesOf(picture, request.location);
    const PatternOptions& options = request.patterns;
    if (!options.wrapInput && std::min(sample.cells.width(), sample.cells.height()) < options.size)
        throw InputError(
            {request.location},
            Text::tr("The picture is %1 x %2 pixels, smaller than one %3 x %3 pattern.")
                .arg(sample.cells.width())
                .arg(sample.cells.height())
                .arg(options.size),
            Text::tr("Use a smaller pattern size or a larger picture."));
    std::optional<Model> model = compileOverlapping({sample.cells}, sample.tiles, options, job);
    if (!model)
        throw InputError(
            {request.location},
            Text::tr("The picture has more than %1 different %2 x %2 patterns, like a photograph.")
                .arg(Text::count(maxStates))
                .arg(options.size),
            Text::tr(
                "Use a smaller or plainer picture, a smaller pattern size, or less symmetry."));
    model->example = exampleOf(sample, options, job);
    return {.model = std::move(*model),
            .art = artOfColours(sample.colours),
            .defaults = {.size = {48, 48}},
            .request = request,
            .kind = SourceKind::Sample};
}

}  // namespace tilewave
