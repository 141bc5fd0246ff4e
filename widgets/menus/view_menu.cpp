#include "widgets/menus/view_menu.h"

#include "widgets/canvas/map_canvas.h"
#include "widgets/canvas/minimap.h"
#include "widgets/canvas/stage.h"
#include "widgets/chrome/theme.h"
#include "widgets/docks/seed_strip.h"
#include "widgets/menus/action.h"
#include "widgets/view3d/solid_view.h"

namespace tilewave {

ViewMenu::ViewMenu(Stage& stage, QWidget* window) : QMenu(tr("&View"), window) {
    MapCanvas& canvas = stage.canvas();
    SolidView& solid = stage.solidView();
    tools_ << addActionTo(
        *this,
        {"zoomIn", tr("Zoom &In"), tr("Zoom in"), {tr("Ctrl++"), tr("Ctrl+=")}, Glyph::ZoomIn},
        [&] { stage.showsSolid() ? solid.zoomBy(1.4F) : canvas.zoomIn(); });
    tools_ << addActionTo(
        *this, {"zoomOut", tr("Zoom &Out"), tr("Zoom out"), {tr("Ctrl+-")}, Glyph::ZoomOut},
        [&] { stage.showsSolid() ? solid.zoomBy(1 / 1.4F) : canvas.zoomOut(); });
    tools_ << addActionTo(
        *this, {"fit", tr("&Fit to Window"), tr("Show the whole map"), {tr("Ctrl+0")}, Glyph::Fit},
        [&] { stage.showsSolid() ? solid.fit() : canvas.fit(); });
    QAction* actual = addActionTo(
        *this, {"actualSize", tr("&Actual Size"), tr("Show the tiles' own pixels"), {tr("Ctrl+1")}},
        [&canvas] { canvas.zoomToActualSize(); });
    connect(&stage, &Stage::viewChanged, actual,
            [actual, &stage] { actual->setEnabled(!stage.showsSolid()); });

    addSeparator();
    const auto addEffect = [&](const ActionSpec& spec, Effect effect) {
        addToggleTo(*this, spec, true, [&canvas, &solid, effect](bool shown) {
            canvas.setEffect(effect, shown);
            solid.setEffect(effect, shown);
        });
    };
    tools_ << addToggleTo(*this,
                          {"grid", tr("&Grid"), tr("Show the grid"), {tr("Ctrl+'")}, Glyph::Grid},
                          false, [&](bool shown) {
                              canvas.setGridShown(shown);
                              solid.setGridShown(shown);
                          });
    addToggleTo(*this,
                {"pins",
                 tr("Pi&ns"),
                 tr("Mark the pinned cells, the sketch and the ends of routes"),
                 {tr("P")}},
                true, [&](bool shown) {
                    canvas.setPinsShown(shown);
                    solid.setPinsShown(shown);
                });
    addEffect({"optionBars", tr("Option &Bars"), tr("Show what is possible in open cells")},
              Effect::OptionBars);
    addEffect({"glow", tr("&Propagation Glow"), tr("Light up the cells that a choice reaches")},
              Effect::Glow);
    addEffect({"lastCell", tr("Last &Chosen Cell"), tr("Outline the last chosen cell")},
              Effect::LastCell);
    addToggleTo(*this, {"showMinimap", tr("&Minimap"), tr("Show the whole map while zoomed in")},
                true, [&stage](bool shown) { stage.minimap().setWanted(shown); });
    addToggleTo(*this, {"legend", tr("&Legend"), tr("Show the tiles under the map")}, true,
                [&stage](bool shown) { stage.legend().setVisible(shown); });
    addToggleTo(*this, {"seedStrip", tr("Other &Seeds"), tr("Show thumbnails of other seeds")},
                true, [&stage](bool shown) { stage.seeds().setVisible(shown); });

    addSeparator();
    addChoiceTo(*this, {"theme", tr("&Theme"), {tr("&System"), tr("&Light"), tr("&Dark")}},
                [](int theme) { applyTheme(Theme(theme)); });
}

void ViewMenu::addToolsTo(QToolBar& tools) const {
    addIconsTo(tools, tools_);
}

}  // namespace tilewave
