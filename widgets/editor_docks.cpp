#include "widgets/editor_docks.h"

#include <QBoxLayout>
#include <QDockWidget>

#include "core/io/text.h"
#include "widgets/docks/dock_layout.h"
#include "widgets/docks/findings_list.h"
#include "widgets/docks/fits_panel.h"
#include "widgets/docks/palette_panel.h"
#include "widgets/docks/rule_panel.h"
#include "widgets/docks/settings_panel.h"
#include "widgets/docks/source_panel.h"
#include "widgets/kit/kit_panel.h"
#include "widgets/kit/module_panel.h"
#include "widgets/land/land_panel.h"
#include "widgets/level/layer_panel.h"
#include "widgets/menus/land_menu.h"
#include "widgets/menus/map_menu.h"
#include "widgets/menus/rules_menu.h"
#include "widgets/menus/solid_menu.h"
#include "widgets/menus/tools_menu.h"
#include "widgets/wishes/goals_panel.h"
#include "widgets/wishes/mix_panel.h"
#include "widgets/workspace.h"

namespace tilewave {
namespace {

const QList<Mode> ruleModes = {Mode::Terrain, Mode::Level};

bool hasModules(const Project& project) {
    return project.isSolid() && project.source->kind != SourceKind::VoxExample;
}

bool hasKit(const Project& project) {
    return project.isSolid() && project.source->kit;
}

QList<QDockWidget*> addWishDocks(DockLayout& layout, Workspace& workspace, KitEditor& kit,
                                 const DockMenus& menus, QDockWidget* beside) {
    auto* goals = new GoalsPanel(workspace.bench, menus.map.controls().addGoal);
    QList<QDockWidget*> docks = {
        layout.add({Mode::Terrain}, "mixDock", Text::tr("Mix"), new MixPanel(workspace.document)),
        layout.add({Mode::Terrain}, "goalsDock", Text::tr("Goals"), goals),
        layout.add(hasModules, "kitDock", Text::tr("Kit"),
                   new KitPanel(kit, menus.solid.exampleAction()))};
    for (QDockWidget* dock : docks) layout.tabify(beside, dock);
    beside->raise();
    QObject::connect(menus.map.controls().addGoal, &QAction::triggered, docks[1], &QWidget::raise);
    QObject::connect(goals, &GoalsPanel::checked, docks[1], [dock = docks[1]](int unmet) {
        dock->setWindowTitle(unmet == 0 ? Text::tr("Goals")
                                        : Text::tr("Goals (%1 undone)").arg(unmet));
    });
    return docks;
}

QList<QDockWidget*> addRuleDocks(DockLayout& layout, Workspace& workspace, KitEditor& kit,
                                 const DockMenus& menus) {
    auto* palette = new PalettePanel(workspace.bench);
    auto* rules = new RulePanel(workspace.document);
    auto* fits = new FitsPanel(workspace.bench);
    auto* findings = new FindingsList;
    auto* module = new ModulePanel(kit, workspace.bench);
    QList<QDockWidget*> docks = {
        layout.add(ruleModes, "tilesDock", Text::tr("Tiles"), palette),
        layout.add(ruleModes, "rulesDock", Text::tr("Rules"), rules),
        layout.add(ruleModes, "fitsDock", Text::tr("Fits"), fits),
        layout.add({Mode::Terrain}, "problemsDock", Text::tr("Problems"), findings),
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
    QObject::connect(
        findings, &FindingsList::picked, fits, [=, &workspace](const Finding& finding) {
            module->showModuleOf(workspace.document.model().tileOf(finding.states.front()));
            showFits(finding.states.front(), finding.side);
        });
    QObject::connect(findings, &FindingsList::counted, docks[3],
                     [dock = docks[3]](qsizetype count) {
                         dock->setWindowTitle(count == 0 ? Text::tr("Problems")
                                                         : Text::tr("Problems (%1)").arg(count));
                     });
    findings->follow(workspace.document);
    return docks;
}

}  // namespace

QList<QAction*> addEditorDocks(DockLayout& layout, Workspace& workspace, KitEditor& kit,
                               const DockMenus& menus) {
    Document& document = workspace.document;
    auto* source =
        new SourcePanel(document, menus.rules.editAction(), menus.rules.addExampleAction());
    QObject::connect(source, &SourcePanel::requested, &workspace.files, &ProjectFiles::reread);
    QObject::connect(&workspace.files.reading(), &BackgroundTask::stopped, source,
                     &SourcePanel::showSource);
    auto* settings = new SettingsPanel(document, menus.map.controls());
    QObject::connect(settings, &SettingsPanel::speedChanged, &workspace.solve,
                     &SolveController::setSpeed);
    workspace.solve.setSpeed(SolveController::defaultSpeed);
    workspace.bench.deselect();
    auto* map = new QWidget;
    auto* column = new QVBoxLayout(map);
    column->addWidget(source);
    column->addWidget(settings);
    column->addStretch();
    map->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    const auto showSettings = [&document, settings] {
        settings->setVisible(document.mode() != Mode::Level);
    };
    QObject::connect(&document, &Document::modeChanged, settings, showSettings);
    showSettings();
    QList<QDockWidget*> docks = {layout.add(ruleModes, "mapDock", Text::tr("Settings"), map),
                                 layout.add({Mode::Level}, "layersDock", Text::tr("Layers"),
                                            new LayerPanel(workspace.files))};
    docks << addRuleDocks(layout, workspace, kit, menus)
          << addWishDocks(layout, workspace, kit, menus, docks.front())
          << layout.add({Mode::Land}, "landDock", Text::tr("Land"),
                        new LandPanel(document, menus.land.controls()));
    QList<QAction*> toggles;
    for (const QDockWidget* dock : docks) toggles << dock->toggleViewAction();
    return toggles;
}

}  // namespace tilewave
