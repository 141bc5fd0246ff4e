#include "widgets/panels/layer_panel.h"

#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "core/document/drawing.h"
#include "widgets/controls/form.h"
#include "widgets/controls/icons.h"
#include "widgets/panels/layer_tree.h"

namespace tilewave {

LayerPanel::LayerPanel(ToolState& toolState, const LayerActions& controls, QWidget* parent)
    : QWidget(parent), document_(toolState.document()) {
    auto* tree = new LayerTree(toolState);
    tree->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tree->setMinimumHeight(3 * fontMetrics().height());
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
    QToolBar* buttons = iconBar(controls.arranging + QList{controls.learn});
    buttons->insertWidget(controls.arranging.front(), add);
    auto* top = new QWidget;
    QWidget* opacity = createOpacity(toolState);
    withoutMargins(boxLayout<QHBoxLayout>(top, {buttons, opacity}, {opacity}));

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
    column->setSpacing(2);
    column->addWidget(top);
    column->addWidget(tree, 1);
    column->addWidget(advice);

    connect(&document_, &Document::changed, this, showHint);
    showHint();
}

QWidget* LayerPanel::createOpacity(ToolState& toolState) {
    auto* slider = control<QSlider>("opacity", {}, tr("Opacity"));
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setFocusPolicy(Qt::TabFocus);
    connect(slider, &QSlider::sliderPressed, this, [this] { drag_ = History::newGesture(); });
    connect(slider, &QSlider::valueChanged, this, [this, slider, &toolState](int percent) {
        const auto fade = [&](Project project) {
            for (const LayerId id : toolState.chosenLayers())
                project.at(id).style.opacity = percent / 100.0;
            return project;
        };
        toolState.document().change(tr("Opacity"), fade,
                                    slider->isSliderDown() ? drag_ : Document::Gesture::None);
    });
    connectAndCall(&document_, &Document::changed, slider, [this, slider] {
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(document_.active().style.opacity * 100));
        slider->setToolTip(tr("Opacity: %1%").arg(slider->value()));
        slider->setEnabled(document_.active().id != LayerId::None && !document_.project().is3d());
    });
    return slider;
}

QString LayerPanel::hint() const {
    const Layer& layer = document_.active();
    if (layer.id == LayerId::None) return {};
    if (const QString& problem = contentsOf(document_.project(), layer).problem;
        layer.kind == LayerKind::Other || !problem.isEmpty())
        return problem;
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
    return layer.binding ? layer.binding->problem : QString();
}

}  // namespace tilewave
