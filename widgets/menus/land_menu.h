// The Land menu: a land layer's art, numbering and demonstration, and filling it with terrain.
#pragma once

#include <QMenu>

#include "widgets/controls/shared_actions.h"
#include "widgets/session/demo_player.h"

class QToolBar;

namespace tilewave {

class FileMenu;
class LandBoard;
class ProjectFiles;

class LandMenu : public QMenu {
    Q_OBJECT

public:
    /// The arguments must outlive this.
    LandMenu(ToolState& toolState, LandBoard& board, ProjectFiles& files, const FileMenu& fileMenu);

    void addToolsTo(QToolBar& tools) const;
    const LandActions& controls() const { return controls_; }

    /// Asks how the picture is laid out, and draws the land with it.
    void openSheet(const QString& path);

    void stopDemo() { demo_.stop(); }

private:
    void addPainting();
    void addArt();
    void addCoastExports(const FileMenu& fileMenu);
    void importMask(const QString& path);

    void setTiles(const Autotiles& tiles);
    void fillWithTerrain();

    ToolState& toolState_;
    ProjectFiles& files_;
    DemoPlayer demo_;
    QList<QAction*> tools_;
    LandActions controls_;
};

}  // namespace tilewave
