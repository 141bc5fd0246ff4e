#include "core/io/sources/built_in_sources.h"

#include "core/io/art/island_art.h"
#include "core/io/art/pipe_art.h"
#include "core/io/text.h"
#include "core/rules/built_in.h"

namespace tilewave {

QStringList builtInNames() {
    return {QStringLiteral("island"), QStringLiteral("pipes")};
}

QStringList builtInTitles() {
    return {Text::tr("Island"), Text::tr("Pipes")};
}

Source loadBuiltIn(const QString& name) {
    if (name == u"island")
        return {.request = {name},
                .kind = SourceKind::BuiltIn,
                .model = compileLadder(islandRungs()),
                .art = std::make_shared<IslandArt>(),
                .defaults = {.coherence = 2.5}};
    const Model pipes = compileEdgeLabels(pipeTiles());
    return {.request = {name},
            .kind = SourceKind::BuiltIn,
            .model = pipes,
            .art = std::make_shared<PipeArt>(pipeTiles(), pipes.tiles)};
}

}  // namespace tilewave
