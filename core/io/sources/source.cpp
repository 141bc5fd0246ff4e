#include "core/io/sources/source.h"

#include "core/io/input_file.h"
#include "core/io/sources/built_in_sources.h"
#include "core/io/sources/sample.h"
#include "core/io/sources/xml_tileset.h"
#include "core/io/text.h"

namespace tilewave {

SourceKind kindOfSource(const QString& location) {
    if (builtInNames().contains(location)) return SourceKind::BuiltIn;
    if (location.endsWith(u".xml", Qt::CaseInsensitive)) return SourceKind::Tileset;
    if (isPictureName(location)) return SourceKind::Sample;
    throw InputError(
        {location}, Text::tr("Tilewave cannot take rules from this."),
        Text::tr("Name a .tilewave project, an .xml tileset, a picture, or a built-in source (%1).")
            .arg(builtInNames().join(u", ")));
}

Source loadSource(const SourceRequest& request, Job& job) {
    switch (kindOfSource(request.location)) {
    case SourceKind::Tileset: return loadXmlTileset(request, job);
    case SourceKind::Sample: return loadSample(request, job);
    case SourceKind::BuiltIn: break;
    }
    return loadBuiltIn(request.location);
}

}  // namespace tilewave
