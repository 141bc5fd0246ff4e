// A tileset in its own arrangement, in which a block of tiles is dragged out. Only the tiles in
// view are drawn, so a sheet of any size scrolls at once.
#pragma once

#include <QAbstractScrollArea>
#include <QSet>

#include "core/document/stamp.h"

namespace tilewave {

class SheetPalette : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit SheetPalette(QWidget* parent = nullptr);

    /// Shows the tileset that has that first gid, or nothing if there is none.
    void showTileset(const Scene& scene, Gid first);

    /// Frames the tiles, and scrolls to a single one.
    void mark(const std::vector<Gid>& gids);

    /// Dims the tiles that lack any of the words, and scrolls to the first of the others.
    void search(const QString& words);

    void setCollisionShown(bool shown);
    void zoomBy(int steps);

    /// Where a column and a row are in the viewport.
    QRect rectOf(QPoint cell) const;

    QSize sizeHint() const override { return {240, 160}; }

signals:
    void picked(const tilewave::Stamp& stamp);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const TilesetList::Entry* entry() const;
    QSize gridSize() const;
    QPoint cellAt(QPoint position) const;
    std::optional<int> idAt(QPoint cell) const;
    bool isFound(int id) const;
    void layOut();
    void reveal(QPoint cell);
    void paintTile(QPainter& painter, QPoint cell, int id) const;
    void pick();

    Scene scene_;
    Gid first_ = 0;
    std::vector<int> ids_;  // row by row
    int columns_ = 1;
    QSize cell_{1, 1};          // on screen
    std::optional<int> width_;  // of a cell, once the user has zoomed
    QSet<Gid> marked_;
    QString search_;
    bool isAnyFound_ = true;
    bool showsCollision_ = false;
    QPoint from_;
    QPoint to_;
    bool isDragging_ = false;
    std::optional<QPoint> panFrom_;
};

}  // namespace tilewave
