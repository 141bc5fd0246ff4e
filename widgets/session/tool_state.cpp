#include "widgets/session/tool_state.h"

#include "core/document/module_places.h"
#include "core/engine/edit/shapes.h"
#include "core/render/3d/art_3d.h"

namespace tilewave {

ToolState::ToolState(Document& document, QObject* parent)
    : QObject(parent), document_(document), edits_(document, this) {
    connect(&document, &Document::sourceChanged, this, &ToolState::resetPin);
    connect(&document, &Document::started, this, &ToolState::deselect);
    connect(&document, &Document::changed, this, &ToolState::followBoard);
    resetPin();
}

void ToolState::setPin(Pin pin) {
    if (!pin || (std::exchange(pin_, pin) == pin && !terrain_)) return;
    terrain_.reset();
    tile_ = document_.model().tiles[index(pin.tile)];
    emit brushChanged();
}

void ToolState::setTerrain(std::uint8_t colour) {
    if (std::exchange(terrain_, colour) != colour) emit brushChanged();
}

bool ToolState::paintsPoints() const {
    const WangSet* set = document_.source().wangSet();
    return terrain_ && document_.hasRules() && set != nullptr && set->kind == MaskKind::Corners;
}

void ToolState::pickTileAt(Point cell) {
    setPin({document_.generator().map.at(cell), pin_.anyVariant});
}

std::vector<LayerId> ToolState::chosenLayers() const {
    std::vector<LayerId> layers = chosenLayers_;
    std::erase_if(layers, [this](LayerId id) { return document_.project().find(id) == nullptr; });
    const LayerId active = document_.active().id;
    return active == LayerId::None || std::ranges::count(layers, active) > 0 ? layers
                                                                             : std::vector{active};
}

void ToolState::chooseLayers(std::vector<LayerId> layers) {
    chosenLayers_ = std::move(layers);
    emit chosenLayersChanged();
}

void ToolState::setBrushSize(int size) {
    size = std::clamp(size, 1, largestBrush);
    if (std::exchange(brushSize_, size) != size) emit brushChanged();
}

void ToolState::setCut(std::optional<int> floor) {
    if (std::exchange(cut_, floor) != floor) emit cutChanged();
}

void ToolState::paint(const Figure& figure, Ink ink, Document::Gesture gesture) {
    const bool demolishes = document_.project().is3d() && ink == Ink::Demolish;
    const QString erasing = document_.hasRules() && !document_.generator().isDrawn() && !demolishes
                                ? tr("Unpin")
                                : tr("Erase");
    edits_.submit({ink == Ink::Paint ? tr("Paint") : erasing, painting(figure, ink), gesture});
}

void ToolState::select(const Figure& figure, Combine combine) {
    const Region base = combine != Combine::Replace && selection_.hasCells()
                            ? selection_
                            : Region(document_.project().size);
    selecting_.start(
        {}, [=, this, project = document_.project(), layer = document_.active().id](Job&) {
            const Region cells =
                marked(base, figure.cellsOn(project, layer), combine != Combine::Subtract);
            return [this, cells = cells.isBlank() ? Region() : cells] { setSelection(cells); };
        });
}

void ToolState::setSelection(const Region& cells) {
    selection_ = cells;
    followBoard();
    emit selectionChanged();
}

void ToolState::deselect() {
    selecting_.abandon();
    if (std::exchange(selection_, {}).hasCells()) emit selectionChanged();
}

void ToolState::setCursor(const std::optional<Figure>& figure) {
    const auto show = [this](const Region& cells) {
        cursor_ = cells;
        emit cursorChanged();
    };
    cursorCell_ = figure ? std::optional(figure->path.back()) : std::nullopt;
    if (!figure) {
        outlining_.abandon();
        return show({});
    }
    outlining_.start({}, [=, project = document_.project(), layer = document_.active().id](Job&) {
        return [show, cells = figure->cellsOn(project, layer)] { show(cells); };
    });
}

EditQueue::Edit ToolState::painting(Figure figure, Ink ink) const {
    if (document_.project().is3d() && ink == Ink::Paint && !cut_)
        for (Point& cell : figure.path)
            cell.z = floorSuiting(document_.generator(), pin_.tile, cell.z);
    return [figure, ink, brush = brush()](Project project, LayerId layer, Job& job) {
        const Region marks =
            ink == Ink::Paint ? figure.marksOn(project, layer) : figure.cellsOn(project, layer);
        if (ink == Ink::Paint) return paintLayer(std::move(project), layer, marks, brush, job);
        if (ink == Ink::Erase || !project.is3d())
            return eraseLayer(std::move(project), layer, marks, job);
        return editGenerator(std::move(project), layer, [&](Generator generator) {
            return demolishCells(std::move(generator), marks, job);
        });
    };
}

/// Keeps the brush's tile if the new source has it. Otherwise a ladder starts on its highest
/// terrain, which best shows how the solver fills round a pin.
void ToolState::resetPin() {
    const Model& model = document_.model();
    const TileId same = matchByName({tile_}, model.tiles).front();
    pin_ = {same != TileId::None ? same : tileAt(model.terrain ? model.tiles.size() - 1 : 0)};
    for (std::size_t i = 0; same == TileId::None && model.is3d() && i < model.tiles.size() &&
                            document_.source().shapes->isEmpty(pin_.tile);
         ++i)
        pin_ = {tileAt(i), true};
    const WangSet* set = document_.source().wangSet();
    if (set == nullptr || set->colours.empty())
        terrain_.reset();
    else if (same == TileId::None || terrain_)
        terrain_ = std::uint8_t(std::min<std::size_t>(terrain_.value_or(1), set->colours.size()));
    emit brushChanged();
}

void ToolState::followBoard() {
    if (!document_.project().is3d() || floor() >= document_.settings().size.depth) setCut({});
    if (selection_.hasCells() && selection_.extent() != document_.project().size) deselect();
}

}  // namespace tilewave
