#include "widgets/edit/workbench.h"

#include "core/edit/shapes.h"

namespace tilewave {

Workbench::Workbench(Document& document, QObject* parent)
    : QObject(parent), document_(document), edits_(document, this) {
    connect(&document, &Document::sourceChanged, this, &Workbench::resetPin);
    connect(&document, &Document::sourceChanged, this, &Workbench::deselect);
    connect(&document, &Document::modeChanged, this, &Workbench::deselect);
    connect(&document, &Document::changed, this, &Workbench::followBoard);
    resetPin();
}

void Workbench::setPin(Pin pin) {
    if (!pin || std::exchange(pin_, pin) == pin) return;
    tile_ = document_.model().tiles[index(pin.tile)];
    emit brushChanged();
}

void Workbench::setBrushSize(int size) {
    size = std::clamp(size, 1, largestBrush);
    if (std::exchange(brushSize_, size) != size) emit brushChanged();
}

void Workbench::paint(const Figure& figure, Ink ink, Document::Gesture gesture) {
    const QString erasing = document_.mode() == Mode::Land ? tr("Erase") : tr("Unpin");
    edits_.submit({ink == Ink::Paint ? tr("Paint") : erasing, painting(figure, ink), gesture});
}

void Workbench::select(const Figure& figure, Combine combine) {
    const Region base = combine != Combine::Replace && selection_.hasCells()
                            ? selection_
                            : Region(document_.settings().size);
    selecting_.start({}, [=, this, project = document_.project()](Job&) {
        const Region cells = marked(base, figure.cellsOn(project), combine != Combine::Subtract);
        return [this, cells = cells.isBlank() ? Region() : cells] {
            selection_ = cells;
            followBoard();
            emit selectionChanged();
        };
    });
}

void Workbench::deselect() {
    selecting_.abandon();
    if (std::exchange(selection_, {}).hasCells()) emit selectionChanged();
}

void Workbench::setCursor(const std::optional<Figure>& figure) {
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

EditQueue::Edit Workbench::painting(const Figure& figure, Ink ink) const {
    return [figure, ink, pin = pin_](Project project, Job& job) -> Edited {
        const Region cells = figure.cellsOn(project);
        if (project.mode == Mode::Terrain)
            return paintTiles(std::move(project), cells, ink == Ink::Paint ? pin : Pin(), job);
        project.land = marked(project.land, cells, ink == Ink::Paint);
        return project;
    };
}

/// The highest of a ladder of terrains shows best what the solver does round a pin.
void Workbench::resetPin() {
    const Model& model = document_.model();
    const TileId same = matchByName({tile_}, model.tiles).front();
    pin_ = {same != TileId::None ? same : tileAt(model.terrain ? model.tiles.size() - 1 : 0)};
    emit brushChanged();
}

void Workbench::followBoard() {
    if (selection_.hasCells() && selection_.extent() != document_.settings().size) deselect();
}

}  // namespace tilewave
