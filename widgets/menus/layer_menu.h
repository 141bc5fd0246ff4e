// Adds, removes and arranges layers, and gives them rules.
#pragma once

#include <QMenu>

#include "widgets/controls/shared_actions.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class ProjectFiles;

class LayerMenu : public QMenu {
    Q_OBJECT

public:
    /// The tool state and the files must outlive this.
    LayerMenu(ToolState& toolState, ProjectFiles& files);

    const LayerActions& controls() const { return controls_; }
    /// Goes to the land brush and back. It is ticked while a land layer is active.
    QAction* landAction() const { return land_; }

private:
    void addAdding();
    void addPlacing();
    void addArranging();
    void addRules();
    void addMerging();
    void addEmptyLayer();
    void addGeneratedLayer(const QString& location);
    void toggleLand();
    void toggle(const QString& label, bool LayerStyle::* flag);
    void learnRules(const Region& cells);
    void generateLike();
    void listSetAside();
    void showState();

    ToolState& toolState_;
    Document& document_;
    ProjectFiles& files_;
    LayerActions controls_;
    QAction* land_ = nullptr;

    QAction* ungroup_ = nullptr;
    QAction* learnSelection_ = nullptr;
    QAction* generateLike_ = nullptr;
    QAction* shareRules_ = nullptr;
    QList<QAction*> needFlatMap_;
    QMenu* setAside_ = nullptr;
};

}  // namespace tilewave
