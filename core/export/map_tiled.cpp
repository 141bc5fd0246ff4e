#include "core/export/map_tiled.h"

#include "core/export/export_tileset.h"
#include "core/files/json_text.h"
#include "core/files/number_rows.h"
#include "core/formats/tiled/palette.h"
#include "core/render/scene_painter.h"

namespace tilewave {
namespace {

QString decimal(double number) {
    return QString::fromStdString(jsonNumber(number));
}

Element mapElementOf(const Scene& scene, Extent size) {
    return {"map",
            {{"version", "1.8"},
             {"orientation", "orthogonal"},
             {"renderorder", QString(scene.drawsLeftwards ? "left-" : "right-") +
                                 (scene.drawsUpwards ? "up" : "down")},
             {"width", decimal(size.width)},
             {"height", decimal(size.height)},
             {"tilewidth", decimal(scene.grid.width())},
             {"tileheight", decimal(scene.grid.height())},
             {"infinite", "0"},
             {"nextlayerid", QString::number(scene.layers.size() + 1)},
             {"nextobjectid", "1"}}};
}

Element layerElementOf(const Scene& scene, std::size_t layer, Extent size) {
    const LayerStyle& look = scene.layers[layer];
    Element element{"layer",
                    {{"id", QString::number(layer + 1)},
                     {"name", look.name},
                     {"x", "0"},
                     {"y", "0"},
                     {"width", decimal(size.width)},
                     {"height", decimal(size.height)},
                     {"opacity", decimal(look.opacity)},
                     {"visible", "1"}}};
    if (!look.offset.isNull()) {
        element.set("offsetx", decimal(look.offset.x()));
        element.set("offsety", decimal(look.offset.y()));
    }
    if (look.tint.rgba() != QColor(Qt::white).rgba())
        element.set("tintcolor", look.tint.name(QColor::HexArgb));
    return element;
}

/// The element's text, left open for what it holds.
std::string opening(const Element& element, Syntax syntax, int depth) {
    return textOf(element, syntax, depth).chopped(syntax == Syntax::Xml ? 2 : 1).toStdString();
}

void writeScene(OutputFile& file, Syntax syntax, const Scene& scene, Extent size,
                const ScenePainter::GidAt& gidAt, Job& job) {
    const bool isXml = syntax == Syntax::Xml;
    QStringList tilesets;
    for (const auto& [first, set] : scene.tilesets.entries())
        tilesets << textOf(set->elementFor(QFileInfo(file.path()).absoluteDir(), first), syntax, 1);
    if (isXml) file.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    file.write(opening(mapElementOf(scene, size), syntax, 0));
    file.write(isXml ? ">\n" : ", \"type\": \"map\",\n \"tilesets\": [\n");
    file.write(tilesets.join(isXml ? "\n" : ",\n").toStdString());
    if (!isXml) file.write("],\n \"layers\": [");
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer) {
        file.write(isXml || layer == 0 ? "\n" : ",\n");
        file.write(opening(layerElementOf(scene, layer, size), syntax, 1));
        file.write(isXml ? ">\n  <data encoding=\"csv\">\n"
                         : ", \"type\": \"tilelayer\", \"data\": [\n");
        writeNumberRows(file, size, ",\n", [&](int x, int y) { return gidAt(layer, {x, y}); }, job);
        file.write(isXml ? "\n</data>\n </layer>" : "]}");
    }
    file.write(isXml ? "\n</map>\n" : "]}\n");
}

}  // namespace

void writeMapTiled(OutputFiles& files, const QString& path, Syntax syntax, const MapExport& content,
                   Job& job) {
    const TileMap& cells = content.map.cells;
    if (const auto& palette = content.palette) {
        const auto gidAt = [&](std::size_t layer, Point cell) {
            return palette->gidOf(cells.at(cell), layer);
        };
        return writeScene(files.add(path), syntax, palette->scene, cells.extent(), gidAt, job);
    }
    const ExportTileset tileset(content, path, job);
    if (!tileset.newSheet().isNull())
        writePicture(files.add(sheetPathFor(path)), tileset.newSheet());
    Scene scene{tileset.tileset()->tileSize(), {}, {{"Tiles"}}};
    scene.tilesets.include(tileset.tileset());
    writeScene(
        files.add(path), syntax, scene, cells.extent(),
        [&](std::size_t, Point cell) { return tileset.gidAt(cell); }, job);
}

}  // namespace tilewave
