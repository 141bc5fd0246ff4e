// The Design dock's page for a scatter: its pieces, how many, and where.
#pragma once

#include "widgets/design/placer_page.h"

class QListWidget;

namespace tilewave {

class ScatterPage : public PlacerPage {
    Q_OBJECT

public:
    explicit ScatterPage(ToolState& toolState);

signals:
    /// The brush has been given a piece.
    void picked();

private:
    void addPieceList();
    void addAmount();
    void addPlaces();
    void showParts(const LayerPlacer& placer) override;
    const Scatter& rule() const { return *document().active().placer->rule<Scatter>(); }
    Stamp stampOfRow(int row) const;
    void addNew();
    void ask(std::size_t position, const Piece& piece, const Stamp& stamp);

    QListWidget* pieces_;
    QList<QWidget*> onPiece_;
    std::vector<Piece> listed_;
    TilesetList listedTilesets_;
};

}  // namespace tilewave
