#include "widgets/panels/palette_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListView>

#include "core/engine/rules/wang_terrains.h"
#include "widgets/controls/card_delegate.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_list_model.h"
#include "widgets/panels/terrain_list.h"
#include "widgets/session/tool_state.h"

namespace tilewave {
namespace {

constexpr int palettePictureSize = 40;

}  // namespace

PalettePanel::PalettePanel(ToolState& toolState)
    : toolState_(toolState),
      tiles_(new TileListModel(toolState.document(), palettePictureSize, {}, this)),
      list_(control<QListView>("palette", {}, tr("Tiles to paint with"))),
      anyVariant_(control<QCheckBox>("anyVariant",
                                     tr("The solver may turn or mirror the tile that you paint."),
                                     tr("Turn the tile to fit"))),
      hint_(wrappedLabel()) {
    list_->setModel(tiles_);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    CardDelegate::install(*list_, {palettePictureSize, palettePictureSize},
                          fontMetrics().averageCharWidth() * 12);
    list_->setFocusPolicy(Qt::TabFocus);  // or a click would take the tools' keys
    hint_->setForegroundRole(QPalette::PlaceholderText);
    auto* terrains = new TerrainList(toolState, palettePictureSize, this);

    boxLayout<QVBoxLayout>(this, {terrains, list_, anyVariant_, hint_}, {list_});

    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &PalettePanel::apply);
    connect(anyVariant_, &QCheckBox::clicked, this, &PalettePanel::apply);
    connect(list_, &QListView::clicked, this, &PalettePanel::picked);
    connect(terrains, &QListView::clicked, this, &PalettePanel::picked);
    connect(&toolState.document(), &Document::changed, this, [this] { hint_->setText(hint()); });
    connect(&toolState, &ToolState::brushChanged, this, &PalettePanel::showBrush);
    // The tool state has its new tile before the list is reset.
    connectAndCall(tiles_, &QAbstractItemModel::modelReset, this, &PalettePanel::showBrush);
}

void PalettePanel::showBrush() {
    const Pin pin = toolState_.pin();
    const int letters = toolState_.document().source().kit       ? 17
                        : toolState_.document().source().palette ? 8
                                                                 : 12;
    list_->setGridSize(
        {std::max(palettePictureSize + 10, fontMetrics().averageCharWidth() * letters),
         list_->gridSize().height()});
    anyVariant_->setChecked(pin.anyVariant);
    anyVariant_->setVisible(
        std::ranges::any_of(toolState_.document().model().tiles, &Tile::variant));
    list_->setCurrentIndex(toolState_.terrain() || toolState_.stamp()
                               ? QModelIndex()
                               : tiles_->index(tiles_->rowOf(pin.tile)));
    hint_->setText(hint());
}

QString PalettePanel::hint() const {
    const Document& document = toolState_.document();
    if (toolState_.terrain())
        return kindOfColours(document.model()) == MaskKind::Sides
                   ? tr("Drag from cell to cell, and the terrain joins them. Every seed keeps it.")
                   : tr("The transitions to the terrain round it are added. Every seed keeps it.");
    if (document.project().is3d())
        return tr(
            "A click pins the module, the eraser clears one, and the right button unpins. The "
            "middle button or Alt orbits.");
    if (toolState_.strokes() == Strokes::Plain)
        return tr("Tiles go down as they are. Turn Mend on to have those round them made to fit.");
    return tr(
        "A painted cell is pinned, and those round it are made to fit. Alt+click picks a tile from "
        "the map.");
}

void PalettePanel::apply() {
    if (!list_->currentIndex().isValid()) return;
    toolState_.setPin({tiles_->tileIn(list_->currentIndex().row()), anyVariant_->isChecked()});
}

}  // namespace tilewave
