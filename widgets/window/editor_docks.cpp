#include "widgets/window/editor_docks.h"

#include <QBoxLayout>
#include <QDockWidget>

#include "core/engine/map/guide_choice.h"
#include "core/text/text.h"
#include "widgets/controls/findings_list.h"
#include "widgets/controls/form.h"
#include "widgets/files/editor_session.h"
#include "widgets/menus/land_menu.h"
#include "widgets/menus/layer_menu.h"
#include "widgets/menus/map_menu.h"
#include "widgets/menus/menu_3d.h"
#include "widgets/menus/rules_menu.h"
#include "widgets/menus/tools_menu.h"
#include "widgets/panels/fits_panel.h"
#include "widgets/panels/goals_panel.h"
#include "widgets/panels/kit_panel.h"
#include "widgets/panels/land_panel.h"
#include "widgets/panels/layer_panel.h"
#include "widgets/panels/mix_panel.h"
#include "widgets/panels/module_panel.h"
#include "widgets/panels/palette_panel.h"
#include "widgets/panels/rule_panel.h"
#include "widgets/panels/settings_panel.h"
#include "widgets/panels/source_panel.h"
#include "widgets/panels/things_panel.h"
#include "widgets/session/source_edits.h"
#include "widgets/window/dock_layout.h"

namespace tilewave {
namespace {

/// The docks of rules stay for a layer that has none, greyed, so that the canvas does not move.
bool showsRules(const Document& document) {
    return !document.isOnLand();
}

bool hasThings(const Document& document) {
    return showsRules(document) &&
           guideInUse(document.model(), document.settings()) == GuideKind::Patches &&
           !document.model().example->data.pictures.empty();
}

bool hasModules(const Document& document) {
    return document.project().is3d() && document.source().kind != SourceKind::VoxExample;
}

bool hasKit(const Document& document) {
    return document.project().is3d() && document.source().kit;
}

QList<QDockWidget*> addGoalDocks(DockLayout& layout, EditorSession& session, KitEditor& kit,
                                 const DockMenus& menus, QDockWidget* beside) {
    auto* goals = new GoalsPanel(session.toolState, menus.map.controls().addGoal);
    QList<QDockWidget*> docks = {
        layout.add(showsRules, "mixDock", Text::tr("Mix"), new MixPanel(session.document)),
        layout.add(showsRules, "goalsDock", Text::tr("Goals"), goals),
        layout.add(hasModules, "kitDock", Text::tr("Kit"),
                   new KitPanel(kit, menus.menu3d.exampleAction())),
        layout.add(hasThings, "thingsDock", Text::tr("Things"), new ThingsPanel(session.document))};
    for (QDockWidget* dock : docks) layout.tabify(beside, dock);
    beside->raise();
    QObject::connect(menus.map.controls().addGoal, &QAction::triggered, docks[1], &QWidget::raise);
    QObject::connect(goals, &GoalsPanel::checked, docks[1], [dock = docks[1]](int unmet) {
        dock->setWindowTitle(unmet == 0 ? Text::tr("Goals")
                                        : Text::tr("Goals (%1 not met)").arg(unmet));
    });
    return docks;
}

QList<QDockWidget*> addRuleDocks(DockLayout& layout, EditorSession& session, KitEditor& kit,
                                 const DockMenus& menus) {
    auto* palette = new PalettePanel(session.toolState);
    auto* rules = new RulePanel(session.document);
    auto* fits = new FitsPanel(session.toolState);
    auto* findings = new FindingsList;
    auto* module = new ModulePanel(kit, session.toolState);
    QList<QDockWidget*> docks = {
        layout.add(showsRules, "tilesDock", Text::tr("Tiles"), palette),
        layout.add(showsRules, "rulesDock", Text::tr("Rules"), rules),
        layout.add(showsRules, "fitsDock", Text::tr("Fits"), fits),
        layout.add(showsRules, "problemsDock", Text::tr("Problems"), findings),
        layout.add(hasKit, "moduleDock", Text::tr("Sockets"), module)};
    for (QDockWidget* dock : docks.mid(1)) layout.tabify(docks.front(), dock);
    docks.front()->raise();

    const auto showFits = [fits, dock = docks[2]](StateId state, std::optional<Direction> side) {
        fits->showState(state, side);
        dock->show();
        dock->raise();
    };
    QObject::connect(palette, &PalettePanel::picked, &menus.tools, &ToolsMenu::reachForBrush);
    QObject::connect(rules, &RulePanel::statePicked, fits,
                     [=](StateId state) { showFits(state, {}); });
    QObject::connect(findings, &FindingsList::picked, fits, [=, &session](const Finding& finding) {
        module->showModuleOf(session.document.model().tileOf(finding.states.front()));
        showFits(finding.states.front(), finding.side);
    });
    QObject::connect(findings, &FindingsList::counted, docks[3],
                     [dock = docks[3]](qsizetype count) {
                         dock->setWindowTitle(count == 0 ? Text::tr("Problems")
                                                         : Text::tr("Problems (%1)").arg(count));
                     });
    findings->follow(session.document);
    return docks;
}

}  // namespace

QList<QAction*> addEditorDocks(DockLayout& layout, EditorSession& session, KitEditor& kit,
                               const DockMenus& menus) {
    Document& document = session.document;
    auto* source =
        new SourcePanel(document, menus.rules.editAction(), menus.rules.addExampleAction());
    QObject::connect(source, &SourcePanel::requested, source,
                     [&edits = session.toolState.edits()](const SourceRequest& request) {
                         rereadSource(edits, request);
                     });
    QObject::connect(&session.toolState.edits().task(), &BackgroundTask::stopped, source,
                     &SourcePanel::showSource);
    auto* settings = new SettingsPanel(document, menus.map.controls());
    QObject::connect(settings, &SettingsPanel::speedChanged, &session.solve,
                     &SolveController::setSpeed);
    session.solve.setSpeed(SolveController::defaultSpeed);
    session.toolState.deselect();
    auto* map = new QWidget;
    boxLayout<QVBoxLayout>(map, {source, settings})->addStretch();
    map->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    QList<QDockWidget*> docks = {
        layout.add(showsRules, "mapDock", Text::tr("Settings"), map),
        layout.add([](const Document&) { return true; }, "layersDock", Text::tr("Layers"),
                   new LayerPanel(session.toolState, menus.layer.controls()),
                   Qt::LeftDockWidgetArea)};
    docks << addRuleDocks(layout, session, kit, menus)
          << addGoalDocks(layout, session, kit, menus, docks.front())
          << layout.add(&Document::isOnLand, "landDock", Text::tr("Land"),
                        new LandPanel(document, menus.land.controls()));
    QList<QAction*> toggles;
    for (QDockWidget* dock : docks) {
        toggles << dock->toggleViewAction();
        if (dock != docks[1] && dock != docks.back())
            connectAndCall(&document, &Document::activeChanged, dock,
                           [dock, &document] { dock->widget()->setEnabled(document.hasRules()); });
    }
    return toggles;
}

}  // namespace tilewave
