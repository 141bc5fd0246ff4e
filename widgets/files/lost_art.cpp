#include "widgets/files/lost_art.h"

#include "core/files/input_file.h"
#include "core/render/autotile/sheet.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/loading/source_types.h"
#include "core/text/text.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/session/source_edits.h"

namespace tilewave {
namespace {

void takeSheetFrom(EditQueue& edits, SheetRequest request, const QString& path) {
    request.path = path;
    edits.submit({Text::tr("Find Art"), [request](Project project, LayerId layer, Job&) {
                      if (auto& land = project.at(layer).land)
                          land->tiles = std::make_shared<const Autotiles>(
                              withWater(loadSheet(request), land->tiles->hasWater));
                      return project;
                  }});
}

Notice offerToFind(ProjectFiles& files, const QString& reason, const QString& location,
                   const QString& filter, const FileChosen& found) {
    const QString title = Text::tr("Find %1").arg(QFileInfo(location).fileName());
    return {
        Text::tr("The project's art is missing, so stand-ins are shown. %1").arg(reason),
        {},
        {{Text::tr("Find…"), [=, &files] { askToOpen(files.window(), title, filter, found); }}}};
}

/// Offers to locate the missing file: a replacement picture if one is gone, or else the source.
Notice offerToFindTiles(ProjectFiles& files, const Source& source) {
    const SourceRequest& request = source.request;
    const auto lost = std::ranges::find_if(
        request.pictures, [](const QString& path) { return !QFileInfo::exists(path); });
    const bool isSwapped = lost != request.pictures.end();
    const QString path = isSwapped ? *lost : request.location;
    const FileChosen found = [=, &files](const QString& chosen) {
        // To locate a folder, the user picks any file in it.
        const bool isFolder = (request.recipe || request.kit) && !isSwapped && !isPictureName(path);
        changeArt(files.edits(), Text::tr("Find Art"), [=](SourceRequest& moved) {
            moved = relocated(moved, path, isFolder ? QFileInfo(chosen).path() : chosen);
        });
    };
    return offerToFind(files, source.missingArt, path,
                       isSwapped ? pictureFilter() : sourceFilter(sourceTypeOf(request)), found);
}

Notice offerToFindMap(ProjectFiles& files, const TiledLink::Lost& lost) {
    const auto reopen = [&files, from = lost.path](const QString& to) { files.reopen({from, to}); };
    Notice notice = offerToFind(files, {}, lost.path, Text::tr("All files (*)"), reopen);
    notice.text =
        Text::tr(
            "A file that the project needs cannot be read, so only a part of the map is shown. %1")
            .arg(lost.reason);
    notice.offers << Offer{Text::tr("Try Again"), std::bind_front(reopen, lost.path)};
    return notice;
}

}  // namespace

Notice noticeOfLostArt(ProjectFiles& files) {
    const Project& project = files.document().project();
    if (const TiledLink::Lost* lost = project.lostMap()) return offerToFindMap(files, *lost);
    if (project.tiled && !project.tiled->warning.isEmpty()) return {project.tiled->warning};
    const Layer& layer = files.document().active();
    if (layer.land) {
        const Autotiles& tiles = *layer.land->tiles;
        if (tiles.missingArt.isEmpty()) return {describeMissingMasks(tiles)};
        return offerToFind(files, tiles.missingArt, tiles.sheet->path, pictureFilter(),
                           [&files, sheet = *tiles.sheet](const QString& path) {
                               takeSheetFrom(files.edits(), sheet, path);
                           });
    }
    if (!layer.generator) return {};
    const Source& source = *layer.generator->source;
    Notice notice;
    if (!source.missingArt.isEmpty())
        notice = offerToFindTiles(files, source);
    else if (source.isOutdated)
        notice.text =
            Text::tr("%1 has changed, and would now give other rules. The project's own are kept.")
                .arg(QFileInfo(source.request.location).fileName());
    if (source.isOutdated)
        notice.offers << Offer{Text::tr("Use the New Rules"), [&files, request = source.request] {
                                   rereadSource(files.edits(), request);
                               }};
    return notice;
}

}  // namespace tilewave
