// The middle of the window: the canvas, what floats over it, and the strips above and below it.
// What comes and goes during a stroke floats, so that the map never moves under the pointer.
#pragma once

#include <QWidget>

class QGridLayout;

namespace tilewave {

class Legend;
class MapCanvas;
class Minimap;
class SeedStrip;
class SumInset;
struct Workspace;

class Stage : public QWidget {
    Q_OBJECT

public:
    /// The workspace must outlive this.
    explicit Stage(Workspace& workspace, QWidget* parent = nullptr);

    MapCanvas& canvas() const { return *canvas_; }
    QWidget& legend() const;
    Minimap& minimap() const { return *minimap_; }
    SeedStrip& seeds() const { return *seeds_; }

    /// They float over the canvas whenever there is a selection.
    void offerOnSelection(const QList<QAction*>& actions);

private:
    QWidget* createRecoveryBanner();
    QWidget* createArtBanner();
    void floatNotice();
    void floatSum();
    void followCursor();

    Workspace& workspace_;
    MapCanvas* canvas_;
    QGridLayout* floats_;
    Minimap* minimap_;
    SumInset* sum_;
    Legend* legend_;
    SeedStrip* seeds_;
};

}  // namespace tilewave
