// One of the edit session's examples, to paint on with the selected tile, or to stamp with several.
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

    /// The way that tiles are laid, as a variant of orientation.h.
    void setWay(int way) { way_ = way; }

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    const NamedMap* example() const;
    void paintTo(QPoint cell, bool continues);

    TilesetEditSession& session_;
    std::size_t number_ = 0;
    int way_ = 0;
    Point last_;
    bool erases_ = false;
};

}  // namespace tilewave
