// The Layers dock: the tree of layers, buttons to arrange them, and what the active one can do.
#pragma once

#include <QWidget>

#include "widgets/controls/shared_actions.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class LayerPanel : public QWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    LayerPanel(ToolState& toolState, const LayerActions& controls, QWidget* parent = nullptr);

private:
    QString hint() const;

    const Document& document_;
};

}  // namespace tilewave
