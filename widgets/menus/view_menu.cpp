#include "widgets/menus/view_menu.h"

#include "widgets/canvas/map_canvas.h"
#include "widgets/canvas/minimap.h"
#include "widgets/controls/action.h"
#include "widgets/controls/theme.h"
#include "widgets/panels/central_view.h"
#include "widgets/panels/seed_strip.h"
#include "widgets/session/document.h"
#include "widgets/view3d/view_3d.h"

namespace tilewave {

ViewMenu::ViewMenu(CentralView& central, QWidget* window) : QMenu(tr("&View"), window) {
    MapCanvas& canvas = central.canvas();
    View3d& view3d = central.view3d();
    tools_ << addActionTo(
        *this, {"zoomIn", tr("Zoom &In"), tr("Zoom in"), tr("Ctrl++"), Glyph::ZoomIn, tr("Ctrl+=")},
        [&] { central.shows3d() ? view3d.zoomBy(1.4F) : canvas.zoomIn(); });
    tools_ << addActionTo(
        *this, {"zoomOut", tr("Zoom &Out"), tr("Zoom out"), tr("Ctrl+-"), Glyph::ZoomOut},
        [&] { central.shows3d() ? view3d.zoomBy(1 / 1.4F) : canvas.zoomOut(); });
    tools_ << addActionTo(
        *this, {"fit", tr("&Fit to Window"), tr("Show the whole map"), tr("Ctrl+0"), Glyph::Fit},
        [&] { central.shows3d() ? view3d.fit() : canvas.fit(); });
    QAction* actual = addActionTo(
        *this, {"actualSize", tr("&Actual Size"), tr("Show the tiles' own pixels"), tr("Ctrl+1")},
        [&canvas] { canvas.zoomToActualSize(); });
    connect(&central, &CentralView::viewChanged, actual,
            [actual, &central] { actual->setEnabled(!central.shows3d()); });

    addSeparator();
    const auto addEffect = [&](const ActionSpec& spec, Effect effect) {
        addToggleTo(*this, spec, true, [&canvas, &view3d, effect](bool shown) {
            canvas.setEffect(effect, shown);
            view3d.setEffect(effect, shown);
        });
    };
    tools_ << addToggleTo(*this,
                          {"grid", tr("&Grid"), tr("Show the grid"), tr("Ctrl+'"), Glyph::Grid},
                          false, [&](bool shown) {
                              canvas.setGridShown(shown);
                              view3d.setGridShown(shown);
                          });
    // An empty map shows nothing of its cells without the grid.
    connect(&canvas.document(), &Document::started, this,
            [grid = tools_.back(), &document = canvas.document()] {
                if (document.project().tiled && !document.project().tiled->hasFile() &&
                    !document.hasRules())
                    grid->setChecked(true);
            });
    addToggleTo(*this,
                {"pins", tr("Pi&ns"),
                 tr("Mark the pinned cells, the sketch and the ends of routes"), tr("P")},
                true, [&](bool shown) {
                    canvas.setPinsShown(shown);
                    view3d.setPinsShown(shown);
                });
    addEditingAids(canvas);
    addSeparator();
    addEffect({"optionBars", tr("Option &Bars"), tr("Show what is possible in open cells")},
              Effect::OptionBars);
    addEffect({"glow", tr("&Propagation Glow"), tr("Light up the cells that a choice reaches")},
              Effect::Glow);
    addEffect({"lastCell", tr("Last &Chosen Cell"), tr("Outline the last chosen cell")},
              Effect::LastCell);
    addToggleTo(*this, {"showMinimap", tr("&Minimap"), tr("Show the whole map while zoomed in")},
                true, [&central](bool shown) { central.minimap().setWanted(shown); });
    addToggleTo(*this, {"legend", tr("&Legend"), tr("Show the tiles under the map")}, true,
                [&central](bool shown) { central.legend().setVisible(shown); });
    addToggleTo(*this, {"seedStrip", tr("Other &Seeds"), tr("Show thumbnails of other seeds")},
                true, [&central](bool shown) { central.seeds().setVisible(shown); });

    addSeparator();
    addChoiceTo(*this, {"theme", tr("&Theme"), {tr("&System"), tr("&Light"), tr("&Dark")}},
                [](int theme) { applyTheme(Theme(theme)); });
}

void ViewMenu::addEditingAids(MapCanvas& canvas) {
    addToggleTo(*this, {"showObjects", tr("&Objects"), tr("Outline and name the objects")}, true,
                [&canvas](bool shown) { canvas.setObjectsShown(shown); });
    collision_ = addToggleTo(*this,
                             {"showCollision", tr("Co&llision"),
                              tr("Tint the tiles that cannot be walked on"), tr("Shift+C")},
                             false, [&canvas](bool shown) { canvas.setCollisionShown(shown); });
    tools_ << addToggleTo(
        *this,
        {"showSeams", tr("B&roken Seams"), tr("Mark the seams that break the layer's rules"),
         tr("Shift+B"), Glyph::Crack},
        false, [&canvas](bool shown) { canvas.setSeamsShown(shown); });
    addToggleTo(*this,
                {"showGuide", tr("G&uide"),
                 tr("Tint each cell with the tile that the guide steers it to"), tr("Shift+G")},
                false, [&canvas](bool shown) { canvas.setGuideShown(shown); });
    addToggleTo(*this,
                {"dimOthers", tr("&Dim Other Layers"), tr("Fade all layers but the selected ones"),
                 tr("Shift+H")},
                false, [&canvas](bool dims) { canvas.setDimming(dims); });
    addToggleTo(*this,
                {"autoTiles", tr("Auto Til&es"),
                 tr("Draw an LDtk IntGrid as the tiles that its rules lay, and not as its values"),
                 tr("Shift+A")},
                true, [&canvas](bool shown) { canvas.setAutoTilesShown(shown); });
    addToggleTo(*this, {"animate", tr("Ani&mate Tiles"), tr("Play the tiles that are animated")},
                true, [&canvas](bool plays) { canvas.setAnimating(plays); });
}

void ViewMenu::addToolsTo(QToolBar& tools) const {
    addIconsTo(tools, tools_);
}

}  // namespace tilewave
