// The middle of the window: the canvas, the widgets that float over it, and the strips above and
// below it. Anything that can appear during a stroke floats, so the map never shifts under it.
#pragma once

#include <map>
#include <optional>

#include <QWidget>

#include "core/engine/grid/lattice.h"
#include "widgets/canvas/map_view.h"

class QGridLayout;

namespace tilewave {

class Banner;
class FloorSlider;
class Legend;
class MapCanvas;
class Minimap;
class SeedStrip;
class View3d;
class SumInset;
struct EditorSession;

class CentralView : public QWidget {
    Q_OBJECT

public:
    /// The session must outlive this.
    explicit CentralView(EditorSession& session);

    MapCanvas& canvas() const { return *canvas_; }
    View3d& view3d() const { return *view3d_; }
    FloorSlider& floors() const { return *floors_; }
    /// Whether the 3D view is shown instead of the canvas.
    bool shows3d() const;
    /// Chooses to show a 3D map on the canvas, one floor at a time, as happens without OpenGL.
    void setPlanWanted(bool isWanted);
    QWidget& legend() const;
    Minimap& minimap() const { return *minimap_; }
    SeedStrip& seeds() const { return *seeds_; }

    /// Shows the actions in a bar over the canvas whenever there is a selection.
    void offerOnSelection(const QList<QAction*>& actions);

signals:
    void viewChanged();
    /// The cell under the pointer, in either view.
    void hovered(std::optional<tilewave::Point> cell);

private:
    void chooseView();
    void followPointer();
    void rememberViewpoints();
    void followThroughWorld();
    QWidget* createRecoveryBanner();
    QWidget* createArtBanner();
    void floatNotice();
    void floatSum();
    void followCursor();

    EditorSession& session_;
    MapCanvas* canvas_;
    View3d* view3d_;
    FloorSlider* floors_;
    Banner* flatBanner_;
    bool isPlanWanted_ = false;
    bool lacksGl_ = false;
    QGridLayout* floats_;
    Minimap* minimap_;
    SumInset* sum_;
    Legend* legend_;
    SeedStrip* seeds_;
    std::map<int, MapView::Viewpoint> viewpoints_;  // by the id of a tab
};

}  // namespace tilewave
