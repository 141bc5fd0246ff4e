#include "widgets/menus/layer_menu.h"

#include <QFileInfo>

#include "core/document/arrange.h"
#include "core/document/binding.h"
#include "core/document/layer_merging.h"
#include "core/document/placer_edits.h"
#include "core/document/tileset_edits.h"
#include "core/engine/autotile/demo.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "core/sources/loading/load_source.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/files/project_files.h"
#include "widgets/menus/gallery_menu.h"
#include "widgets/session/source_edits.h"

namespace tilewave {

namespace {

/// Land on open water starts as an island, so that there are tiles to look at.
void addLand(Project& project, LayerId above, bool hasWater) {
    const Extent size = project.is3d() ? blankLandSize : project.size;
    addLayer(
        project,
        landLayer(hasWater ? startingLand(size) : Region(size),
                  onGrid(withWater(coastTiles(), hasWater || project.is3d()),
                         project.is3d() ? Topology() : project.topology(), LayerMenu::tr("Land"))),
        above);
}

}  // namespace

LayerMenu::LayerMenu(ToolState& toolState, ProjectFiles& files)
    : QMenu(tr("L&ayer"), files.window()),
      toolState_(toolState),
      document_(toolState.document()),
      files_(files) {
    controls_.all = this;
    addAdding();
    addPlacing();
    land_ = addActionTo(*this,
                        {"landBrush",
                         tr("L&and"),
                         tr("Paint land with autotiles, on a layer of its own"),
                         {tr("F3")},
                         Glyph::Land},
                        [this] { toggleLand(); });
    land_->setCheckable(true);
    land_->setIconVisibleInMenu(false);
    addSeparator();
    addArranging();
    addMerging();
    addSeparator();
    addRules();
    setAside_ = addMenu(tr("&Bring In"));
    connect(&document_, &Document::changed, this, &LayerMenu::showState);
    connect(&toolState, &ToolState::chosenLayersChanged, this, &LayerMenu::showState);
    connect(&toolState, &ToolState::selectionChanged, this, &LayerMenu::showState);
    connect(setAside_, &QMenu::aboutToShow, this, &LayerMenu::listSetAside);
    showState();
}

void LayerMenu::addAdding() {
    QMenu& adding = *(controls_.adding = addMenu(tr("&New")));
    needFlatMap_ << addActionTo(adding,
                                {"newLayer",
                                 tr("&Empty Layer"),
                                 tr("Add a layer to paint or fill"),
                                 {tr("Ctrl+Shift+N")},
                                 Glyph::Grid},
                                [this] { addEmptyLayer(); });
    needFlatMap_ << addActionTo(adding,
                                {"newObjectLayer",
                                 tr("&Object Layer"),
                                 tr("Add a layer for points, boxes and tile objects"),
                                 {},
                                 Glyph::Marker},
                                [this] {
                                    document_.arrange(tr("Add Layer"), [this](Project& project) {
                                        addObjectLayer(project, tr("Objects"),
                                                       document_.active().id);
                                    });
                                });
    auto* gallery = new GalleryMenu(tr("&Generated Layer"), GalleryMenu::Cards::Sources, &adding);
    gallery->setObjectName("newGeneratedLayer");
    gallery->findChild<QWidget*>("gallery")->setObjectName("layerGallery");
    connect(gallery, &GalleryMenu::chosen, this, &LayerMenu::addGeneratedLayer);
    adding.addMenu(gallery);
    addActionTo(adding,
                {"newLayerFromFile", tr("Generated from a &File…"),
                 tr("Add a layer with the rules of a tileset, an example or a project")},
                [this] {
                    askToOpen(parentWidget(), tr("Add a Generated Layer"), openFilter(),
                              [this](const QString& path) { addGeneratedLayer(path); });
                });
    addActionTo(adding,
                {"newLandLayer",
                 tr("&Land Layer"),
                 tr("Add a layer of autotiled land, round which the other layers show"),
                 {},
                 Glyph::Land},
                [this] {
                    document_.arrange(tr("Add Land"), [this](Project& project) {
                        addLand(project, document_.active().id, false);
                    });
                });
}

void LayerMenu::addPlacing() {
    controls_.adding->addSeparator();
    const auto add = [this](const ActionSpec& spec, const QString& name,
                            PlacerRule (*ruleFor)(Extent)) {
        needFlatMap_ << addActionTo(*controls_.adding, spec, [=, this] {
            document_.arrange(tr("Add Layer"), [&](Project& project) {
                const PlacerRule rule = ruleFor(project.size);
                addPlacerLayer(project, name, rule, usualPlaceOf(rule, project));
            });
        });
    };
    add({"newScatterLayer",
         tr("&Scatter Layer"),
         tr("Add a layer that scatters houses, trees or other pieces"),
         {},
         Glyph::House},
        tr("Pieces"), [](Extent) -> PlacerRule { return Scatter(); });
    add({"newRoadLayer",
         tr("&Road Layer"),
         tr("Add a layer of roads that join doors and places, or of rivers"),
         {},
         Glyph::Road},
        tr("Roads"), [](Extent) -> PlacerRule { return Roads(); });
    add({"newMarkerLayer",
         tr("&Marker Layer"),
         tr("Add a layer with a start, an exit and treasure that can all be walked to"),
         {},
         Glyph::Flag},
        tr("Markers"), [](Extent size) -> PlacerRule {
            const int side = std::min(size.width, size.height);
            return Markers{{{"start"}, {"exit", 1, side / 2}, {"treasure", 3, side / 6}}};
        });
}

void LayerMenu::addArranging() {
    const auto addStep = [this](const ActionSpec& spec,
                                const std::function<void(Project&, LayerId)>& edit) {
        QAction* action = addActionTo(*this, spec);
        connect(action, &QAction::triggered, this, [=, this] {
            if (document_.active().id != LayerId::None)
                document_.arrange(action->iconText(),
                                  [&](Project& project) { edit(project, document_.active().id); });
        });
        return action;
    };
    controls_.arranging = {addStep({"raiseLayer",
                                    tr("&Raise Layer"),
                                    tr("Move the layer up"),
                                    {tr("Ctrl+Shift+Up")},
                                    Glyph::Up},
                                   raiseLayer),
                           addStep({"lowerLayer",
                                    tr("L&ower Layer"),
                                    tr("Move the layer down"),
                                    {tr("Ctrl+Shift+Down")},
                                    Glyph::Down},
                                   lowerLayer),
                           addStep({"groupLayers",
                                    tr("&Group Layers"),
                                    tr("Put the selected layers in a group"),
                                    {tr("Ctrl+J")},
                                    Glyph::Open},
                                   [this](Project& project, LayerId) {
                                       groupLayers(project, toolState_.chosenLayers(), tr("Group"));
                                   })};
    needFlatMap_ << controls_.arranging;
    ungroup_ = addStep({"ungroup",
                        tr("&Ungroup"),
                        tr("Remove the group, and keep its layers"),
                        {tr("Ctrl+Shift+J")}},
                       ungroup);
    controls_.arranging << addActionTo(
        *this,
        {"removeLayer", tr("Re&move Layer"), tr("Remove the selected layers"), {}, Glyph::Bin},
        [this] {
            document_.change(tr("Remove Layer"), [this](Project project) {
                return withoutLayers(std::move(project), toolState_.chosenLayers());
            });
        });

    controls_.rename = addActionTo(
        *this, {"renameLayer", tr("R&ename Layer"), tr("Give the layer another name"), {tr("F2")}});
    addActionTo(*this,
                {"showLayer",
                 tr("&Show or Hide"),
                 tr("Show or hide the selected layers"),
                 {tr("Ctrl+H")},
                 Glyph::Eye},
                [this] { toggle(tr("Show or Hide"), &LayerStyle::isVisible); });
    addActionTo(*this,
                {"lockLayer",
                 tr("Loc&k or Unlock"),
                 tr("Keep the selected layers from changing, or let them"),
                 {tr("Ctrl+K")},
                 Glyph::Lock},
                [this] { toggle(tr("Lock or Unlock"), &LayerStyle::isLocked); });
}

void LayerMenu::addMerging() {
    const auto add = [this](const ActionSpec& spec, const EditQueue::Edit& edit) {
        QAction* action = needFlatMap_.emplaceBack(addActionTo(*this, spec));
        connect(action, &QAction::triggered, this,
                [=, this] { toolState_.edits().submit({action->iconText(), edit}); });
    };
    add({"duplicateLayer",
         tr("&Duplicate Layer"),
         tr("Add a copy of the layer above it"),
         {},
         Glyph::Copy},
        [](Project project, LayerId id, Job&) { return withDuplicate(std::move(project), id); });
    add({"mergeLayer", tr("Merge Do&wn"),
         tr("Put the layer's tiles or objects into the layer beneath it")},
        mergedDown);
}

void LayerMenu::addRules() {
    controls_.learn = addActionTo(
        *this,
        {"learnLayers",
         tr("Learn from Selec&ted Layers"),
         tr("Learn rules from the selected layers as they are now. They are then filled together."),
         {},
         Glyph::Link},
        [this] { learnRules({}); });
    learnSelection_ =
        addActionTo(*this,
                    {"learnSelection", tr("Learn from the Sele&ction"),
                     tr("Learn rules from only the selected cells of the selected layers")},
                    [this] { learnRules(toolState_.selection()); });
    generateLike_ = addActionTo(*this,
                                {"generateLike",
                                 tr("New Map Like T&his"),
                                 tr("Learn from the selection, or from the whole map, and generate "
                                    "another map in a new tab"),
                                 {},
                                 Glyph::Generate},
                                [this] { generateLike(); });
    shareRules_ = addActionTo(*this,
                              {"shareRules", tr("Use the Last Ru&les"),
                               tr("Give this layer the rules that you last worked with")},
                              [this] {
                                  takeRules(toolState_.edits(),
                                            [rules = document_.generator()](
                                                const Project&, LayerId, Job&) { return rules; });
                              });
}

void LayerMenu::addEmptyLayer() {
    if (document_.project().tiled && document_.ruledLayer() == LayerId::None)
        return document_.arrange(tr("Add Layer"), [this](Project& project) {
            addTileLayer(project, {tr("Layer")}, document_.active().id);
        });
    Layer layer{{{tr("Layer")}}};
    Generator rules(document_.source());
    rules.setRuleEdits(document_.ruleEdits());
    files_.read(document_.title(), [=, this, before = document_.project(),
                                    above = document_.active().id](Job& job) {
        // One layer cannot use rules for several, so it learns from the active one alone.
        const Layer* model = before.find(above);
        const bool learns = model != nullptr && model->gids && model->fileRow &&
                            (!model->generator || before.solvedWith(above).size() > 1);
        const Generator own = learns ? Generator(learnedFrom(before, {above}, job)) : rules;
        return [=, this, project = withEmptyLayer(before, layer, own, above, job)] {
            document_.project() == before ? document_.commit(project, tr("Add Layer"))
                                          : addEmptyLayer();
        };
    });
}

void LayerMenu::addGeneratedLayer(const QString& location) {
    files_.read(location, [=, this](Job& job) {
        const Generator rules = isProjectName(location)
                                    ? loadGenerator(location, job)
                                    : Generator(loadSource(requestFor(location), job));
        return [=, this] {
            document_.arrange(tr("Add Layer"), [&](Project& project) {
                addLayer(project, generatedLayerFor(project, rules), document_.active().id);
            });
        };
    });
}

/// The land that this adds is on open water, which covers the other layers. So on the way back it
/// is hidden, unless its water has been turned off.
void LayerMenu::toggleLand() {
    const Layer from = document_.active();
    LayerId to = from.land ? document_.ruledLayer() : LayerId::None;
    document_.arrange(tr("Land"), [&](Project& project) {
        if (to == LayerId::None)
            to = bringUp(project, [&](const Layer& layer) {
                return layer.hasTiles() && !layer.land != !from.land;
            });
        if (to == LayerId::None && !from.land) return addLand(project, LayerId::None, true);
        if (!from.land) project.at(to).style.isVisible = true;
        if (from.land && from.land->tiles->hasWater && to != LayerId::None &&
            project.find(from.id) != nullptr)
            project.at(from.id).style.isVisible = false;
    });
    document_.setActive(to);
    showState();
}

void LayerMenu::toggle(const QString& label, bool LayerStyle::* flag) {
    document_.arrange(label, [&](Project& project) {
        for (const LayerId id : toolState_.chosenLayers())
            project.at(id).style.*flag = !(document_.active().style.*flag);
    });
}

void LayerMenu::learnRules(const Region& cells) {
    takeRules(toolState_.edits(), [cells, chosen = toolState_.chosenLayers()](
                                      const Project& project, LayerId, Job& job) {
        return Generator(learnedFrom(project, tileLayersIn(project, chosen), job, cells));
    });
}

void LayerMenu::generateLike() {
    files_.read(document_.title(), [this, project = document_.project(),
                                    cells = toolState_.selection()](Job& job) {
        std::vector<LayerId> layers;
        for (const Layer& layer : project.layers)
            if (layer.gids) layers.push_back(layer.id);
        const Generator rules(learnedFrom(project, layers, job, cells));
        const Extent usual = rules.settings.size;
        const Extent size = project.tiled->file->isInfinite
                                ? usual
                                : Extent{std::max(usual.width, project.size.width),
                                         std::max(usual.height, project.size.height)};
        return [this, made = tiledMapFor(rules, size, job)] { files_.start(made, {}, false); };
    });
}

void LayerMenu::listSetAside() {
    setAside_->clear();
    for (const Project& map : document_.project().setAside) {
        if (map.layers.empty()) continue;
        const QString title =
            map.tiled ? QFileInfo(map.tiled->path()).fileName() : map.layers.front().title();
        setAside_->addAction(
            QString(title).replace(u'&', "&&"), this, [this, id = map.layers.front().id] {
                document_.arrange(tr("Bring In"),
                                  [id](Project& project) { mergeSetAside(project, id); });
            });
    }
}

void LayerMenu::showState() {
    const Project& project = document_.project();
    const Layer& active = document_.active();
    land_->setChecked(document_.isOnLand());
    for (QAction* action : needFlatMap_) action->setEnabled(!project.is3d());
    ungroup_->setEnabled(active.kind == LayerKind::Group);
    controls_.learn->setVisible(project.tiled.has_value());
    controls_.learn->setEnabled(active.gids.has_value());
    learnSelection_->setVisible(project.tiled.has_value());
    learnSelection_->setEnabled(active.gids && toolState_.selection().hasCells());
    generateLike_->setVisible(project.tiled.has_value());
    generateLike_->setEnabled(std::ranges::any_of(
        project.layers, [](const Layer& layer) { return layer.gids.has_value(); }));
    const bool areRulesForOne =
        !document_.source().palette || document_.source().palette->scene.layers.size() == 1;
    shareRules_->setVisible(project.tiled.has_value());
    shareRules_->setEnabled(active.gids && !active.generator &&
                            document_.ruledLayer() != LayerId::None && areRulesForOne);
    setAside_->menuAction()->setVisible(!project.setAside.empty());
}

}  // namespace tilewave
