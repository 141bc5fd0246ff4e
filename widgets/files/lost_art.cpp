#include "widgets/files/lost_art.h"

#include "core/files/input_file.h"
#include "core/render/autotile/sheet.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/loading/source_types.h"
#include "core/text/text.h"
#include "widgets/controls/file_dialogs.h"

namespace tilewave {
namespace {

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

/// What is lost is one of the pictures that were swapped in, or else the source itself.
Notice offerToFindTiles(ProjectFiles& files, const Source& source) {
    const SourceRequest& request = source.request;
    const auto lost = std::ranges::find_if(
        request.pictures, [](const QString& path) { return !QFileInfo::exists(path); });
    const bool isSwapped = lost != request.pictures.end();
    const QString path = isSwapped ? *lost : request.location;
    const FileChosen found = [=, &files](const QString& chosen) {
        // A folder is found by any file in it.
        const bool isFolder = (request.recipe || request.kit) && !isSwapped && !isPictureName(path);
        files.takeArt(relocated(request, path, isFolder ? QFileInfo(chosen).path() : chosen),
                      Text::tr("Find Art"));
    };
    return offerToFind(files, source.missingArt, path,
                       isSwapped ? pictureFilter() : sourceFilter(sourceTypeOf(request)), found);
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
        notice = offerToFindTiles(files, source);
    else if (source.isOutdated)
        notice.text =
            Text::tr("%1 has changed, and would now give other rules. The project's own are kept.")
                .arg(QFileInfo(source.request.location).fileName());
    if (source.isOutdated)
        notice.offers << Offer{Text::tr("Use the New Rules"),
                               [&files, request = source.request] { files.reread(request); }};
    return notice;
}

}  // namespace tilewave
