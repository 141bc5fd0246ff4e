// The pictures that a layout is chosen by.
#pragma once

#include <QPixmap>

#include "core/render/autotile/autotiles.h"

namespace tilewave {

inline constexpr QSize sheetPreviewSize(176, 128);

/// Land with every kind of edge and corner, and a lone cell. It may be drawn on any thread.
QImage previewOf(std::shared_ptr<const Autotiles> tiles, qreal ratio);

/// The sheet, fitted into `room`, with the tiles that the request takes from it outlined.
QPixmap markedSheet(const QImage& sheet, const std::optional<SheetRequest>& request, QSize room,
                    qreal ratio);

}  // namespace tilewave
