#include "widgets/menus/view_menu.h"

#include <QToolBar>

#include "widgets/canvas/map_canvas.h"
#include "widgets/chrome/theme.h"
#include "widgets/menus/action.h"

namespace tilewave {

ViewMenu::ViewMenu(MapCanvas& canvas, QWidget& legend, QWidget* window)
    : QMenu(tr("&View"), window) {
    tools_ << addActionTo(
        *this,
        {"zoomIn", tr("Zoom &In"), tr("Zoom in"), {tr("Ctrl++"), tr("Ctrl+=")}, Glyph::ZoomIn},
        [&canvas] { canvas.zoomIn(); });
    tools_ << addActionTo(
        *this, {"zoomOut", tr("Zoom &Out"), tr("Zoom out"), {tr("Ctrl+-")}, Glyph::ZoomOut},
        [&canvas] { canvas.zoomOut(); });
    tools_ << addActionTo(
        *this, {"fit", tr("&Fit to Window"), tr("Show the whole map"), {tr("Ctrl+0")}, Glyph::Fit},
        [&canvas] { canvas.fit(); });
    addActionTo(
        *this, {"actualSize", tr("&Actual Size"), tr("Show the tiles' own pixels"), {tr("Ctrl+1")}},
        [&canvas] { canvas.zoomToActualSize(); });

    addSeparator();
    const auto addEffect = [&](const ActionSpec& spec, Effect effect, bool initially) {
        return addToggleTo(*this, spec, initially,
                           [&canvas, effect](bool shown) { canvas.setEffect(effect, shown); });
    };
    tools_ << addEffect({"grid", tr("&Grid"), tr("Show the grid"), {tr("Ctrl+'")}, Glyph::Grid},
                        Effect::Grid, false);
    addEffect({"optionBars", tr("Option &Bars"), tr("Show what is possible in open cells")},
              Effect::OptionBars, true);
    addEffect({"glow", tr("&Propagation Glow"), tr("Light up the cells that a choice reaches")},
              Effect::Glow, true);
    addEffect({"lastCell", tr("Last &Chosen Cell"), tr("Outline the last chosen cell")},
              Effect::LastCell, true);
    addToggleTo(*this, {"legend", tr("&Legend"), tr("Show the tiles under the map")}, true,
                [&legend](bool shown) { legend.setVisible(shown); });

    addSeparator();
    addChoiceTo(*this, "theme", tr("&Theme"), {tr("&System"), tr("&Light"), tr("&Dark")},
                [](int theme) { applyTheme(Theme(theme)); });
    addSeparator();
}

void ViewMenu::addToolsTo(QToolBar& tools) const {
    tools.addActions(tools_);
    for (QAction* action : tools_)
        action->setPriority(QAction::LowPriority);  // no text by its icon
}

}  // namespace tilewave
