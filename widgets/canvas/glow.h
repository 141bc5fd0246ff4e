// Cells that light up and fade.
#pragma once

#include <QElapsedTimer>
#include <QHash>
#include <QTimer>

#include "widgets/canvas/over_map_item.h"

namespace tilewave {

class Glow {
public:
    /// `item` calls paint(), and must outlive this.
    Glow(OverMapItem& item, int milliseconds, const QColor& colour);

    void light(const std::vector<Cell>& cells);
    void clear() { starts_.clear(); }
    void paint(QPainter& painter, const QRect& cells) const;

private:
    void fade();

    OverMapItem& item_;
    int milliseconds_;
    QColor colour_;
    QHash<Cell, qint64> starts_;
    QElapsedTimer clock_;
    QTimer fading_;
};

}  // namespace tilewave
