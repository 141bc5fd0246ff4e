#include "core/project/level_file.h"

#include <QRegularExpression>
#include <QtMath>

#include "core/export/map_png.h"
#include "core/files/input_file.h"
#include "core/files/number_rows.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/render/scene_painter.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/tiled/wang_rules.h"

namespace tilewave {
namespace {

/// A map is worth opening even if it is empty, or too varied for patterns.
Source rulesOfLevel(const Level& level, Job& job) {
    std::vector<SourceRequest> requests(4, requestFor(level.path()));
    const QStringList wangSets = wangSetNames(level.scene.tilesets);
    if (!wangSets.isEmpty()) requests[1].tiled.wangSet = wangSets.front();
    requests[2].patterns.size = requests[3].patterns.size = 1;
    requests[3].tiled = {.layers = level.scene.layerNames().mid(0, 1), .emptyIsTile = true};
    for (std::size_t i = 0;; ++i) {
        try {
            return loadSource(requests[i], job, level.file.get());
        } catch (const InputError&) {
            if (i + 1 == requests.size()) throw;
        }
    }
}

/// Of an infinite map, Tiled shows the chunks that have a tile.
QRect shownPartOf(const Level& level) {
    if (!level.file->isInfinite) return level.file->frame;
    const QPoint origin = level.file->frame.topLeft();
    const QRect drawn = drawnPartOf(level.cells).translated(origin);
    if (drawn.isEmpty()) return {0, 0, 1, 1};
    return QRect(QPoint(drawn.left() & -chunkSide, drawn.top() & -chunkSide),
                 QPoint(drawn.right() | (chunkSide - 1), drawn.bottom() | (chunkSide - 1)))
        .translated(-origin);
}

void writeLevelPng(OutputFile& file, const Level& level, int scale, Job& job) {
    const QRect cells = shownPartOf(level);
    const QSize grid = level.scene.grid;
    requirePictureFits(file.path(), {cells.width(), cells.height()},
                       qint64(std::max(grid.width(), grid.height())) * scale);
    QMargins margins;
    for (const LayerStyle& layer : level.scene.layers)
        margins = margins | QMargins(qCeil(-layer.offset.x()), qCeil(-layer.offset.y()),
                                     qCeil(layer.offset.x()), qCeil(layer.offset.y()));
    ScenePainter painter(level.scene, grid.width() * scale);
    writePng(
        file,
        CellGeometry(grid.width() * scale, level.scene.aspect()).pixelsOf(cells) + margins * scale,
        [&](const QRect& strip) {
            return painter.render(level.size(), std::bind_front(&Level::gidAt, &level), strip);
        },
        job);
}

/// As Tiled exports them: a file for each layer, of tiles' ids with their flags, and -1 for none.
void writeLevelCsv(OutputFiles& files, const QString& path, const Level& level, Job& job) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f])");
    const QRect cells = shownPartOf(level);
    const QFileInfo name(path);
    QStringList taken;
    for (std::size_t layer = 0; layer < level.cells.size(); ++layer) {
        QString part = u'_' + QString(level.scene.layers[layer].name).replace(unsafe, "_");
        while (taken.contains(part, Qt::CaseInsensitive)) part += u'_';
        taken << part;
        OutputFile& file = files.add(
            level.cells.size() == 1
                ? path
                : name.dir().filePath(name.completeBaseName() + part + u'.' + name.suffix()));
        writeNumberRows(
            file, {cells.width(), cells.height()}, "\n",
            [&](int x, int y) {
                const Gid gid = level.gidAt(layer, {cells.x() + x, cells.y() + y});
                return gid == 0 ? -1
                                : int(laidAs(level.scene.tilesets.find(gid).id, variantOf(gid)));
            },
            job);
        file.write("\n");
    }
}

QByteArray bytesOfLevel(const Level& level, const QString& path, Job& job) {
    TiledContent content = tiledContentOf(level.file);
    content.scene = level.scene;
    for (TiledLayer& layer : content.layers)
        if (const auto number = level.file->rows[*layer.fileRow].layer)
            layer.cells = level.cells[*number];
    return bytesOfTiledMap(content, level.file->markup.syntax(), path, job);
}

}  // namespace

Project openTiled(const QString& path, Job& job) {
    Markup file = Markup::read(QFileInfo(path).absoluteFilePath(), job);
    if (file.root().name != u"map") return Project(loadSource(requestFor(path), job));
    Level level(std::make_shared<const TiledMap>(std::move(file), job));
    Project project(rulesOfLevel(level, job));
    project.setLevel(std::move(level));
    return project;
}

void writeLevel(OutputFiles& files, const QString& path, const Level& level, int scale, Job& job) {
    if (mapFormatOf(path) == MapFormat::Png)
        return writeLevelPng(files.add(path), level, scale, job);
    if (mapFormatOf(path) == MapFormat::Csv) return writeLevelCsv(files, path, level, job);
    files.add(path).write(bytesOfLevel(level, path, job).toStdString());
}

SavedLevel saveLevel(const QString& path, const Level& level, Job& job) {
    std::optional<Level> merged;
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(level.path()) &&
        openInput(path, maxTiledBytes)->readAll() != level.file->markup.bytesWith({})) {
        merged.emplace(readTiledMap(path, job, level.file->frame)).takeChangesOf(level);
    }
    const QByteArray bytes = bytesOfLevel(merged.value_or(level), path, job);
    // What could not be read back is not written.
    Level saved(std::make_shared<const TiledMap>(
        Markup(QFileInfo(path).absoluteFilePath(), bytes, job), job, level.file->frame));
    writeTogether({path}, [&](OutputFile& file) { file.write(bytes.toStdString()); });
    const bool isContinuous =
        !merged && saved.file->frame == level.file->frame &&
        saved.scene.tilesets.entries().size() == level.file->scene.tilesets.entries().size();
    return {std::move(saved), merged.has_value(), isContinuous};
}

}  // namespace tilewave
