// The document's tiles as a list, each with its name and picture.
#pragma once

#include <QAbstractListModel>

#include "widgets/session/document.h"

namespace tilewave {

class TileListModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The document must outlive this. If `none` is not empty, it is the text of an extra first row
    /// that stands for no tile, and a row for each terrain follows it.
    TileListModel(const Document& document, int pictureSize, QString none, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;

    TileId tileIn(int row) const {
        return row < firstRow() ? leading_[row].second : tileAt(row - firstRow());
    }
    int rowOf(TileId tile) const;

private:
    int firstRow() const { return int(leading_.size()); }
    void listLeading();

    const Document& document_;
    int pictureSize_;
    QString none_;
    QList<std::pair<QString, TileId>> leading_;
};

}  // namespace tilewave
