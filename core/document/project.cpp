#include "core/document/project.h"

#include "core/render/art/smooth_art.h"

namespace tilewave {
namespace {

std::size_t bytesOf(const Model& model) {
    return model.rules.directions().size() * model.rules.stateCount() * model.rules.wordCount() *
           sizeof(Word);
}

std::size_t bytesOf(const TileArt& art, std::size_t tileCount) {
    return tileCount * art.tileSize() * art.tileSize() * sizeof(QRgb);
}

}  // namespace

Project::Project(Generator from)
    : Generator(std::move(from)), landTiles(std::make_shared<const Autotiles>(coastTiles())) {}

void Project::setSource(Source other) {
    Generator::setSource(std::move(other));
    if (level) level->aimAt(source->palette.get());
}

Extent Project::boardSize() const {
    if (mode == Mode::Level) return level->size();
    return mode == Mode::Land ? land.extent() : settings.size;
}

void Project::setLevel(Level other) {
    level = std::move(other);
    level->aimAt(source->palette.get());
    mode = Mode::Level;
}

MapExport Project::mapExport(int scale) const {
    MapExport content{
        {model->tiles, map.toGrid(), settings.seed, settings.wrap}, art(), scale, source->palette};
    content.shapes = source->shapes;
    if (source->request.recipe) content.sheet = source->request.recipe->sheets.front();
    return content;
}

MapExport Project::landExport(int scale, const QString& place, Job& job) const {
    MapExport content{autotile(land, *landTiles, place, job), landTiles->art, scale};
    if (const auto& sheet = landTiles->sheet) content.sheet = {sheet->path, sheet->tileSize};
    content.autotiles = landTiles;
    return content;
}

std::size_t Project::bytesNotIn(const Project& other) const {
    constexpr std::size_t bytesAnEdit = 48;
    std::size_t bytes = sizeof(Project) +
                        bytesAnEdit * (ruleEdits.weights.size() + ruleEdits.pairs.size()) +
                        map.bytesNotIn(other.map) + land.bytesNotIn(other.land) +
                        settings.pins.bytesNotIn(other.settings.pins) +
                        settings.sketch.bytesNotIn(other.settings.sketch) +
                        settings.outline.bytesNotIn(other.settings.outline);
    for (std::size_t i = 0; level && i < level->cells.size(); ++i)
        bytes += level->cells[i].bytesNotIn(
            other.level && i < other.level->cells.size() ? other.level->cells[i] : GidCells());
    if (model != other.model) bytes += bytesOf(*model);
    if (source != other.source) bytes += bytesOf(*source->art, model->tiles.size());
    if (landTiles != other.landTiles) bytes += bytesOf(*landTiles->art, landTiles->tiles.size());
    return bytes;
}

}  // namespace tilewave
