#include "core/formats/tiled/palette.h"

#include <QRegularExpression>

#include "core/engine/rules/orientation.h"
#include "core/files/input_error.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

/// The tilesets' names, all different and free of the separators in a tile's name.
QStringList aliasesOf(const TilesetList& tilesets) {
    static const QRegularExpression marks(R"([\s+:/,=])");
    QStringList aliases;
    for (const auto& entry : tilesets.entries())
        aliases << unusedName(entry.set->name().replace(marks, "_"), "#", aliases);
    return aliases;
}

std::optional<Gid> gidNamed(const QString& name, const Scene& scene, const QStringList& aliases) {
    const TilesetList& tilesets = scene.tilesets;
    if (name == u"-") return 0;
    const qsizetype set = aliases.indexOf(name.section(u':', 0, 0));
    const int id = name.section(u':', 1).section(u'/', 0, 0).toInt();
    const uint variant = name.section(u'/', 1).toUInt();
    if (set < 0 || !tilesets.entries()[set].set->has(id) ||
        variant >= uint(orientationCountOf(scene.shape())))
        return std::nullopt;
    return laidAs(tilesets.entries()[set].first + id, int(variant), scene.shape());
}

}  // namespace

std::vector<Tile> Palette::tiles() const {
    const QStringList aliases = aliasesOf(scene.tilesets);
    std::vector<Tile> named;
    for (const Stack& stack : stacks) {
        QStringList parts;
        for (const Gid gid : stack) {
            const auto [entry, id] = scene.tilesets.find(gid);
            parts << (entry == nullptr ? "-"
                                       : aliases[entry - scene.tilesets.entries().data()] + u':' +
                                             QString::number(id));
            if (stack.size() > 1 && variantOf(gid, scene.shape()) != 0)
                parts.back() += u'/' + QString::number(variantOf(gid, scene.shape()));
        }
        if (parts.count("-") == parts.size())
            named.push_back({emptyTileName});
        else
            named.push_back({parts.join(u'+').toStdString(),
                             stack.size() == 1 ? variantOf(stack[0], scene.shape()) : 0});
    }
    return named;
}

std::optional<Palette> Palette::withTiles(const std::vector<Tile>& tiles) const {
    const QStringList aliases = aliasesOf(scene.tilesets);
    Palette other = *this;
    other.stacks.assign(tiles.size(), Stack(scene.layers.size()));
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (tiles[i].name == emptyTileName) continue;
        const QStringList parts = QString::fromStdString(tiles[i].name).split(u'+');
        if (std::size_t(parts.size()) != scene.layers.size()) return std::nullopt;
        for (qsizetype layer = 0; layer < parts.size(); ++layer) {
            const std::optional<Gid> gid = gidNamed(parts[layer], scene, aliases);
            if (!gid) return std::nullopt;
            other.stacks[i][layer] =
                parts.size() == 1 ? laidAs(*gid, tiles[i].variant, scene.shape()) : *gid;
        }
    }
    return other;
}

}  // namespace tilewave
