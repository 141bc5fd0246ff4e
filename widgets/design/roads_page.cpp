#include "widgets/design/roads_page.h"

#include <QCheckBox>
#include <QLabel>

#include "core/document/piece_edits.h"
#include "core/document/placer_edits.h"
#include "core/document/road_tiles.h"
#include "widgets/design/sheet_picker.h"

namespace tilewave {
namespace {

/// A small network in the road's tiles, with its bridges beside it.
Piece sampleOf(const Roads& roads) {
    constexpr std::array<std::array<int, 5>, 3> sides = {
        {{5, 7, 6, 0, 4}, {13, 15, 11, 3, 10}, {9, 10, 0, 1, 2}}};
    Piece piece{.size = {10, 3}};
    const auto put = [&](PlacedTile tile, Point cell) {
        tile.at = cell;
        if (tile.number != 0) piece.tiles.push_back(tile);
    };
    forEachPoint({5, 3}, [&](Point cell) { put(roads.tiles[sides[cell.y][cell.x]], cell); });
    for (int i = 0; i < std::ssize(roads.bridges[0]); ++i) put(roads.bridges[0][i], {6 + i, 1});
    for (int i = 0; i < std::ssize(roads.bridges[1]); ++i) put(roads.bridges[1][i], {9, i});
    return piece;
}

}  // namespace

RoadsPage::RoadsPage(ToolState& toolState, QAction* routeTool)
    : PlacerPage(toolState), shapes_(new QLabel), hint_(wrappedLabel()) {
    hint_->setObjectName("roadsHint");
    shapes_->setAlignment(Qt::AlignCenter);
    form_->addRow(hint_);
    form_->addRow(shapes_);
    addTiles();
    addField(*form_, tr("Goes on"),
             namesField("roadGround", tr("The ground that it may go on"), tr("Any open ground"),
                        bind(&Roads::on), grounds));
    addField(*form_, tr("Bridges over"),
             namesField("bridged", tr("The terrains and rivers that bridges cross"), tr("Nothing"),
                        bind(&Roads::over), groundsAndLayers));
    addField(*form_, tr("Winding"),
             numberField("winding", tr("From 0, as straight as can be, to 100"),
                         bind(&Roads::winding), 0, 100));
    addJoining(routeTool);
}

void RoadsPage::addTiles() {
    const auto asking = [this](const QString& title, const QString& hint,
                               void (*set)(LayerPlacer&, const Stamp&)) {
        return [=, this] {
            askForTiles(toolState_, window(), title, hint, [=, this](const Stamp& stamp) {
                submit([=](LayerPlacer& placer) { set(placer, stamp); });
            });
        };
    };
    form_->addRow(rowOf(
        {button("roadTiles", tr("Road Tiles…"), tr("Choose the tiles that the road is made of"),
                asking(tr("Road Tiles"),
                       tr("Drag over all the tiles of one road: its straights, bends and "
                          "junctions. They may be in any order."),
                       setRoadTiles)),
         button("bridgeTiles", tr("Bridge…"), tr("Choose the tiles of a bridge"),
                asking(tr("Bridge"),
                       tr("Drag over one bridge, along its length: one tile, or its start, middle "
                          "and end."),
                       setBridgeTiles))}));
}

void RoadsPage::addJoining(QAction* routeTool) {
    auto* joins = control<QCheckBox>(
        "joinsDoors", tr("Lead a road to the door of every piece beneath"), tr("Join"));
    NamesField* doors =
        nameField("doorsOf", tr("The layer whose doors are joined"), tr("All doors"),
                  bind(&Roads::doorsOf), [](const SiteNames& names) { return names.layers; });
    follow(bind(&Roads::joinsDoors), [=](bool isOn) {
        joins->setChecked(isOn);
        doors->setEnabled(isOn);
    });
    connect(joins, &QCheckBox::clicked, this,
            [this](bool isOn) { assign(bind(&Roads::joinsDoors), isOn); });
    addField(*form_, tr("Doors"), rowOf({joins, doors}));
    addField(
        *form_, tr("Flows to"),
        nameField("flowsTo", tr("This makes it a river, which runs from each door to that terrain"),
                  tr("Nothing: it is a road"), bind(&Roads::flowsTo), grounds));
    clear_ =
        button("clearRoutes", tr("Clear Routes"), tr("Remove all the routes that were clicked"),
               [this] { assign(bind(&Roads::routes), {}); });
    form_->addRow(rowOf({button("clickRoute", tr("Click Two Places"), routeTool->toolTip(),
                                [routeTool] { routeTool->trigger(); }),
                         clear_}));
}

void RoadsPage::showParts(const LayerPlacer& placer) {
    const Roads& roads = *placer.rule<Roads>();
    const Stamp sample =
        stampOfPiece(document().project(), document().active().id, sampleOf(roads));
    shapes_->setVisible(!sample.parts.empty());
    if (!sample.parts.empty()) {
        QPixmap picture = QPixmap::fromImage(pictureOf(sample, qRound(160 * devicePixelRatioF())));
        picture.setDevicePixelRatio(devicePixelRatioF());
        shapes_->setPixmap(picture);
    }
    hint_->setText(hintFor(placer));
    hint_->setVisible(!hint_->text().isEmpty());
    clear_->setEnabled(!roads.routes.empty());
}

QString RoadsPage::hintFor(const LayerPlacer& placer) const {
    const Roads& roads = *placer.rule<Roads>();
    if (roads.tiles == Roads().tiles) return tr("First choose the road's tiles.");
    const Project& project = document().project();
    const auto above = std::span(project.layers).first(project.rowOf(document().active().id));
    if (const auto missed = std::ranges::find_if(above, hasDoors);
        missed != above.end() && roads.joinsDoors && roads.doorsOf.empty())
        return tr("Raise this layer above \"%1\" to join its doors too.").arg(missed->title());
    return placer.result.roads.cells.empty()
               ? tr("Click two places, or give the pieces beneath doors.")
               : QString();
}

}  // namespace tilewave
