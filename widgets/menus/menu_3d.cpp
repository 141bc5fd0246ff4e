#include "widgets/menus/menu_3d.h"

#include "widgets/controls/action.h"
#include "widgets/controls/form.h"
#include "widgets/dialogs/example_dialog.h"
#include "widgets/files/kit_editor.h"
#include "widgets/panels/central_view.h"
#include "widgets/view3d/floor_slider.h"
#include "widgets/view3d/view_3d.h"

namespace tilewave {

Menu3d::Menu3d(CentralView& central, KitEditor& kit, QWidget* window) : QMenu(tr("&3D"), window) {
    addActionTo(
        *this,
        {"floorUp", tr("One Floor &Up"), tr("Show and work on the next floor up"), Qt::Key_PageUp},
        [&central] { central.floors().step(1); });
    addActionTo(*this,
                {"floorDown", tr("One Floor &Down"), tr("Show and work on the next floor down"),
                 Qt::Key_PageDown},
                [&central] { central.floors().step(-1); });
    addToggleTo(*this, {"floorPlan", tr("Floor &Plan"), tr("Show one floor from above"), tr("F7")},
                false, [&central](bool shown) { central.setPlanWanted(shown); });
    addSeparator();
    addActionTo(
        *this,
        {"orbitLeft", tr("Orbit &Left"), tr("Look from a quarter turn to the left"), tr("Ctrl+[")},
        [&central] { central.view3d().orbit(-90, 0); });
    addActionTo(*this,
                {"orbitRight", tr("Orbit &Right"), tr("Look from a quarter turn to the right"),
                 tr("Ctrl+]")},
                [&central] { central.view3d().orbit(90, 0); });
    addToggleTo(*this, {"perspective", tr("Per&spective"), tr("Show far things smaller"), tr("F8")},
                false, [&central](bool shown) { central.view3d().setPerspective(shown); });
    addToggleTo(*this, {"shadows", tr("S&hadows"), tr("Let the sun cast shadows")}, true,
                [&central](bool shown) { central.view3d().setShadowsShown(shown); });
    QAction* walk = addActionTo(
        *this, {"walk", tr("&Walk"), tr("Walk through the map at street level"), tr("F9")},
        [&central] { central.view3d().setWalking(!central.view3d().walk()); });
    walk->setCheckable(true);
    connect(&central.view3d(), &View3d::walkingChanged, walk, &QAction::setChecked);
    addSeparator();
    example_ = addActionTo(*this,
                           {"kitExample", tr("Teach by &Example…"),
                            tr("Place a few modules, and those that touch may always do so")},
                           [&kit, window] {
                               auto* dialog =
                                   new ExampleDialog(kit.document().generator().source, window);
                               openDialog(dialog, [&kit, dialog] {
                                   kit.changeRecipe([dialog](KitRecipe& recipe) {
                                       recipe.example = dialog->example();
                                   });
                               });
                           });
    connectAndCall(&kit.document(), &Document::changed, this, [this, &document = kit.document()] {
        menuAction()->setVisible(document.project().is3d());
        for (QAction* action : actions()) action->setVisible(document.project().is3d());
        example_->setEnabled(document.source().kit != nullptr);
    });
}

}  // namespace tilewave
