// The map's tilesets, the stamp that is taken from them, and its tiles' properties.
#pragma once

#include <QMenu>

#include "widgets/controls/shared_actions.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class ProjectFiles;

class TilesetMenu : public QMenu {
    Q_OBJECT

public:
    /// The arguments must outlive this. `turning` are the actions that flip and turn the brush.
    TilesetMenu(ToolState& toolState, ProjectFiles& files, const QList<QAction*>& turning);

    const TilesetActions& controls() const { return controls_; }

signals:
    /// The user has said which tiles collide, and will want to see that.
    void collisionChanged();

private:
    void addTilesets();
    void addTiles();
    Properties firstTilesProperties() const;
    void changeProperties(const std::function<void(Properties&)>& change);
    void editProperties();
    void showState();

    ToolState& toolState_;
    ProjectFiles& files_;
    TilesetActions controls_;
};

}  // namespace tilewave
