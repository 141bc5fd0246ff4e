#include "widgets/window/editor_docks.h"

#include <algorithm>

#include <QBoxLayout>
#include <QDockWidget>

#include "core/engine/map/guide_choice.h"
#include "core/text/text.h"
#include "widgets/controls/findings_list.h"
#include "widgets/controls/form.h"
#include "widgets/design/design_panel.h"
#include "widgets/files/editor_session.h"
#include "widgets/menus/land_menu.h"
#include "widgets/menus/layer_menu.h"
#include "widgets/menus/map_menu.h"
#include "widgets/menus/menu_3d.h"
#include "widgets/menus/rules_menu.h"
#include "widgets/menus/tileset_menu.h"
#include "widgets/menus/tools_menu.h"
#include "widgets/menus/view_menu.h"
#include "widgets/panels/fits_panel.h"
#include "widgets/panels/goals_panel.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/kit_panel.h"
#include "widgets/panels/land_panel.h"
#include "widgets/panels/layer_panel.h"
#include "widgets/panels/mix_panel.h"
#include "widgets/panels/module_panel.h"
#include "widgets/panels/object_panel.h"
#include "widgets/panels/palette_panel.h"
#include "widgets/panels/rule_panel.h"
#include "widgets/panels/settings_panel.h"
#include "widgets/panels/sheet_palette.h"
#include "widgets/panels/sheet_panel.h"
#include "widgets/panels/source_panel.h"
#include "widgets/panels/things_panel.h"
#include "widgets/session/source_edits.h"
#include "widgets/window/dock_layout.h"

