#include "widgets/files/lost_art.h"

#include "core/io/autotile/sheet.h"
#include "core/io/project/stored_rules.h"
#include "core/io/text.h"
#include "widgets/files/file_dialogs.h"

namespace tilewave {
namespace {

void takeTilesFrom(ProjectFiles& files, const QString& path) {
    Document& document = files.document();
    files.read(path, [&document, path, stored = document.project().source](Job& job) {
        SourceRequest request = stored->request;
        request.location = path;
        return [&document, stored, found = withArtOf(*stored, loadSource(request, job))] {
            Project project = document.project();
            if (project.source != stored) return;
            project.source = std::make_shared<const Source>(found);
            document.commit(std::move(project), Text::tr("Find Art"));
        };
    });
}

void takeSheetFrom(ProjectFiles& files, SheetRequest request, const QString& path) {
    request.path = path;
    files.read(path, [&document = files.document(), request](Job&) {
        return [&document, tiles = std::make_shared<const Autotiles>(loadSheet(request))] {
            Project project = document.project();
            project.landTiles = tiles;
            document.commit(std::move(project), Text::tr("Find Art"));
        };
    });
}

Notice offerToFind(ProjectFiles& files, const QString& reason, const QString& location,
                   const QString& filter, const FileChosen& found) {
    const QString title = Text::tr("Find %1").arg(QFileInfo(location).fileName());
    return {
        Text::tr("The project's art is missing, so stand-ins are shown. %1").arg(reason),
        {},
        {{Text::tr("Find…"), [=, &files] { askToOpen(files.window(), title, filter, found); }}}};
}

}  // namespace

Notice noticeOfLostArt(ProjectFiles& files) {
    const Project& project = files.document().project();
    const Source& source = *project.source;
    if (project.mode == Mode::Land) {
        const Autotiles& tiles = *project.landTiles;
        if (tiles.missingArt.isEmpty()) return {describeMissingMasks(tiles)};
        return offerToFind(files, tiles.missingArt, tiles.sheet->path, pictureFilter(),
                           [&files, sheet = *tiles.sheet](const QString& path) {
                               takeSheetFrom(files, sheet, path);
                           });
    }
    Notice notice;
    if (!source.missingArt.isEmpty())
        notice = offerToFind(files, source.missingArt, source.request.location,
                             Text::tr("Tilesets (*.xml)"),
                             [&files](const QString& path) { takeTilesFrom(files, path); });
    else if (source.isOutdated)
        notice.text =
            Text::tr(
                "%1 has changed since the project was saved. The project's own rules are used.")
                .arg(QFileInfo(source.request.location).fileName());
    if (source.isOutdated)
        notice.offers << Offer{Text::tr("Use the New Rules"),
                               [&files, request = source.request] { files.reread(request); }};
    return notice;
}

}  // namespace tilewave
