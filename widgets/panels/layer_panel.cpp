#include "widgets/panels/layer_panel.h"

#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "widgets/controls/form.h"
#include "widgets/controls/icons.h"
#include "widgets/panels/layer_tree.h"

namespace tilewave {

LayerPanel::LayerPanel(ToolState& toolState, const LayerActions& controls, QWidget* parent)
    : QWidget(parent), document_(toolState.document()) {
    auto* tree = new LayerTree(toolState);
    tree->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree, &QWidget::customContextMenuRequested, controls.all,
            [tree, menu = controls.all](QPoint place) {
                menu->popup(tree->viewport()->mapToGlobal(place));
            });
    connect(controls.rename, &QAction::triggered, tree, &LayerTree::renameActive);

    auto* add = control<QToolButton>("addLayer", tr("Add a layer"));
    add->setAccessibleName(add->toolTip());
    add->setIcon(iconOf(Glyph::Plus));
    add->setMenu(controls.adding);
    add->setPopupMode(QToolButton::InstantPopup);
    auto* buttons = new QToolBar;
    buttons->setIconSize({18, 18});
    buttons->addWidget(add);
    buttons->addActions(controls.arranging);
    buttons->setMinimumWidth(
        std::max(buttons->sizeHint().width(), fontMetrics().averageCharWidth() * 28));

    QLabel* advice = wrappedLabel();
    advice->setObjectName("layerHint");
    advice->setForegroundRole(QPalette::PlaceholderText);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto showHint = [this, advice] {
        advice->setText(hint());
        advice->setVisible(!advice->text().isEmpty());
    };
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(buttons);
    column->addWidget(tree, 1);
    column->addWidget(advice);
    for (QAction* action : {controls.learn, controls.shareRules}) {
        QWidget* button = buttonFor(action);
        const auto show = [action, button] { button->setVisible(action->isEnabled()); };
        column->addWidget(button);
        connect(action, &QAction::changed, button, show);
        show();
    }
    connect(&document_, &Document::changed, this, showHint);
    showHint();
}

QString LayerPanel::hint() const {
    const Layer& layer = document_.active();
    if (layer.id == LayerId::None) return {};
    if (layer.kind == LayerKind::Other)
        return tr("Objects and pictures are not drawn here. They are saved as they are.");
    const Project& project = document_.project();
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    const std::size_t row = project.rowOf(layer.id);
    if (!styles[row].isVisible) return tr("This layer is hidden.");
    for (std::size_t above = 0; above < row; ++above)
        if (const auto& land = project.layers[above].land; land && land->tiles->hasWater &&
                                                           land->tiles->water != TileId::None &&
                                                           styles[above].isVisible)
            return tr("The water of \"%1\" covers this layer. Hide that layer, or turn its Water "
                      "off.")
                .arg(project.layers[above].title());
    if (!layer.gids)
        return project.setAside.empty() ? QString()
                                        : tr("Layers that are set aside are saved, but not drawn "
                                             "or exported. Click one to work on it.");
    if (!layer.generator) return tr("This layer has no rules yet, so it can only be erased.");
    if (!layer.binding->problem.isEmpty()) return layer.binding->problem;
    if (document_.project().solvedWith(layer.id).size() == 1) return {};
    return tr(
        "The linked layers are painted and filled together. To work on fewer, select them and "
        "learn from them.");
}

}  // namespace tilewave
