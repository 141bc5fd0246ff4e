#include "widgets/menus/tools_menu.h"

#include <algorithm>

#include <QActionGroup>
#include <QSpinBox>
#include <QToolBar>

#include "core/document/town_edits.h"
#include "widgets/controls/action.h"
#include "widgets/controls/form.h"
#include "widgets/controls/icons.h"
#include "widgets/tools/build_tools.h"
#include "widgets/tools/object_tools.h"
#include "widgets/tools/route_tool.h"
#include "widgets/tools/tools.h"

namespace tilewave {

ToolsMenu::ToolsMenu(ToolState& toolState, ToolDriver& driver, QWidget* window)
    : QMenu(tr("&Tools"), window),
      toolState_(toolState),
      driver_(driver),

      tools_(new QActionGroup(this)),
      floating_(toolState, this) {
    addTool({"pan", tr("&Pan"), tr("Drag the view"), tr("H"), Glyph::Pan}, nullptr)->trigger();
    addBuildTools();
    addPaintTools();
    addSeparator();
    addSelectTools();
    addSeparator();
    addObjectTools();
    addSeparator();
    addMendSwitch();
    addActionTo(*this, {"largerBrush", tr("Lar&ger Brush"), tr("Enlarge the brush"), tr("]")},
                [&toolState] { toolState.setBrushSize(toolState.brushSize() + 1); });
    addActionTo(*this, {"smallerBrush", tr("S&maller Brush"), tr("Shrink the brush"), tr("[")},
                [&toolState] { toolState.setBrushSize(toolState.brushSize() - 1); });
    connect(&toolState.document(), &Document::activeChanged, this, &ToolsMenu::followLayer);
    // Work in a Tiled map usually starts by selecting, and in a new one by painting.
    connect(&toolState.document(), &Document::started, this, [this] {
        if (const auto& link = toolState_.document().project().tiled;
            link && !toolState_.document().isModified())
            (link->hasFile() ? selecting_ : painting_).front()->trigger();
    });
    followLayer();
}

void ToolsMenu::addToolsTo(QToolBar& tools) const {
    for (QAction* tool : tools_->actions()) {
        if (tool == selecting_.front()) {
            auto* size = control<QSpinBox>("brushSize", tr("The brush's size, in cells ([ and ])"),
                                           tr("Brush size"));
            size->setRange(1, ToolState::largestBrush);
            size->setValue(toolState_.brushSize());
            size->setFocusPolicy(Qt::StrongFocus);
            connect(size, &QSpinBox::valueChanged, &toolState_, &ToolState::setBrushSize);
            connect(&toolState_, &ToolState::brushChanged, size,
                    [this, size] { size->setValue(toolState_.brushSize()); });
            tools.addWidget(size);
            tools.addSeparator();
        }
        if (tool == onObjects_.front()) tools.addSeparator();
        tools.addAction(tool);
    }
}

void ToolsMenu::reachForBrush() {
    if (toolState_.document().active().objects && onObjects_.back()->isChecked()) return;
    if (!painting_.contains(tools_->checkedAction())) painting_.front()->trigger();
}

void ToolsMenu::addBuildTools() {
    building_ = {
        addTool({"build", tr("Buil&d"),
                 tr("Click a face to add a storey; the right button takes one away"), tr("Shift+T"),
                 Glyph::House},
                std::make_shared<BuildTool>(toolState_)),
        addTool({"water", tr("&Water"), tr("Drag to add water; the right button makes land"),
                 tr("Shift+W"), Glyph::Waves},
                std::make_shared<WaterTool>(toolState_))};
    connectAndCall(&toolState_.document(), &Document::sourceChanged, this, [this] {
        const bool isTown = canBuildByShape(toolState_.document().generator());
        if (!isTown && building_.contains(tools_->checkedAction())) painting_.front()->trigger();
        for (QAction* tool : building_) tool->setVisible(isTown);
    });
}

void ToolsMenu::addPaintTools() {
    using Kind = Figure::Kind;
    painting_ = {
        addTool({"brush", tr("&Brush"),
                 tr("Paint; Shift draws a line, Alt picks, and the right button takes a stamp or "
                    "unpins"),
                 tr("B"), Glyph::Brush},
                std::make_shared<BrushTool>(toolState_, Ink::Paint)),
        addTool({"line", tr("&Line"), tr("Paint a line"), tr("L"), Glyph::Line},
                std::make_shared<FigureTool>(toolState_, Kind::Line)),
        addTool({"rectangle", tr("&Rectangle"), tr("Paint a rectangle"), tr("R"), Glyph::Rectangle},
                std::make_shared<FigureTool>(toolState_, Kind::Rectangle)),
        addTool({"fill", tr("&Fill"), tr("Paint all joined cells that are alike"), tr("F"),
                 Glyph::Fill},
                std::make_shared<FigureTool>(toolState_, Kind::Flood)),
        addTool(
            {"sketch", tr("S&ketch"), tr("Make the tile likely here; the right button rubs out"),
             tr("K"), Glyph::Sketch},
            std::make_shared<SketchTool>(toolState_))};
    addTool(
        {"eraser", tr("&Eraser"), tr("Erase tiles, land or a 3D module; with Mend on, remove pins"),
         tr("E"), Glyph::Eraser},
        std::make_shared<BrushTool>(toolState_, Ink::Demolish));
}

void ToolsMenu::addSelectTools() {
    using Kind = Figure::Kind;
    selecting_ = {
        addTool({"select", tr("&Select"),
                 tr("Select a rectangle, and drag it to move it; Shift adds, Ctrl takes away"),
                 tr("M"), Glyph::Select},
                std::make_shared<SelectTool>(toolState_, floating_, Kind::Rectangle)),
        addTool({"lasso", tr("Lass&o"), tr("Select inside a line that you draw"), tr("Q"),
                 Glyph::Lasso},
                std::make_shared<SelectTool>(toolState_, floating_, Kind::Lasso)),
        addTool({"sameTile", tr("Same T&ile"), tr("Select every cell with one tile"), tr("W"),
                 Glyph::Wand},
                std::make_shared<SelectTool>(toolState_, floating_, Kind::SameTile)),
        addTool({"seam", tr("Forbid a Sea&m"),
                 tr("Click an ugly seam, and those two tiles never meet so again"), tr("J"),
                 Glyph::Seam},
                std::make_shared<SeamTool>(toolState_))};
    route_ = addTool({"route", tr("Ro&ute"),
                      tr("Click two places for a road between them; on a layer with rules, for a "
                         "way that can be walked"),
                      tr("Shift+R"), Glyph::Road},
                     std::make_shared<RouteTool>(toolState_));
}

void ToolsMenu::addObjectTools() {
    onObjects_ = {
        addTool(
            {"selectObjects", tr("Select Ob&jects"),
             tr("Select, move and resize objects; Ctrl keeps to the grid"), tr("S"), Glyph::Arrow},
            std::make_shared<SelectObjectsTool>(toolState_)),
        addTool({"addPoint", tr("Add a Poi&nt"), tr("Add a point object, such as a spawn point"),
                 tr("I"), Glyph::Marker},
                std::make_shared<AddObjectTool>(toolState_, ObjectShape::Point)),
        addTool({"addBox", tr("Add a Bo&x"),
                 tr("Drag out a rectangle object; Ctrl keeps to the grid"), tr("O"), Glyph::Box},
                std::make_shared<AddObjectTool>(toolState_, ObjectShape::Rectangle)),
        addTool({"addTileObject", tr("Add a Tile Obje&ct"),
                 tr("Add the sheet's tile as an object, which can stand anywhere"), tr("U"),
                 Glyph::Picture},
                std::make_shared<AddObjectTool>(toolState_, ObjectShape::Tile))};
}

void ToolsMenu::addMendSwitch() {
    mend_ = addActionTo(
        *this,
        {"mend", tr("Men&d"),
         tr("On, the solver changes the cells round what you paint or move, to fit. Off, tiles go "
            "down as they are."),
         tr("Shift+M"), Glyph::Mend},
        [this](bool mends) { toolState_.setStrokes(mends ? Strokes::Mending : Strokes::Plain); });
    mend_->setCheckable(true);
    mend_->setIconVisibleInMenu(false);
    const auto show = [this] {
        const Document& document = toolState_.document();
        mend_->setChecked(toolState_.strokes() == Strokes::Mending);
        mend_->setEnabled(document.ruledLayer() != LayerId::None && !document.project().is3d());
    };
    connect(&toolState_, &ToolState::strokesChanged, this, show);
    connectAndCall(&toolState_.document(), &Document::changed, this, show);
}

QAction* ToolsMenu::addTool(const ActionSpec& spec, const std::shared_ptr<Tool>& tool) {
    QAction* action = addActionTo(*this, spec, [this, tool] {
        driver_.hold(tool);
        if (tool && !tool->isOnPixels() && toolState_.document().active().objects) returnToTiles();
    });
    action->setCheckable(true);
    return tools_->addAction(action);
}

/// A tool for cells is no use on an object layer, so the last tile layer becomes active again.
void ToolsMenu::returnToTiles() {
    Document& document = toolState_.document();
    const std::vector<Layer>& layers = document.project().layers;
    const auto topmost = std::ranges::find_if(layers, &Layer::hasTiles);
    if (topmost != layers.end())
        document.setActive(document.project().find(lastTileLayer_) != nullptr ? lastTileLayer_
                                                                              : topmost->id);
}

void ToolsMenu::followLayer() {
    const Document& document = toolState_.document();
    for (QAction* needsRules : {painting_.back(), selecting_.back()}) {
        if (!document.hasRules() && needsRules->isChecked()) painting_.front()->trigger();
        needsRules->setEnabled(document.hasRules());
    }
    for (QAction* tool : onObjects_) tool->setEnabled(!document.project().is3d());

    if (document.active().hasTiles()) lastTileLayer_ = document.active().id;

    // The tool follows the layer from cells to objects, and back.
    const bool isOnObjects = onObjects_.contains(tools_->checkedAction());
    if (document.active().objects && !isOnObjects) onObjects_.front()->trigger();
    if (document.isOnLand() || (document.active().hasTiles() && isOnObjects)) reachForBrush();
}

}  // namespace tilewave
