// A canvas for one of the recipe's examples. One selected tile paints, and several are stamped.
#pragma once

#include "widgets/canvas/map_view.h"
#include "widgets/tileset_dialog/tileset_edit_session.h"

namespace tilewave {

class ExamplePad : public MapView {
    Q_OBJECT

public:
    /// The edit session must outlive this.
    explicit ExamplePad(TilesetEditSession& session, QWidget* parent = nullptr);

    void showExample(std::size_t number);

    /// How painted tiles are turned or mirrored; see orientation.h.
    void setVariant(int variant) { variant_ = variant; }

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    const NamedMap* example() const;
    void paintTo(QPoint cell, bool continues);

    TilesetEditSession& session_;
    std::size_t number_ = 0;
    int variant_ = 0;
    Point last_;
    bool erases_ = false;
};

}  // namespace tilewave
