// The Sheet dock: the map's tilesets to paint from, what can be done with the stamp, and saved
// stamps.
#pragma once

#include <QWidget>

#include "widgets/controls/shared_actions.h"
#include "widgets/session/tool_state.h"

class QComboBox;

namespace tilewave {

class SheetPalette;

class SheetPanel : public QWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    SheetPanel(ToolState& toolState, const TilesetActions& controls, QWidget* parent = nullptr);

    SheetPalette& sheet() const { return *sheet_; }

signals:
    /// The user has chosen a stamp.
    void picked();

private:
    QWidget* createSheetPage(const TilesetActions& controls);
    void listTilesets();
    void showStamp();

    ToolState& toolState_;
    QComboBox* tilesets_;
    SheetPalette* sheet_;
    std::shared_ptr<const Stamp> shownStamp_;
};

}  // namespace tilewave
