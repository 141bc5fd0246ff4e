#include "widgets/session/tool_state.h"

#include "core/document/binding.h"
#include "core/document/level_edits.h"
#include "core/document/module_places.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/edit/terrain_stroke.h"

namespace tilewave {

ToolState::ToolState(Document& document, QObject* parent)
    : QObject(parent), document_(document), edits_(document, this) {
    connect(&document, &Document::sourceChanged, this, &ToolState::resetPin);
    // In a level, other rules are often tried on the same selection.
    connect(&document, &Document::sourceChanged, this, [this] {
        if (document_.mode() != Mode::Level) deselect();
    });
    connect(&document, &Document::modeChanged, this, &ToolState::deselect);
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
    return terrain_ && document_.mode() != Mode::Land && set != nullptr &&
           set->kind == MaskKind::Corners;
}

void ToolState::pickTileAt(Point cell) {
    const Project& project = document_.project();
    if (project.mode == Mode::Terrain) return setPin({project.map.at(cell), pin_.anyVariant});
    selecting_.start({}, [=, this, level = *project.level, source = project.source](Job& job) {
        Level own = level;
        return [=, this, tile = Binding(own, *source, job).tileAt(cell)] {
            if (source == document_.project().source) setPin({tile, pin_.anyVariant});
        };
    });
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
    const QString erasing =
        document_.mode() == Mode::Terrain && !demolishes ? tr("Unpin") : tr("Erase");
    edits_.submit({ink == Ink::Paint ? tr("Paint") : erasing, painting(figure, ink), gesture});
}

void ToolState::select(const Figure& figure, Combine combine) {
    const Region base = combine != Combine::Replace && selection_.hasCells()
                            ? selection_
                            : Region(document_.project().boardSize());
    selecting_.start({}, [=, this, project = document_.project()](Job&) {
        const Region cells = marked(base, figure.cellsOn(project), combine != Combine::Subtract);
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
    outlining_.start({}, [=, project = document_.project()](Job&) {
        return [show, cells = figure->cellsOn(project)] { show(cells); };
    });
}

EditQueue::Edit ToolState::painting(Figure figure, Ink ink) const {
    if (document_.project().is3d() && ink == Ink::Paint && !cut_)
        for (Point& cell : figure.path)
            cell.z = floorSuiting(document_.project(), pin_.tile, cell.z);
    return [figure, ink, pin = pin_, terrain = terrain_](Project project, Job& job) -> Edited {
        const bool isLevel = project.mode == Mode::Level;
        const WangSet* set = project.source->wangSet();
        if (project.mode != Mode::Land && ink == Ink::Paint && terrain && set != nullptr) {
            const TerrainStroke stroke =
                terrainStrokeOf(figure.marksOn(project), set->kind, *terrain, project.boardSize());
            return (isLevel ? paintLevelTerrain : paintTerrain)(std::move(project), stroke, job);
        }
        const Region cells = figure.cellsOn(project);
        if (project.is3d() && ink == Ink::Demolish)
            return demolishCells(std::move(project), cells, job);
        if (project.mode == Mode::Terrain)
            return paintTiles(std::move(project), cells, ink == Ink::Paint ? pin : Pin(), job);
        if (isLevel)
            return ink == Ink::Paint ? paintLevel(std::move(project), cells, pin, job)
                                     : clearLevel(std::move(project), cells);
        project.land = marked(project.land, cells, ink == Ink::Paint);
        return project;
    };
}

/// The highest of a ladder of terrains shows best what the solver does round a pin.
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
    if (selection_.hasCells() && selection_.extent() != document_.project().boardSize()) deselect();
}

}  // namespace tilewave
