#include "core/export/exporting.h"

#include <QFileInfo>

#include "core/files/input_error.h"
#include "core/project/project_file.h"
#include "core/text/text.h"

namespace tilewave {

// Each of these is defined in the file of the same name, such as png_format.cpp.
MapFormat pngFormat();
MapFormat jsonFormat();
MapFormat tiledFormat();
MapFormat godotFormat();
MapFormat ldtkFormat();
MapFormat gltfFormat();
MapFormat voxFormat();
MapFormat csvFormat();
MapFormat rulesFormat();
MapFormat projectFormat();

std::vector<MapFormat> mapFormats() {
    return {pngFormat(),  jsonFormat(), tiledFormat(), godotFormat(), ldtkFormat(),
            gltfFormat(), voxFormat(),  csvFormat(),   rulesFormat(), projectFormat()};
}

std::optional<MapFormat> mapFormatOf(const QString& path) {
    for (const MapFormat& format : mapFormats())
        if (std::ranges::count(format.types, QFileInfo(path).suffix().toLower(),
                               &MapFormat::FileType::suffix) > 0)
            return format;
    return std::nullopt;
}

bool canHold(const MapFormat& format, const Project& project) {
    if (format.holds == MapFormat::Holds::Meshes)
        return project.is3d() || project.topology().kind == GridKind::Irregular;
    return format.holds != (project.is3d() ? MapFormat::Holds::FlatMaps : MapFormat::Holds::Maps3d);
}

QString suffixList(const Project* project) {
    QStringList suffixes;
    for (const MapFormat& format : mapFormats())
        for (const MapFormat::FileType& type : format.types)
            if (project == nullptr || canHold(format, *project)) suffixes << u'.' + type.suffix;
    return suffixes.join(u", ");
}

void requireExportable(const QStringList& paths, const Export& content) {
    const Project& project = content.project;
    for (const QString& path : paths) {
        const std::optional<MapFormat> format = mapFormatOf(path);
        const QString remedy = Text::tr("End it with one of %1.").arg(suffixList(&project));
        if (!format)
            throw InputError({path}, Text::tr("The name does not say which format to write."),
                             remedy);
        if (!canHold(*format, project))
            throw InputError({path},
                             project.is3d()
                                 ? Text::tr("That format is for flat maps, and this one is 3D.")
                                 : Text::tr("That format is for 3D maps, and this one is flat."),
                             remedy);
        if (const TiledLink::Lost* lost = project.lostMap();
            lost != nullptr && ((project.tiled && project.tiled->lost) || isProjectName(path)))
            throw InputError(
                {path},
                Text::tr(
                    "A file that the project needs cannot be read. The editor offers to find it."),
                lost->reason);
        for (const Layer& layer : project.layers)
            if (format->needsArt && !layer.missingArt().isEmpty())
                throw InputError({path}, Text::tr("The project's art is missing."),
                                 layer.missingArt());
        if (format->check != nullptr) format->check(path, content);
        const OutputFile trial(path);
    }
}

void exportProject(const QStringList& paths, const Export& content, Job& job) {
    requireExportable(paths, content);
    OutputFiles files;
    for (const QString& path : paths) mapFormatOf(path)->write(files, path, content, job);
    files.commit();
}

}  // namespace tilewave