namespace tilewave {
namespace {

bool isAnyMap(const Document& /*document*/) {
    return true;
}

/// The docks of rules stay for a layer that has none, greyed, as long as another layer has some.
/// Land and placers have docks of their own in their place.
bool showsRules(const Document& document) {
    return !document.isOnLand() && !document.active().placer &&
           document.ruledLayer() != LayerId::None;
}

/// Such a map has no other layers to list, and rules that are few enough to show beside its
/// settings.
bool isOneLadder(const Document& document) {
    return document.project().layers.size() == 1 && document.hasRules() && document.model().terrain;
}

bool takesTilesets(const Document& document) {
    return !document.isOnLand() && !document.project().is3d();
}

bool hasObjects(const Document& document) {
    return std::ranges::any_of(document.project().layers,
                               [](const Layer& layer) { return layer.objects.has_value(); });
}

bool hasPlacer(const Document& document) {
    return document.active().placer != nullptr;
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

/// Creates the docks in the order of their tabs.
class DockBuilder {
public:
    DockBuilder(DockLayout& layout, EditorSession& session, KitEditor& kit, const DockMenus& menus)
        : layout_(layout),
          session_(session),
          document_(session.document),
          kit_(kit),
          menus_(menus) {}

    QList<QAction*> addAll() {
        add(isAnyMap, "layersDock", Text::tr("Layers"),
            new LayerPanel(session_.toolState, menus_.layer.controls()), DockLayout::Upper);
        addSettings();
        addPalettes();
        addObjects();
        addDesign();
        addGoals();
        addRules();
        add(isAnyMap, "historyDock", Text::tr("History"), new HistoryPanel(document_),
            DockLayout::Upper);
        add(&Document::isOnLand, "landDock", Text::tr("Land"),
            new LandPanel(session_.toolState, session_.land, menus_.land.controls()));
        return toggles_;
    }

private:
    QDockWidget* add(const DockLayout::Need& isNeeded, const char* name, const QString& title,
                     QWidget* content, DockLayout::Group group = DockLayout::Lower) {
        QDockWidget* dock = layout_.add(isNeeded, name, title, content, group);
        toggles_ << dock->toggleViewAction();
        return dock;
    }

    QDockWidget* addForRules(const DockLayout::Need& isNeeded, const char* name,
                             const QString& title, QWidget* content,
                             DockLayout::Group group = DockLayout::Lower) {
        connectAndCall(
            &document_, &Document::activeChanged, content,
            [content, &document = document_] { content->setEnabled(document.hasRules()); });
        return add(isNeeded, name, title, content, group);
    }

    /// Brings the dock to the front whenever another map is shown that `suits`.
    void raiseFor(QDockWidget* dock, bool (*suits)(const Document&)) const {
        QObject::connect(&document_, &Document::switched, dock,
                         [dock, suits, &document = document_] {
                             if (suits(document)) dock->raise();
                         });
    }

    void addSettings() {
        auto* settings = new SettingsPanel(session_.toolState.edits(), menus_.map.controls());
        QObject::connect(settings, &SettingsPanel::speedChanged, &session_.solve,
                         &SolveController::setSpeed);
        session_.solve.setSpeed(SolveController::defaultSpeed);
        session_.toolState.deselect();
        auto* page = new QWidget;
        boxLayout<QVBoxLayout>(page, {settings})->addStretch();

        raiseFor(addForRules(showsRules, "mapDock", Text::tr("Settings"), page),
                 [](const Document& document) {
                     return document.active().isGenerated() || document.active().lacksMap();
                 });
    }

    void addPalettes() {
        auto* palette = new PalettePanel(session_.toolState);
        auto* sheet = new SheetPanel(session_.toolState, menus_.tileset.controls());
        addForRules(showsRules, "tilesDock", Text::tr("Tiles"), palette);
        QDockWidget* dock = add(takesTilesets, "sheetDock", Text::tr("Sheet"), sheet);
        raiseFor(dock, [](const Document& document) {
            return document.active().gids && !document.active().lacksMap();
        });
        QObject::connect(&session_.files, &ProjectFiles::tilesetAdded, dock, &QWidget::raise);
        QObject::connect(palette, &PalettePanel::picked, &menus_.tools, &ToolsMenu::reachForBrush);
        QObject::connect(sheet, &SheetPanel::picked, &menus_.tools, &ToolsMenu::reachForBrush);
        QAction* collision = menus_.view.collisionAction();
        connectAndCall(collision, &QAction::toggled, sheet,
                       [=] { sheet->sheet().setCollisionShown(collision->isChecked()); });
        sheet_ = dock;
    }

    /// The dock comes to the front with a selected object, and gives way to the sheet on a tile
    /// layer.
    void addObjects() {
        QDockWidget* dock =
            add(hasObjects, "objectDock", Text::tr("Object"), new ObjectPanel(session_.toolState));
        QObject::connect(&session_.toolState, &ToolState::selectedObjectsChanged, dock,
                         [dock, &toolState = session_.toolState] {
                             if (!toolState.selectedObjects().isEmpty()) dock->raise();
                         });
        QObject::connect(&document_, &Document::activeChanged, dock,
                         [dock, sheet = sheet_, &document = document_] {
                             if (document.active().gids && !dock->visibleRegion().isEmpty())
                                 sheet->raise();
                         });
    }

    void addDesign() {
        auto* design = new DesignPanel(session_.toolState, menus_.tools.routeAction());
        QDockWidget* dock = add(hasPlacer, "designDock", Text::tr("Design"), design);
        QObject::connect(design, &DesignPanel::picked, &menus_.tools, &ToolsMenu::reachForBrush);
        // It comes to the front once the docks have been laid out for the layer.
        QObject::connect(
            &document_, &Document::activeChanged, dock,
            [dock] {
                // Raising does nothing to the topmost widget, even if another tab is shown.
                dock->lower();
                dock->raise();
            },
            Qt::QueuedConnection);
    }

    void addGoals() {
        auto* goals = new GoalsPanel(session_.toolState, menus_.map.controls().addGoal);
        addForRules(showsRules, "mixDock", Text::tr("Mix"), new MixPanel(document_));
        addForRules(hasModules, "kitDock", Text::tr("Kit"),
                    new KitPanel(kit_, menus_.menu3d.exampleAction()));
        addForRules(hasThings, "thingsDock", Text::tr("Things"), new ThingsPanel(document_),
                    DockLayout::Upper);
        QDockWidget* dock =
            addForRules(showsRules, "goalsDock", Text::tr("Goals"), goals, DockLayout::Upper);
        QObject::connect(menus_.map.controls().addGoal, &QAction::triggered, dock, &QWidget::raise);
        QObject::connect(goals, &GoalsPanel::checked, dock, [dock](int unmet) {
            dock->setWindowTitle(unmet == 0 ? Text::tr("Goals")
                                            : Text::tr("Goals (%1 not met)").arg(unmet));
        });
    }

    QWidget* createSourcePanel() const {
        auto* source =
            new SourcePanel(document_, menus_.rules.editAction(), menus_.rules.addExampleAction());
        EditQueue& edits = session_.toolState.edits();
        QObject::connect(source, &SourcePanel::requested, source,
                         [&edits, source](const SourceRequest& request) {
                             rereadSource(edits, request);
                             // The fields go back to what they were if the request is refused.
                             QObject::connect(&edits.task(), &BackgroundTask::stopped, source,
                                              &SourcePanel::showSource, Qt::SingleShotConnection);
                         });
        return source;
    }

    void addRules() {
        auto* rules = new RulePanel(document_);
        auto* fits = new FitsPanel(session_.toolState);
        auto* findings = new FindingsList;
        auto* module = new ModulePanel(kit_, session_.toolState);
        auto* page = new QWidget;
        boxLayout<QVBoxLayout>(page, {createSourcePanel(), rules}, {rules})
            ->setContentsMargins(6, 4, 6, 4);
        layout_.liftWhile(isOneLadder,
                          addForRules(showsRules, "rulesDock", Text::tr("Rules"), page));
        QDockWidget* fitsDock = addForRules(showsRules, "fitsDock", Text::tr("Fits"), fits);
        QDockWidget* problems = addForRules(showsRules, "problemsDock", Text::tr("Problems"),
                                            findings, DockLayout::Upper);
        addForRules(hasKit, "moduleDock", Text::tr("Sockets"), module);

        const auto showFits = [fits, fitsDock](StateId state, std::optional<Direction> side) {
            fits->showState(state, side);
            fitsDock->show();
            fitsDock->raise();
        };
        QObject::connect(rules, &RulePanel::statePicked, fits,
                         [=](StateId state) { showFits(state, {}); });
        QObject::connect(findings, &FindingsList::picked, fits,
                         [=, &document = document_](const Finding& finding) {
                             module->showModuleOf(document.model().tileOf(finding.states.front()));
                             showFits(finding.states.front(), finding.side);
                         });
        QObject::connect(
            findings, &FindingsList::counted, problems,
            [problems, &document = document_](qsizetype count) {
                // Any level has tiles that occur only at its edge, and patches do not mind.
                const bool isWorthSaying = count > 0 && !document.model().example.isForPatches;
                problems->setWindowTitle(!isWorthSaying ? Text::tr("Problems")
                                                        : Text::tr("Problems (%1)").arg(count));
            });
        findings->follow(document_);
    }

    DockLayout& layout_;
    EditorSession& session_;
    Document& document_;
    KitEditor& kit_;
    const DockMenus& menus_;
    QList<QAction*> toggles_;

    QDockWidget* sheet_ = nullptr;
};

}  // namespace

QList<QAction*> addEditorDocks(DockLayout& layout, EditorSession& session, KitEditor& kit,
                               const DockMenus& menus) {
    return DockBuilder(layout, session, kit, menus).addAll();
}

}  // namespace tilewave
