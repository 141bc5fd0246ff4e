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
            hasLandChanged_ =
                hasLandChanged_ || (landTiles_->sheet && landTiles_->sheet->path == path);
            settled_.start();
        });
    connect(&document, &Document::changed, this, [this] {
        if (source_ == document_.project().source && landTiles_ == document_.project().landTiles)
            return;
        watch();
        settled_.start();  // undo may have brought back art that is older than its file
    });
    connect(&reading_, &BackgroundTask::failed, this,
            [this](const QString& reason) { document_.tell({reason}); });
}

void ArtWatcher::watch() {
    constexpr qsizetype mostWatched = 2000;
    source_ = document_.project().source;
    landTiles_ = document_.project().landTiles;
    QStringList paths = source_->files.mid(0, mostWatched);
    if (landTiles_->sheet) paths << landTiles_->sheet->path;
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    if (!paths.isEmpty()) watcher_.addPaths(paths);
}

void ArtWatcher::reload() {
    watch();  // a file that was replaced is no longer watched
    const bool isLandStale = std::exchange(hasLandChanged_, false);
    // A level that taught its own rules changes with every save, which is no news.
    QStringList files = source_->files;
    if (const auto& level = document_.project().level) files.removeAll(level->path());
    const bool isStale = newestOf(files) > source_->stamp;
    if (!isStale && !isLandStale) return;
    reading_.start({}, [=, this, source = source_, tiles = landTiles_](Job& job) {
        const auto fresh = isStale ? std::make_shared<const Source>(
                                         withArtOf(*source, loadSource(source->request, job)))
                                   : source;
        const auto freshTiles = isLandStale && tiles->sheet
                                    ? std::make_shared<const Autotiles>(loadSheet(*tiles->sheet))
                                    : tiles;
        return [=, this] {
            if (source == source_ && tiles == landTiles_) document_.refreshArt(fresh, freshTiles);
        };
    });
}

}  // namespace tilewave
