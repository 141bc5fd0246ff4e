#include "widgets/panels/border_field.h"

#include <QBoxLayout>
#include <QComboBox>

#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_list_model.h"

namespace tilewave {

BorderField::BorderField(Document& document)
    : document_(document),
      tiles_(new TileListModel(document, 16, tr("Any tile"), this)),
      tile_(narrowBox("border", tr("The tile of the outermost cells"))),
      side_(control<QComboBox>("borderSide", tr("The side that the tile is for"))) {
    tile_->setModel(tiles_);
    tile_->setPlaceholderText(tr("Mixed"));
    side_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    side_->setAccessibleName(side_->toolTip());
    side_->addItem(tr("all round"));
    withoutMargins(boxLayout<QHBoxLayout>(this, {tile_, side_}, {tile_}));
    setFocusProxy(tile_);

    connect(tile_, &QComboBox::activated, this, &BorderField::apply);
    connect(side_, &QComboBox::activated, this, &BorderField::showBorder);
    connect(&document, &Document::settingsChanged, this, &BorderField::showBorder);
    connectAndCall(&document, &Document::sourceChanged, this, &BorderField::showBorder);
}

std::vector<Direction> BorderField::sides() const {
    if (const QVariant side = side_->currentData(); side.isValid())
        return {Direction(side.toInt())};
    // The bottom is left out, since it is the ground.
    const auto all = document_.model().rules.directions().first(document_.model().is3d() ? 5 : 4);
    return {all.begin(), all.end()};
}

void BorderField::showBorder() {
    listSides(*side_, document_.model(),
              {Direction::North, Direction::East, Direction::South, Direction::West}, true);
    side_->setItemText(0, document_.model().is3d() ? tr("sides and top") : tr("all round"));
    const auto tileOn = [this](Direction side) {
        return document_.settings().border[index(side)].tile;
    };
    const TileId first = tileOn(sides().front());
    const bool agree =
        std::ranges::all_of(sides(), [&](Direction side) { return tileOn(side) == first; });
    tile_->setCurrentIndex(agree ? tiles_->rowOf(first) : -1);
}

void BorderField::apply(int row) {
    const TileId tile = tiles_->tileIn(row);
    // As on the command line, a bare name stands for all of a tile's variants.
    const Pin pin{tile, tile != TileId::None && document_.model().tiles[index(tile)].variant == 0};
    Settings settings = document_.settings();
    for (const Direction side : sides()) settings.border[index(side)] = pin;
    document_.setSettings(settings);
}

}  // namespace tilewave
