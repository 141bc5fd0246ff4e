// The Design dock's page for roads or rivers: their tiles, their ground, and what they join.
#pragma once

#include "widgets/design/placer_page.h"

class QLabel;

namespace tilewave {

class RoadsPage : public PlacerPage {
    Q_OBJECT

public:
    /// `routeTool` takes up the tool with which two places are clicked.
    RoadsPage(ToolState& toolState, QAction* routeTool);

private:
    void addTiles();
    void addJoining(QAction* routeTool);
    void showParts(const LayerPlacer& placer) override;
    QString hintFor(const LayerPlacer& placer) const;

    QLabel* shapes_;
    QLabel* hint_;
    QWidget* clear_ = nullptr;
};

}  // namespace tilewave
