#include "widgets/docks/palette_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListView>

#include "widgets/docks/card_delegate.h"
#include "widgets/docks/form.h"
#include "widgets/docks/tile_list_model.h"
#include "widgets/edit/workbench.h"

namespace tilewave {
namespace {

constexpr int palettePictureSize = 40;

}  // namespace

PalettePanel::PalettePanel(Workbench& bench, QWidget* parent)
    : QWidget(parent),
      bench_(bench),
      tiles_(new TileListModel(bench.document(), palettePictureSize, {}, this)),
      list_(control<QListView>("palette", {})),
      anyVariant_(control<QCheckBox>(
          "anyVariant", tr("The solver may turn or mirror the tile that you paint."))) {
    list_->setAccessibleName(tr("Tiles to paint with"));
    list_->setModel(tiles_);
    CardDelegate::install(*list_, {palettePictureSize, palettePictureSize},
                          fontMetrics().averageCharWidth() * 12);
    list_->setFocusPolicy(Qt::TabFocus);  // or a click would take the tools' keys
    anyVariant_->setText(tr("Turn the tile to fit"));
    QLabel* hint =
        wrappedLabel(tr("A painted cell is pinned, and every seed keeps it. The right "
                        "button unpins. Ctrl+click picks a tile from the map."));
    hint->setForegroundRole(QPalette::PlaceholderText);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_, 1);
    layout->addWidget(anyVariant_);
    layout->addWidget(hint);

    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &PalettePanel::apply);
    connect(anyVariant_, &QCheckBox::clicked, this, &PalettePanel::apply);
    connect(list_, &QListView::clicked, this, &PalettePanel::picked);
    connect(&bench, &Workbench::brushChanged, this, &PalettePanel::showBrush);
    // The workbench has its new tile before the list is reset.
    connect(tiles_, &QAbstractItemModel::modelReset, this, &PalettePanel::showBrush);
    showBrush();
}

void PalettePanel::showBrush() {
    const Pin pin = bench_.pin();
    anyVariant_->setChecked(pin.anyVariant);
    anyVariant_->setVisible(std::ranges::any_of(bench_.document().model().tiles, &Tile::variant));
    list_->setCurrentIndex(tiles_->index(tiles_->rowOf(pin.tile)));
}

void PalettePanel::apply() {
    bench_.setPin({tiles_->tileIn(list_->currentIndex().row()), anyVariant_->isChecked()});
}

}  // namespace tilewave
