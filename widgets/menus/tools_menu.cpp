#include "widgets/menus/tools_menu.h"

#include <QActionGroup>
#include <QSpinBox>
#include <QToolBar>

#include "widgets/controls/action.h"
#include "widgets/controls/form.h"
#include "widgets/controls/icons.h"
#include "widgets/tools/tools.h"

namespace tilewave {

ToolsMenu::ToolsMenu(ToolState& toolState, ToolDriver& driver, QWidget* window)
    : QMenu(tr("&Tools"), window),
      toolState_(toolState),
      driver_(driver),

      tools_(new QActionGroup(this)) {
    addTool({"pan", tr("&Pan"), tr("Drag the view"), tr("H"), Glyph::Pan}, nullptr)->trigger();
    addPaintTools();
    addSeparator();
    addSelectTools();
    addSeparator();
    addActionTo(*this, {"largerBrush", tr("Lar&ger Brush"), tr("Enlarge the brush"), tr("]")},
                [&toolState] { toolState.setBrushSize(toolState.brushSize() + 1); });
    addActionTo(*this, {"smallerBrush", tr("S&maller Brush"), tr("Shrink the brush"), tr("[")},
                [&toolState] { toolState.setBrushSize(toolState.brushSize() - 1); });
    connect(&toolState.document(), &Document::activeChanged, this, &ToolsMenu::followLayer);
    // Work in a Tiled map usually starts by selecting what to fill.
    connect(&toolState.document(), &Document::started, this, [this] {
        if (toolState_.document().project().tiled && !toolState_.document().isModified())
            selecting_.front()->trigger();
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
        tools.addAction(tool);
    }
}

void ToolsMenu::reachForBrush() {
    if (!painting_.contains(tools_->checkedAction())) painting_.front()->trigger();
}

void ToolsMenu::addPaintTools() {
    using Kind = Figure::Kind;
    painting_ = {
        addTool(
            {"brush", tr("&Brush"), tr("Paint; the right button erases"), tr("B"), Glyph::Brush},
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
    addTool({"eraser", tr("&Eraser"), tr("Erase land, drawn cells or a 3D module, or remove pins"),
             tr("E"), Glyph::Eraser},
            std::make_shared<BrushTool>(toolState_, Ink::Demolish));
}

void ToolsMenu::addSelectTools() {
    using Kind = Figure::Kind;
    selecting_ = {
        addTool({"select", tr("&Select"), tr("Select a rectangle; Shift adds, Ctrl takes away"),
                 tr("M"), Glyph::Select},
                std::make_shared<SelectTool>(toolState_, Kind::Rectangle)),
        addTool({"lasso", tr("Lass&o"), tr("Select inside a line that you draw"), tr("Q"),
                 Glyph::Lasso},
                std::make_shared<SelectTool>(toolState_, Kind::Lasso)),
        addTool({"sameTile", tr("Same T&ile"), tr("Select every cell with one tile"), tr("W"),
                 Glyph::Wand},
                std::make_shared<SelectTool>(toolState_, Kind::SameTile)),
        addTool({"seam", tr("Forbid a Sea&m"),
                 tr("Click an ugly seam, and those two tiles never meet so again"), tr("X"),
                 Glyph::Seam},
                std::make_shared<SeamTool>(toolState_))};
}

QAction* ToolsMenu::addTool(const ActionSpec& spec, const std::shared_ptr<Tool>& tool) {
    QAction* action = addActionTo(*this, spec, [this, tool] { driver_.hold(tool); });
    action->setCheckable(true);
    return tools_->addAction(action);
}

void ToolsMenu::followLayer() {
    const Document& document = toolState_.document();
    for (QAction* needsRules : {painting_.back(), selecting_.back()}) {
        if (!document.hasRules() && needsRules->isChecked()) painting_.front()->trigger();
        needsRules->setEnabled(document.hasRules());
    }
    if (document.isOnLand()) reachForBrush();
}

}  // namespace tilewave
