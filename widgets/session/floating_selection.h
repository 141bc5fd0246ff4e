// Moves, turns and mirrors the selected cells. Until something else is done they float: each step
// starts again from the map as it was, so what they pass over is not lost, and all is one undo
// step.
#pragma once

#include "core/document/stamp_edits.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class FloatingSelection : public QObject {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    explicit FloatingSelection(ToolState& toolState, QObject* parent = nullptr);

    void moveBy(Point cells) { change(cells, 0); }
    /// `variant` is one of orientation.h.
    void turn(int variant) { change({}, variant); }

    /// During a drag the cells are only shown at `by` from their place, which is far quicker than
    /// moving them. drop() then moves them by that much, which may be nothing.
    void carry(Point by);
    void drop(Point by);

private:
    void lift();
    void hideLifted();
    bool isFloating() const;
    bool change(Point by, int variant);

    ToolState& toolState_;
    Document& document_;
    CellMove move_;
    Region shown_;  // the selection, as this last set it
    std::shared_ptr<std::optional<Project>>
        origin_;  // which the first edit fills in, on the worker
    Document::Gesture gesture_ = Document::Gesture::None;
    std::uint64_t revision_ = 0;  // of the document, as this last left it
    BackgroundTask lifting_{this};
};

}  // namespace tilewave
