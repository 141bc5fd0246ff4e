#include "widgets/panels/layer_tree.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMainWindow>
#include <QScopedValueRollback>
#include <QTimer>

#include "core/document/arrange.h"
#include "core/document/layer_placer.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/controls/icons.h"

namespace tilewave {

namespace {

LayerId layerIdOf(const QTreeWidgetItem* item) {
    return item != nullptr ? LayerId(item->data(0, Qt::UserRole).toULongLong()) : LayerId::None;
}

Glyph glyphOf(const Layer& layer) {
    if (layer.placer)
        return std::array{Glyph::House, Glyph::Road,
                          Glyph::Flag}[layer.placer->placer.rule.index()];
    if (layer.kind == LayerKind::Group) return Glyph::Open;
    if (layer.kind == LayerKind::Other) return layer.objects ? Glyph::Marker : Glyph::Picture;
    if (layer.land) return Glyph::Land;
    if (layer.gids || layer.generator->isDrawn()) return Glyph::Grid;
    return layer.generator->model->is3d() ? Glyph::Cube : Glyph::Terrain;
}

QTreeWidgetItem* addItem(QTreeWidgetItem* parent, const Layer& layer) {
    auto* item = new QTreeWidgetItem(parent, {layer.title()});
    item->setData(0, Qt::UserRole, qulonglong(layer.id));
    return item;
}

/// Leaves an icon that is already right. Icons cannot be compared, so setting one always repaints.
void showGlyph(QTreeWidgetItem& item, int column, Glyph glyph, double opacity = 1) {
    constexpr int lookRole = Qt::UserRole + 1;
    const QVariantList look = {int(glyph), opacity};
    if (item.data(column, lookRole) == look) return;
    item.setData(column, lookRole, look);
    item.setIcon(column, iconOf(glyph, opacity));
}

/// A switch that is off shows faintly, so that it can still be found. One that only a group has
/// switched on is in between.
double opacityOfSwitch(bool isOn, bool isGroupsOn = false) {
    return isOn ? 1 : isGroupsOn ? 0.55 : 0.2;
}

}  // namespace

LayerTree::LayerTree(ToolState& toolState, QWidget* parent)
    : QTreeWidget(parent), toolState_(toolState), document_(toolState.document()) {
    setObjectName("layers");
    setAccessibleName(tr("Layers"));
    setColumnCount(3);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(26);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    setIconSize({18, 18});
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle);  // the paths of Godot's nodes differ at their ends
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setFocusPolicy(Qt::TabFocus);  // or a click would take the tools' keys
    connect(this, &QTreeWidget::itemSelectionChanged, this, &LayerTree::applySelection);
    connect(this, &QTreeWidget::itemChanged, this, &LayerTree::applyName);
    connect(this, &QTreeWidget::itemClicked, this, &LayerTree::bringUpLayerOf);
    connect(this, &QTreeWidget::itemActivated, this, &LayerTree::bringUpLayerOf);
    connect(&document_, &Document::changed, this, &LayerTree::follow);
    connect(&toolState, &ToolState::chosenLayersChanged, this, &LayerTree::follow,
            Qt::QueuedConnection);
    follow();
}

void LayerTree::follow() {
    const QScopedValueRollback guard(isFollowing_, true);
    const Project& project = document_.project();
    std::vector<std::pair<LayerId, int>> now;
    for (const Layer& layer : project.layers) now.emplace_back(layer.id, layer.depth);
    for (const Project& map : project.setAside)
        for (const Layer& layer : map.layers) now.emplace_back(layer.id, -1);
    if (std::exchange(listed_, now) != now) listLayers();

    const std::vector<LayerStyle> styles = project.effectiveStyles();
    const std::vector<LayerId> chosen = toolState_.chosenLayers();
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const Layer& layer = project.layers[row];
        showLayer(*rows_[row], layer, styles[row]);
        if (layer.id == document_.active().id)
            setCurrentItem(rows_[row], NameColumn, QItemSelectionModel::NoUpdate);
        rows_[row]->setSelected(std::ranges::count(chosen, layer.id) > 0);
    }
}

void LayerTree::listLayers() {
    const Project& project = document_.project();
    clear();
    rows_.clear();
    QList<QTreeWidgetItem*> groups = {invisibleRootItem()};
    for (const Layer& layer : project.layers) {
        groups.resize(layer.depth + 1);
        groups << rows_.emplace_back(addItem(groups.back(), layer));
        groups.back()->setFlags(
            (groups.back()->flags() | Qt::ItemIsEditable)
                .setFlag(Qt::ItemIsDropEnabled, layer.kind == LayerKind::Group));
    }
    for (const Project& map : project.setAside) {
        auto* heading = new QTreeWidgetItem(this, {tr("Set aside (%1):").arg(labelOf(map.size))});
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setSizeHint(NameColumn, {0, 2 * fontMetrics().height()});
        heading->setTextAlignment(NameColumn, Qt::AlignLeft | Qt::AlignBottom);
        heading->setFirstColumnSpanned(true);
        for (const Layer& layer : map.layers) {
            if (!layer.hasTiles()) continue;
            QTreeWidgetItem* item = addItem(invisibleRootItem(), layer);
            showGlyph(*item, NameColumn, glyphOf(layer));
            item->setFlags(Qt::ItemIsEnabled);
            item->setForeground(NameColumn, palette().placeholderText());
            item->setToolTip(NameColumn,
                             tr("This has a grid of its own, and is not drawn or exported. Click "
                                "it to work on it, or add it to this map with Layer > Bring In."));
        }
    }
    setRootIsDecorated(std::ranges::any_of(project.layers, &Layer::depth));
    expandAll();
}

