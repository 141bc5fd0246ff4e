#include "core/formats/tiled/tiled_writer.h"

#include "core/files/built_in_files.h"
#include "core/files/number_rows.h"
#include "core/formats/tiled/conversion.h"
#include "core/formats/tiled/layer_markup.h"
#include "core/formats/tiled/map_grid.h"
#include "core/formats/tiled/map_splices.h"
#include "core/formats/tiled/tileset_splices.h"

namespace tilewave {
namespace {

/// Stands in for an OutputFile.
struct OutputBytes {
    QByteArray bytes;

    void write(std::string_view more) { bytes.append(more.data(), qsizetype(more.size())); }
};

Element mapElementOf(const TiledContent& content) {
    const Scene& scene = content.scene;
    Element map{"map",
                {{"version", "1.8"},
                 {"orientation", orientationOf(scene.topology)},
                 {"renderorder", QString(scene.drawsLeftwards ? "left-" : "right-") +
                                     (scene.drawsUpwards ? "up" : "down")},
                 {"width", QString::number(content.size.width)},
                 {"height", QString::number(content.size.height)},
                 {"tilewidth", QString::number(scene.grid.width())},
                 {"tileheight", QString::number(scene.grid.height())},
                 {"infinite", "0"},
                 {"nextlayerid", QString::number(content.layers.size() + 1)},
                 {"nextobjectid", "1"}}};
    writeStagger(map, scene);
    return map;
}

/// Streams a map that has no original.
template <typename Output>
class NewMapWriter {
public:
    NewMapWriter(Output& output, const TiledContent& content, Syntax syntax, const QDir& folder,
                 Job& job)
        : output_(output), content_(content), syntax_(syntax), folder_(folder), job_(job) {}

    void writeMap() {
        QStringList tilesets;
        for (const TilesetList::Entry& entry : content_.scene.tilesets.entries())
            tilesets << u'\n' + textOf(tilesetElementOf(entry, folder_), syntax_, 1);
        if (isXml()) write(xmlDeclaration);
        Element map = mapElementOf(content_);
        addNotes(map, content_.notes, folder_);
        write(openingOf(map, syntax_, 0));
        write(isXml() ? tilesets.join(QString())
                      : ",\n \"tilesets\": [" + tilesets.join(u',') + "],\n \"layers\": [");
        writeLayers(content_.layers, 1);
        write(isXml() ? "\n</map>\n" : "]}\n");
    }

private:
    bool isXml() const { return syntax_ == Syntax::Xml; }
    void write(const QString& text) { output_.write(text.toStdString()); }

    void writeLayers(LayerSpan layers, int depth) {
        bool isFirst = true;
        for (const LayerSpan branch : branchesOf(layers)) {
            write(std::exchange(isFirst, false) || isXml() ? "\n" : ",\n");
            const Element element =
                layerElementOf(branch.front(), ++lastId_, content_.size, folder_);
            if (branch.front().kind == LayerKind::Tiles) {
                writeTileLayer(element, branch.front().cells, depth);
            } else if (branch.front().kind == LayerKind::Group) {
                const auto [before, after] = groupTextOf(element, syntax_, depth);
                write(before);
                writeLayers(branch.subspan(1), depth + 1);
                write(after);
            } else {
                write(textOf(completed(element, syntax_), syntax_, depth));
            }
        }
    }

    void writeTileLayer(const Element& element, const GidCells& cells, int depth) {
        const QString newline = u'\n' + QString(depth, u' ');
        write(openingOf(element, syntax_, depth));
        write(isXml() ? newline + " <data encoding=\"csv\">\n" : ", \"data\": [\n");
        writeNumberRows(
            output_, content_.size, ",\n", [&](int x, int y) { return cells.at({x, y}); }, job_);
        write(isXml() ? "\n</data>" + newline + "</layer>" : "]}");
    }

    Output& output_;
    const TiledContent& content_;
    Syntax syntax_;
    QDir folder_;
    Job& job_;
    int lastId_ = 0;
};

}  // namespace

TiledContent tiledContentOf(const std::shared_ptr<const TiledMap>& map) {
    TiledContent content{map->size(), map->scene, {}, map, {}};
    for (const TiledMap::Row& row : map->rows)
        content.layers.push_back(
            {row, row.layer ? map->cells[*row.layer] : GidCells(), row.contents.objects});
    return content;
}

void writeTiledMap(OutputFile& file, const TiledContent& content, Syntax syntax, Job& job) {
    copyBuiltInFiles(content.scene.tilesets.files(), QFileInfo(file.path()).absoluteDir());
    if (!content.original)
        return NewMapWriter(file, content, syntax, QFileInfo(file.path()).absoluteDir(), job)
            .writeMap();
    const QByteArray bytes = bytesOfTiledMap(content, syntax, file.path(), job);
    file.write({bytes.begin(), bytes.end()});
}

QByteArray bytesOfTiledMap(const TiledContent& content, Syntax syntax, const QString& path,
                           Job& job) {
    const QDir folder = QFileInfo(path).absoluteDir();
    if (!content.original) {
        OutputBytes output;
        NewMapWriter(output, content, syntax, folder, job).writeMap();
        return output.bytes;
    }
    const Markup& original = content.original->markup;
    QByteArray bytes = original.bytesWith(mapSplicesOf(content, folder, job));
    if (syntax == original.syntax()) return bytes;
    return convertedMap(Markup(original.path(), bytes, job), job);
}

std::shared_ptr<const TiledMap> blankTiledMap(Extent size, Scene grid) {
    grid.tilesets = {};
    Job job;
    const QByteArray bytes = bytesOfTiledMap({size, grid, {}, {}, {}}, Syntax::Xml, {}, job);
    return std::make_shared<const TiledMap>(Markup({}, bytes, job), job);
}

}  // namespace tilewave
