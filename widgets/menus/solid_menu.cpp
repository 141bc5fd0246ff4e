#include "widgets/menus/solid_menu.h"

#include "widgets/canvas/stage.h"
#include "widgets/kit/example_dialog.h"
#include "widgets/kit/kit_editor.h"
#include "widgets/menus/action.h"
#include "widgets/view3d/floor_slider.h"
#include "widgets/view3d/solid_view.h"

namespace tilewave {

SolidMenu::SolidMenu(Stage& stage, KitEditor& kit, QWidget* window) : QMenu(tr("&3D"), window) {
    addActionTo(*this,
                {"floorUp",
                 tr("One Floor &Up"),
                 tr("Show and work on the next floor up"),
                 {Qt::Key_PageUp}},
                [&stage] { stage.floors().step(1); });
    addActionTo(*this,
                {"floorDown",
                 tr("One Floor &Down"),
                 tr("Show and work on the next floor down"),
                 {Qt::Key_PageDown}},
                [&stage] { stage.floors().step(-1); });
    addToggleTo(*this,
                {"floorPlan", tr("Floor &Plan"), tr("Show one floor from above"), {tr("F7")}},
                false, [&stage](bool shown) { stage.setPlanWanted(shown); });
    addSeparator();
    addActionTo(*this,
                {"orbitLeft",
                 tr("Orbit &Left"),
                 tr("Look from a quarter turn to the left"),
                 {tr("Ctrl+[")}},
                [&stage] { stage.solidView().orbit(-90, 0); });
    addActionTo(*this,
                {"orbitRight",
                 tr("Orbit &Right"),
                 tr("Look from a quarter turn to the right"),
                 {tr("Ctrl+]")}},
                [&stage] { stage.solidView().orbit(90, 0); });
    addSeparator();
    example_ = addActionTo(*this,
                           {"kitExample", tr("Teach by &Example…"),
                            tr("Place a few modules, and those that touch may always do so")},
                           [&kit, window] {
                               auto* dialog =
                                   new ExampleDialog(kit.document().project().source, window);
                               dialog->setAttribute(Qt::WA_DeleteOnClose);
                               connect(dialog, &QDialog::accepted, &kit, [&kit, dialog] {
                                   kit.changeRecipe([dialog](KitRecipe& recipe) {
                                       recipe.example = dialog->example();
                                   });
                               });
                               dialog->open();
                           });
    const auto show = [this, &document = kit.document()] {
        menuAction()->setVisible(document.project().isSolid());
        for (QAction* action : actions()) action->setVisible(document.project().isSolid());
        example_->setEnabled(document.source().kit != nullptr);
    };
    connect(&kit.document(), &Document::changed, this, show);
    show();
}

}  // namespace tilewave
