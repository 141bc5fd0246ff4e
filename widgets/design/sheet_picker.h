// The map's tilesets, for a dialog that asks for a block of their tiles.
#pragma once

#include <QWidget>

#include "core/document/stamp.h"

namespace tilewave {

class ToolState;

class SheetPicker : public QWidget {
    Q_OBJECT

public:
    /// Starts on the tileset that the Sheet dock shows.
    SheetPicker(const ToolState& toolState, const QString& hint);

signals:
    void picked(const tilewave::Stamp& stamp);
};

/// Opens a dialog of a SheetPicker alone.
void askForTiles(const ToolState& toolState, QWidget* window, const QString& title,
                 const QString& hint, const std::function<void(const Stamp&)>& then);

}  // namespace tilewave
