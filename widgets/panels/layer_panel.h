// The Layers dock: the tree of layers, buttons to arrange them, and the active one's opacity.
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
    QWidget* createOpacity(ToolState& toolState);
    QString hint() const;

    const Document& document_;
    Document::Gesture drag_ = Document::Gesture::None;
};

}  // namespace tilewave
