#include "widgets/session/tool_state.h"

#include "core/document/module_places.h"
#include "core/document/piece_edits.h"
#include "core/document/stamp_edits.h"
#include "core/document/tileset_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/rules/wang_terrains.h"
#include "core/render/3d/art_3d.h"

namespace tilewave {

ToolState::ToolState(Document& document, QObject* parent)
    : QObject(parent), document_(document), edits_(document, this) {
    connect(&document, &Document::sourceChanged, this, &ToolState::resetPin);
    connect(&document, &Document::switched, this, &ToolState::followMap);
    connect(&document, &Document::activeChanged, this, [this] { selectObjects({}); });
    connect(&document, &Document::changed, this, &ToolState::followBoard);
    resetPin();
}

void ToolState::setPin(Pin pin) {
    if (!pin || (std::exchange(pin_, pin) == pin && !terrain_ && !stamp_)) return;
    terrain_.reset();
    stamp_.reset();
    tile_ = document_.model().tiles[index(pin.tile)];
    emit brushChanged();
}

void ToolState::setTerrain(std::uint8_t colour) {
    const bool hadStamp = std::exchange(stamp_, nullptr) != nullptr;
    if (std::exchange(terrain_, colour) != colour || hadStamp) emit brushChanged();
}

void ToolState::setStamp(Stamp stamp) {
    if (stamp.parts.empty()) return;
    stamp_ = std::make_shared<const Stamp>(std::move(stamp));
    terrain_.reset();
    emit brushChanged();
}

bool ToolState::paintsStamp() const {
    return stamp_ && (stamp_->parts.size() > 1 ? !document_.project().is3d()
                                               : stamp_->parts.front().suits(document_.active()));
}

std::vector<Gid> ToolState::stampedTiles() const {
    const std::optional<TiledLink>& link = document_.project().tiled;
    std::vector<Gid> gids;
    if (!stamp_ || !link) return gids;
    TilesetList tilesets = link->scene.tilesets;
    for (const Gid gid : stamp_->gids())
        if (const Gid own = tilesets.adopt(gid, stamp_->scene.tilesets);
            link->scene.tilesets.find(own).entry != nullptr)
            gids.push_back(own);
    return gids;
}

void ToolState::takeStamp(Stamp stamp) {
    const Layer& active = document_.active();
    if (!active.gids && !active.objects) {
        const std::vector<Layer>& layers = document_.project().layers;
        const auto suited =
            std::ranges::find_if(layers, [](const Layer& layer) { return layer.gids.has_value(); });
        if (suited != layers.end())
            document_.setActive(suited->id);
        else
            document_.arrange(tr("Add Layer"),
                              [](Project& project) { addTileLayer(project, {tr("Details")}); });
    }
    setStamp(std::move(stamp));
}

void ToolState::captureStamp(const Region& cells, bool fromAllLayers) {
    const Project& project = document_.project();
    std::vector<LayerId> layers = fromAllLayers ? std::vector<LayerId>() : chosenLayers();
    for (const Layer& layer : project.layers)
        if (fromAllLayers && layer.hasTiles() && !refusalToDraw(project, layer.id))
            layers.push_back(layer.id);
    const Stamp stamp = stampOf(project, layers, cells);
    if (!stamp.parts.empty() && !stamp.parts.front().cells.isBlank()) return setStamp(stamp);
    document_.tell(
        {tr("The selected layers have no tiles there. Select other layers, or hold Shift to take "
            "them all.")});
}

void ToolState::turnBrush(int variant) {
    if (stamp_)
        return setStamp(oriented(*stamp_, variant % orientationCountOf(stamp_->scene.shape())));
    if (!terrain_) setPin({orientedTile(document_.source(), pin_.tile, variant)});
}

void ToolState::setRandom(bool isRandom) {
    if (std::exchange(isRandom_, isRandom) != isRandom) emit brushChanged();
}

void ToolState::setStrokes(Strokes strokes) {
    if (std::exchange(strokes_, strokes) == strokes) return;
    emit strokesChanged();
    emit brushChanged();
}

void ToolState::showSheet(Gid first) {
    if (std::exchange(sheet_, first) != first) emit sheetChanged();
}

bool ToolState::paintsPoints() const {
    return terrain_ && document_.hasRules() &&
           kindOfColours(document_.model()) == MaskKind::Corners;
}

void ToolState::pickTileAt(Point cell) {
    const Project& project = document_.project();
    if (document_.active().isGenerated())
        return setPin({document_.generator().map.at(cell), pin_.anyVariant});
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    std::vector<LayerId> candidates = {document_.active().id};
    for (std::size_t row = 0; row < styles.size(); ++row)
        if (styles[row].isVisible) candidates.push_back(project.layers[row].id);
    for (const LayerId id : candidates)
        if (const Layer* layer = project.find(id);
            layer != nullptr && layer->gids && layer->gids->at(cell) != 0)
            return setStamp(stampOf(project, {id}, rectangleOf(project.size, cell, cell)));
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

Figure ToolState::figureOf(Figure::Kind kind, std::vector<Point> path, Ink ink,
                           Point anchor) const {
    Figure figure{kind, std::move(path), brushSize_, ink == Ink::Paint && paintsPoints(),
                  strokes() == Strokes::Plain && !terrain_};
    figure.selection = selection_;
    if (ink != Ink::Paint || !paintsStamp() || isRandom_ || stamp_->size.cellCount() == 1)
        return figure;
    figure.brushSize = 1;
    figure.block = stamp_->size;
    figure.corner = anchor - Point{figure.block.width / 2, figure.block.height / 2};
    if (kind == Figure::Kind::Rectangle)
        figure.corner = {std::min(anchor.x, figure.path.back().x),
                         std::min(anchor.y, figure.path.back().y)};
    return figure;
}

void ToolState::paint(const Figure& figure, Ink ink, Document::Gesture gesture) {
    const bool demolishes = document_.project().is3d() && ink == Ink::Demolish;
    const QString erasing = document_.hasRules() && !document_.generator().isDrawn() &&
                                    !demolishes && strokes() == Strokes::Mending
                                ? tr("Unpin")
                                : tr("Erase");
    edits_.submit({ink == Ink::Paint ? tr("Paint") : erasing, painting(figure, ink), gesture});
    ++dabs_;
}

void ToolState::select(const Figure& figure, Combine combine) {
    const Region base = combine != Combine::Replace && selection_.hasCells()
                            ? selection_
                            : Region(document_.project().size);
    selecting_.start(
        {}, [=, this, project = document_.project(), layer = document_.active().id](Job&) {
            const Region cells =
                marked(base, withWholePieces(project, layer, figure.cellsOn(project, layer)),
                       combine != Combine::Subtract);
            return [this, cells = cells.isBlank() ? Region() : cells] { setSelection(cells); };
        });
}

void ToolState::setSelection(const Region& cells) {
    selection_ = cells;
    followBoard();
    emit selectionChanged();
}

void ToolState::selectObjects(QList<qsizetype> objects) {
    const qsizetype count = document_.active().objects.value_or(MapObjects()).size();
    objects.removeIf([count](qsizetype position) { return position >= count; });
    if (std::exchange(objects_, objects) != objects) emit selectedObjectsChanged();
}

void ToolState::deselect() {
    selectObjects({});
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
    const auto stamp = ink == Ink::Paint && paintsStamp() ? stamp_ : nullptr;
    const auto seed = isRandom_ ? std::optional(dabs_) : std::nullopt;
    return [figure, ink, stamp, seed, brush = brush()](Project project, LayerId layer, Job& job) {
        const Region marks =
            ink == Ink::Paint ? figure.marksOn(project, layer) : figure.cellsOn(project, layer);
        if (stamp)
            return stampLayers(std::move(project), layer, *stamp,
                               {marks, figure.corner, brush.strokes, seed}, job);
        if (ink != Ink::Paint && brush.strokes == Strokes::Plain && project.at(layer).hasTiles())
            return eraseCells(std::move(project), {layer}, marks, job);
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
    else if (!stamp_ && (same == TileId::None || terrain_))
        terrain_ = std::uint8_t(std::min<std::size_t>(terrain_.value_or(1), set->colours.size()));
    emit brushChanged();
}

/// A map that is drawn by hand starts with plain strokes, and a generated one with mending ones.
void ToolState::followMap() {
    deselect();
    setCut({});
    const auto isGenerated = [](const Layer& layer) {
        return layer.isGenerated() && !layer.generator->isDrawn();
    };
    setStrokes(std::ranges::any_of(document_.project().layers, isGenerated) ? Strokes::Mending
                                                                            : Strokes::Plain);
    // A stamp from another map would bring its tilesets along at the first click.
    if (std::exchange(stamp_, nullptr)) emit brushChanged();
}

void ToolState::followBoard() {
    // Objects are selected by their positions, which mean nothing once some have come or gone.
    if (const qsizetype count = document_.active().objects.value_or(MapObjects()).size();
        std::exchange(objectCount_, count) != count)
        selectObjects({});
    if (const auto& tiled = document_.project().tiled;
        tiled && std::ranges::count(tiled->scene.tilesets.entries(), sheet_,
                                    &TilesetList::Entry::first) == 0)
        showSheet(tiled->scene.tilesets.entries().empty()
                      ? 0
                      : tiled->scene.tilesets.entries().front().first);
    if (!document_.project().is3d() || floor() >= document_.settings().size.depth) setCut({});
    if (selection_.hasCells() && selection_.extent() != document_.project().size) deselect();
}

}  // namespace tilewave