void LayerTree::showLayer(QTreeWidgetItem& item, const Layer& layer, const LayerStyle& effective) {
    const bool isSolvedWithActive =
        layer.gids && layer.generator && layer.generator == document_.active().generator;
    item.setText(NameColumn, layer.title());
    showGlyph(item, NameColumn, isSolvedWithActive ? Glyph::Link : glyphOf(layer));
    item.setToolTip(
        NameColumn,
        plainTip(isSolvedWithActive
                     ? tr("%1. Linked layers share their rules, and are filled together.")
                           .arg(layer.title())
                     : layer.title()));
    item.setData(NameColumn, Qt::ForegroundRole,
                 effective.isVisible ? QVariant() : palette().placeholderText());
    showGlyph(item, ShowColumn, Glyph::Eye, opacityOfSwitch(layer.style.isVisible));
    item.setToolTip(ShowColumn, layer.style.isVisible ? tr("Shown. Click to hide it.")
                                                      : tr("Hidden. Click to show it."));
    showGlyph(item, LockColumn, Glyph::Lock,
              opacityOfSwitch(layer.style.isLocked, effective.isLocked));
    item.setToolTip(LockColumn, layer.style.isLocked ? tr("Locked. Click to unlock it.")
                                : effective.isLocked ? tr("Its group is locked.")
                                                     : tr("Click to lock it."));
    for (const int column : {ShowColumn, LockColumn})
        item.setData(column, Qt::AccessibleTextRole, item.toolTip(column));
}

void LayerTree::applySelection() {
    if (isFollowing_) return;
    std::vector<LayerId> chosen;
    for (const QTreeWidgetItem* item : selectedItems()) chosen.push_back(layerIdOf(item));
    if (chosen.empty()) return;
    const LayerId current = layerIdOf(currentItem());
    const LayerId active = std::ranges::count(chosen, current) > 0 ? current : chosen.back();
    toolState_.chooseLayers(std::move(chosen));
    document_.setActive(active);
}

void LayerTree::applyName(const QTreeWidgetItem* item) {
    const Layer* layer = document_.project().find(layerIdOf(item));
    if (isFollowing_ || layer == nullptr) return;
    if (const QString name = item->text(NameColumn).simplified();
        !name.isEmpty() && name != layer->title())
        document_.arrange(tr("Rename Layer"),
                          [&](Project& project) { project.at(layerIdOf(item)).style.name = name; });
    follow();
}

void LayerTree::bringUpLayerOf(const QTreeWidgetItem* item) {
    const LayerId id = layerIdOf(item);
    if (id == LayerId::None || document_.project().find(id) != nullptr) return;
    // It waits its turn in the queue, so that edits to the present layers are made first.
    toolState_.edits().submit(
        {.label = tr("Switch Layers"),
         .edit =
             [id](Project project, LayerId, Job&) {
                 bringUp(project, [id](const Layer& layer) { return layer.id == id; });
                 return project;
             },
         .then = [id, &document = document_](const Project&) { document.setActive(id); }});
}

void LayerTree::mousePressEvent(QMouseEvent* event) {
    // The keys go back to the map, and whatever was being typed applies to the layer it was for.
    if (const auto* editor = qobject_cast<QMainWindow*>(window()))
        editor->centralWidget()->setFocus();
    const LayerId id = layerIdOf(itemAt(event->pos()));
    const int column = columnAt(event->pos().x());
    if (event->button() != Qt::LeftButton || column == NameColumn ||
        document_.project().find(id) == nullptr)
        return QTreeWidget::mousePressEvent(event);
    document_.arrange(column == ShowColumn ? tr("Show or Hide") : tr("Lock or Unlock"),
                      [&](Project& project) {
                          LayerStyle& style = project.at(id).style;
                          bool& flag = column == ShowColumn ? style.isVisible : style.isLocked;
                          flag = !flag;
                      });
}

void LayerTree::mouseDoubleClickEvent(QMouseEvent* event) {
    if (columnAt(event->pos().x()) != NameColumn) return mousePressEvent(event);
    if (QTreeWidgetItem* item = itemAt(event->pos());
        item != nullptr && item->flags().testFlag(Qt::ItemIsEditable))
        editItem(item, NameColumn);
}

void LayerTree::dropEvent(QDropEvent* event) {
    const Project& project = document_.project();
    const Layer* target = project.find(layerIdOf(itemAt(event->position().toPoint())));
    const DropIndicatorPosition place = dropIndicatorPosition();
    const bool isInside =
        target != nullptr && place != AboveItem && target->kind == LayerKind::Group;
    const std::size_t row = target != nullptr
                                ? project.rowOf(target->id) + std::size_t(place != AboveItem)
                                : project.layers.size();
    const int depth = target != nullptr ? target->depth + int(isInside) : 0;
    // The rows are made again from the project once the drag is over, so the view must not move
    // them.
    event->setDropAction(Qt::IgnoreAction);
    setState(NoState);
    QTimer::singleShot(0, this, [=, this] {
        document_.arrange(tr("Move Layer"), [&](Project& next) {
            moveLayers(next, toolState_.chosenLayers(), std::min(row, next.layers.size()), depth);
        });
    });
}

}  // namespace tilewave
