#include "widgets/files/art_watcher.h"

#include <QFileInfo>

#include "core/project/stored_rules.h"
#include "core/render/autotile/sheet.h"
#include "core/sources/loading/load_source.h"

namespace tilewave {

ArtWatcher::ArtWatcher(Document& document, QObject* parent) : QObject(parent), document_(document) {
    settled_.setSingleShot(true);
    settled_.setInterval(250);
    settled_.callOnTimeout(this, &ArtWatcher::reload);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, this, [this] { settled_.start(); });
    connect(&document, &Document::changed, this, [this] {
        if (watched_ == artInUse()) return;
        watch();
        settled_.start();  // undo may have brought back art that is older than its file
    });
    connect(&reading_, &BackgroundTask::failed, this,
            [this](const QString& reason) { document_.tell({reason}); });
}

ArtWatcher::Art ArtWatcher::artInUse() const {
    Art art;
    for (const Layer& layer : document_.project().layers) {
        if (layer.generator) art.sources.emplace(layer.generator->source, layer.generator->source);
        if (layer.land && layer.land->tiles->sheet)
            art.sheets.emplace(layer.land->tiles, layer.land->tiles);
    }
    if (const auto& link = document_.project().tiled)
        for (const TilesetList::Entry& entry : link->scene.tilesets.entries())
            art.tilesets.emplace(entry.set, entry.set);
    return art;
}

QStringList ArtWatcher::filesInUse() const {
    constexpr qsizetype mostWatched = 2000;
    QStringList paths;
    for (const auto& [source, same] : watched_.sources) paths << source->files.mid(0, mostWatched);
    for (const auto& [tiles, same] : watched_.sheets) paths << tiles->sheet->path;
    for (const auto& [tileset, same] : watched_.tilesets)
        paths << tileset->files().mid(0, mostWatched);
    // The open Tiled map may be its own example, and saving it must not cause a reload.
    if (const auto& link = document_.project().tiled) paths.removeAll(link->path());
    paths.removeDuplicates();
    return paths;
}

/// In place of a file that is gone its folder is watched, until it is written again.
void ArtWatcher::watch() {
    watched_ = artInUse();
    QStringList paths;
    for (const QString& path : filesInUse()) {
        const QFileInfo file(path);
        if (!seen_.contains(path)) seen_[path] = file.lastModified();
        if (file.exists() || file.dir().exists())
            paths << (file.exists() ? path : file.absolutePath());
    }
    paths.removeDuplicates();
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    if (!paths.isEmpty()) watcher_.addPaths(paths);
}

void ArtWatcher::reload() {
    watch();  // a file that was replaced is no longer watched
    QStringList changed;
    for (const QString& path : filesInUse())
        if (const QDateTime now = QFileInfo(path).lastModified();
            now.isValid() && std::exchange(seen_[path], now) != now)
            changed << path;
    const auto hasChanged = [&](const QStringList& files) {
        return std::ranges::any_of(files,
                                   [&](const QString& path) { return changed.contains(path); });
    };

    Art stale = watched_;
    std::erase_if(stale.sources, [&](const auto& entry) {
        QStringList files = entry.first->files;
        if (const auto& link = document_.project().tiled) files.removeAll(link->path());
        return !hasChanged(files) && newestOf(files) <= entry.first->stamp;
    });
    std::erase_if(stale.sheets,
                  [&](const auto& entry) { return !hasChanged({entry.first->sheet->path}); });
    std::erase_if(stale.tilesets,
                  [&](const auto& entry) { return !hasChanged(entry.first->files()); });
    if (stale == Art()) return;
    reading_.start({}, [this, stale](Job& job) {
        Art fresh = stale;
        for (auto& [old, source] : fresh.sources)
            source = std::make_shared<const Source>(withArtOf(*old, loadSource(old->request, job)));
        for (auto& [old, tiles] : fresh.sheets)
            tiles =
                std::make_shared<const Autotiles>(withWater(loadSheet(*old->sheet), old->hasWater));
        for (auto& [old, tileset] : fresh.tilesets) tileset = old->reread(job);
        return [this, fresh] { adopt(fresh); };
    });
}

void ArtWatcher::adopt(const Art& fresh) {
    Project project = document_.project();
    for (Layer& layer : project.layers) {
        if (layer.land && fresh.sheets.contains(layer.land->tiles))
            layer.land->tiles = fresh.sheets.at(layer.land->tiles);
        if (!layer.generator || !fresh.sources.contains(layer.generator->source)) continue;
        Generator generator = *layer.generator;
        generator.source = fresh.sources.at(generator.source);
        project.setGenerator(layer.id, std::move(generator));
    }
    document_.amend(std::move(project));

    bool isRefused = false;
    if (!fresh.tilesets.empty())
        document_.amendAll([&](Project& version) {
            if (!version.tiled) return;
            TilesetList& tilesets = version.tiled->scene.tilesets;
            for (const TilesetList::Entry& entry : tilesets.entries())
                if (fresh.tilesets.contains(entry.set))
                    isRefused =
                        !tilesets.replace(entry.first, fresh.tilesets.at(entry.set)) || isRefused;
        });
    if (isRefused)
        document_.tell(
            {tr("A tileset has changed its size, so its old pictures are still shown. Save the "
                "map, and open it again.")});
}

}  // namespace tilewave
