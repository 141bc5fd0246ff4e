// The panel of a land layer: its size, its art and how its cells are numbered.
#pragma once

#include <QWidget>

#include "widgets/controls/shared_actions.h"
#include "widgets/session/document.h"

namespace tilewave {

class LandBoard;
class ToolState;

class LandPanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    LandPanel(ToolState& toolState, const LandBoard& board, const LandActions& controls);

private:
    QWidget* createSize();
    QWidget* createGrid();
    QWidget* createArtName();

    Document& document_;
};

}  // namespace tilewave
