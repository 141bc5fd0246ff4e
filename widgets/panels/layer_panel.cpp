#include "widgets/panels/layer_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

#include "widgets/controls/form.h"
#include "widgets/files/project_files.h"

namespace tilewave {
namespace {

enum LayerColumn : std::uint8_t { NameColumn, ShowColumn, UseColumn };

}  // namespace

LayerPanel::LayerPanel(ProjectFiles& files, QWidget* parent)
    : QWidget(parent), files_(files), tree_(control<QTreeWidget>("layers", {})) {
    tree_->setAccessibleName(tr("Layers"));
    tree_->setHeaderLabels({tr("Layer"), tr("Show"), tr("Use")});
    tree_->headerItem()->setToolTip(ShowColumn,
                                    tr("This changes only what you see here, and not the file."));
    tree_->headerItem()->setToolTip(
        UseColumn, tr("The layers that are learned together, filled and painted."));
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    tree_->setSelectionMode(QAbstractItemView::NoSelection);
    tree_->setSelectionBehavior(QAbstractItemView::SelectItems);
    tree_->setFocusPolicy(Qt::TabFocus);  // or a click would take the tools' keys
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    (new QVBoxLayout(this))->addWidget(tree_);

    connect(tree_, &QTreeWidget::itemChanged, this, &LayerPanel::apply);
    connect(&files.document(), &Document::changed, this, &LayerPanel::showLevel);
    connect(&files.reading(), &BackgroundTask::stopped, this, &LayerPanel::showLevel);
    showLevel();
}

void LayerPanel::showLevel() {
    const std::optional<Level>& level = files_.document().project().level;
    if (!level) return listed_.reset();
    const QSignalBlocker quiet(tree_);
    if (std::exchange(listed_, level->file) != level->file) listRows(*level->file);
    for (const auto& [layer, item] : items_) {
        item->setCheckState(ShowColumn,
                            level->scene.layers[layer].isVisible ? Qt::Checked : Qt::Unchecked);
        item->setCheckState(
            UseColumn, std::ranges::count(level->targets, layer) > 0 ? Qt::Checked : Qt::Unchecked);
    }
}

void LayerPanel::listRows(const TiledMap& map) {
    tree_->clear();
    items_.clear();
    QList<QTreeWidgetItem*> groups = {tree_->invisibleRootItem()};
    for (const TiledMap::Row& row : map.rows) {
        groups.resize(row.depth + 1);
        auto* item = new QTreeWidgetItem(groups.back(), {row.style.name});
        groups << item;
        if (row.layer) {
            items_[*row.layer] = item;
            continue;
        }
        item->setForeground(NameColumn, palette().placeholderText());
        item->setToolTip(NameColumn, tr("This has no tiles of its own. It is saved as it is."));
    }
    tree_->setRootIsDecorated(std::ranges::any_of(map.rows, &TiledMap::Row::depth));
    tree_->expandAll();
    const int rows = std::clamp(int(map.rows.size()), 2, 7);
    tree_->setFixedHeight(tree_->header()->sizeHint().height() + 2 * tree_->frameWidth() + 4 +
                          rows * std::max(tree_->sizeHintForRow(0), fontMetrics().height()));
}

void LayerPanel::apply(const QTreeWidgetItem* item, int column) {
    const auto found =
        std::ranges::find(items_, item, [](const auto& entry) { return entry.second; });
    if (found == items_.end()) return;
    const std::size_t layer = found->first;
    const bool isChecked = item->checkState(column) == Qt::Checked;
    if (column == UseColumn) return use(layer, isChecked);
    files_.document().amendLevel(
        [&](Level& level) { level.scene.layers[layer].isVisible = isChecked; });
}

/// Examples are learned again from the layers in use. Other rules take one layer at a time.
void LayerPanel::use(std::size_t layer, bool isUsed) {
    Document& document = files_.document();
    const Level& level = *document.project().level;
    if (document.source().kind != SourceKind::Tiled || !document.model().wangIds.empty())
        return document.amendLevel([&](Level& version) {
            if (version.targets.size() == 1) version.targets = {layer};
        });
    SourceRequest request = document.source().request;
    request.tiled.layers.clear();
    for (std::size_t i = 0; i < level.cells.size(); ++i)
        if (i == layer ? isUsed : std::ranges::count(level.targets, i) > 0)
            request.tiled.layers << level.scene.layers[i].name;
    if (request.tiled.layers.isEmpty()) return showLevel();
    files_.reread(request);
}

}  // namespace tilewave
