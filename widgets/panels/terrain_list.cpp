#include "widgets/panels/terrain_list.h"

#include "core/engine/rules/wang_terrains.h"
#include "widgets/controls/card_delegate.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_picture.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

TerrainList::TerrainList(ToolState& toolState, int pictureSize, QWidget* parent)
    : QListWidget(parent), toolState_(toolState), pictureSize_(pictureSize) {
    setObjectName("terrains");
    setAccessibleName(tr("Terrains to paint with"));
    CardDelegate::install(*this, {pictureSize, pictureSize}, fontMetrics().averageCharWidth() * 12);
    setFocusPolicy(Qt::TabFocus);  // or a click would take the tools' keys
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* current) {
        if (current != nullptr)
            toolState_.setTerrain(std::uint8_t(current->data(Qt::UserRole).toInt()));
    });
    connect(&toolState.document(), &Document::sourceChanged, this, &TerrainList::listTerrains);
    connect(&toolState, &ToolState::brushChanged, this, &TerrainList::showBrush);
    listTerrains();
}

void TerrainList::listTerrains() {
    const QSignalBlocker quiet(this);
    clear();
    const Source& source = toolState_.document().source();
    const std::vector<std::string>& names = source.model.colourNames;
    setVisible(!names.empty());
    if (names.empty()) return;
    const auto add = [&](const QString& name, int colour) {
        const TileId tile = tileShowing(source.model, Colour(colour));
        if (tile == TileId::None) return;
        auto* item = new QListWidgetItem(name, this);
        item->setData(Qt::DecorationRole,
                      tilePicture(source, tile, pictureSize_, devicePixelRatioF()));
        item->setData(Qt::UserRole, colour);
        item->setToolTip(plainTip(name));
    };
    for (std::size_t i = 1; i < names.size(); ++i) add(QString::fromStdString(names[i]), int(i));
    if (std::ranges::count(source.model.wangIds, WangId()) > 0) add(tr("No terrain"), 0);
    setFixedHeight(gridSize().height() * (count() > 4 ? 2 : 1) + 2 * frameWidth() + 2);
    showBrush();
}

void TerrainList::showBrush() {
    const QSignalBlocker quiet(this);
    setCurrentRow(-1);
    for (int row = 0; row < count(); ++row)
        if (toolState_.terrain() == item(row)->data(Qt::UserRole).toInt()) setCurrentRow(row);
}

}  // namespace tilewave
