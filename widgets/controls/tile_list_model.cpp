#include "widgets/controls/tile_list_model.h"

#include <QGuiApplication>

#include "core/engine/rules/wang_terrains.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {

TileListModel::TileListModel(const Document& document, int pictureSize, QString none,
                             QObject* parent)
    : QAbstractListModel(parent),
      document_(document),
      pictureSize_(pictureSize),
      none_(std::move(none)) {
    connect(&document, &Document::sourceChanged, this, [this] {
        beginResetModel();
        listLeading();
        endResetModel();
    });
    listLeading();
}

void TileListModel::listLeading() {
    if (none_.isEmpty()) return;
    leading_ = {{none_, TileId::None}};
    const Model& model = document_.model();
    for (std::size_t colour = 1; colour < model.colourNames.size(); ++colour)
        if (const TileId tile = tileShowing(model, Colour(colour)); tile != TileId::None)
            leading_.append({QString::fromStdString(model.colourNames[colour]), tile});
}

int TileListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : firstRow() + int(document_.model().tiles.size());
}

QVariant TileListModel::data(const QModelIndex& cell, int role) const {
    if (cell.row() >= rowCount()) return {};
    const TileId tile = tileIn(cell.row());
    if (tile == TileId::None) return role == Qt::DisplayRole ? none_ : QVariant();
    if (role == Qt::DecorationRole)
        return tilePicture(document_.source(), tile, pictureSize_, qApp->devicePixelRatio());
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
    const QString label =
        cell.row() < firstRow() ? leading_[cell.row()].first : captionOf(document_.source(), tile);
    return role == Qt::ToolTipRole ? plainTip(label) : label;
}

int TileListModel::rowOf(TileId tile) const {
    for (int row = 0; row < firstRow(); ++row)
        if (leading_[row].second == tile) return row;
    return tile == TileId::None ? 0 : firstRow() + int(tilewave::index(tile));
}

}  // namespace tilewave
