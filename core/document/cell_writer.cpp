#include "core/document/cell_writer.h"

#include <algorithm>

#include "core/document/binding.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

void drawByHand(Generator& generator, Point cell, CellValue value) {
    generator.map.set(cell, value == 0 ? TileId::None : tileAt(value - 1));
    if (generator.settings.pins.at(cell)) generator.settings.setPin(cell, {});
    generator.maker = Maker::Person;
}

}  // namespace

CellWriter::CellWriter(Project project, Strokes strokes)
    : before_(project),
      project_(std::move(project)),
      mends_(strokes == Strokes::Mending || project_.is3d()) {}

void CellWriter::write(LayerId id, const Region& cells,
                       const std::function<std::optional<CellValue>(Point)>& valueOf) {
    if (!refusal_) refusal_ = refusalToDraw(project_, id);
    if (!refusal_ && project_.at(id).lacksMap())
        refusal_ = {Text::tr("The layer \"%1\" has no map yet.").arg(project_.at(id).title())};
    if (refusal_) return;

    Layer& layer = project_.at(id);
    const Region blank(project_.size);
    Marks& marks =
        marks_.try_emplace(project_.solvedWith(id).front(), Marks{blank, blank}).first->second;
    std::optional<Generator> generator;
    if (layer.isGenerated()) generator = *layer.generator;
    const bool sparesPins = mends_ && generator;
    cells.forEachSet([&](Point cell, bool) {
        const std::optional<CellValue> value = valueOf(cell);
        if (!value || (sparesPins && generator->settings.pins.at(cell))) return;
        if (mends_) marks.written.set(cell, true);
        if (*value == valueAt(layer, cell)) return;
        if (layer.generator) marks.changed.set(cell, true);
        if (layer.gids) layer.gids->set(cell, *value);
        if (layer.land) layer.land->cells.set(cell, *value != 0);
        if (generator) drawByHand(*generator, cell, *value);
    });
    if (generator) project_.setGenerator(id, std::move(*generator));
}

void CellWriter::erase(LayerId id, const Region& cells) {
    write(id, cells, [](Point) { return 0; });
}

Edited CellWriter::finish(Job& job) {
    if (refusal_) return *refusal_;
    std::erase_if(marks_, [](const auto& entry) { return entry.second.changed.isBlank(); });
    for (const auto& [id, marks] : marks_)
        if (project_.at(id).gids) followGids(project_, id, marks.changed);

    const Project plain = project_;
    for (const auto& [id, marks] : marks_) {
        if (!mends_ || before_.find(id) == nullptr || refusalToSolve(project_, id)) continue;
        Reworked result = joined(id, marks.written, job);
        if (auto* refusal = std::get_if<Refusal>(&result))
            return withPlainWay(*refusal, plain, *before_.at(id).generator);
        project_.setGenerator(id, std::get<Generator>(std::move(result)));
    }
    return project_;
}

/// The written cells stay, and those that were emptied are filled. A tile that the rules lack stays
/// too.
Reworked CellWriter::joined(LayerId id, const Region& written, Job& job) const {
    Generator generator = *project_.at(id).generator;
    generator.maker = before_.at(id).generator->maker;
    generator.brokenRules = before_.at(id).generator->brokenRules;
    const std::vector<LayerId> layers = project_.solvedWith(id);
    Region kept(project_.size);
    Region emptied(project_.size);
    written.forEachSet([&](Point cell, bool) {
        if (std::ranges::all_of(
                layers, [&](LayerId each) { return valueAt(project_.at(each), cell) == 0; }))
            emptied.set(cell, true);
        else
            kept.set(cell, generator.map.at(cell) != TileId::None);
    });
    return joinCells(std::move(generator), kept, emptied, job);
}

}  // namespace tilewave
