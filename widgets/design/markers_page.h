// The Design dock's page for markers: their kinds, and the fields of the chosen one.
#pragma once

#include "widgets/design/placer_page.h"

class QListWidget;

namespace tilewave {

class MarkersPage : public PlacerPage {
    Q_OBJECT

public:
    explicit MarkersPage(ToolState& toolState);

private:
    template <typename Value>
    Binding<Value> bindChosen(Value MarkerKind::* member) const;
    void addButtons();
    void showParts(const LayerPlacer& placer) override;

    QListWidget* kinds_;
    QList<QWidget*> onKind_;
};

}  // namespace tilewave
