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
        connect(&watcher_, signal, this, [this](const QString& path) {
            changedFiles_ << path;
            settled_.start();
        });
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
    return art;
}

void ArtWatcher::watch() {
    constexpr qsizetype mostWatched = 2000;
    watched_ = artInUse();
    QStringList paths;
    for (const auto& [source, same] : watched_.sources) paths << source->files.mid(0, mostWatched);
    for (const auto& [tiles, same] : watched_.sheets) paths << tiles->sheet->path;
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    if (!paths.isEmpty()) watcher_.addPaths(paths);
}

void ArtWatcher::reload() {
    watch();  // a file that was replaced is no longer watched
    Art stale = watched_;
    std::erase_if(stale.sources, [this](const auto& entry) {
        // The open Tiled map may be its own example, and saving it must not cause a reload.
        QStringList files = entry.first->files;
        if (const auto& tiled = document_.project().tiled) files.removeAll(tiled->path());
        return newestOf(files) <= entry.first->stamp;
    });
    std::erase_if(stale.sheets, [changed = std::exchange(changedFiles_, {})](const auto& entry) {
        return !changed.contains(entry.first->sheet->path);
    });
    if (stale == Art()) return;
    reading_.start({}, [this, stale](Job& job) {
        Art fresh = stale;
        for (auto& [old, source] : fresh.sources)
            source = std::make_shared<const Source>(withArtOf(*old, loadSource(old->request, job)));
        for (auto& [old, tiles] : fresh.sheets)
            tiles =
                std::make_shared<const Autotiles>(withWater(loadSheet(*old->sheet), old->hasWater));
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
}

}  // namespace tilewave
