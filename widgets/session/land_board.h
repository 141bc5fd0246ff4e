// The active land layer as the canvas shows it: land and water cells, their art and their bit sums.
#pragma once

#include "core/engine/autotile/sum.h"
#include "widgets/session/document.h"

namespace tilewave {

class LandBoard : public QObject {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit LandBoard(const Document& document, QObject* parent = nullptr);

    const TileMap& tiles() const { return tiles_; }
    std::shared_ptr<const TileArt> art() const;
    const Autotiles& autotiles() const { return *autotiles_; }
    MaskKind kind() const { return autotiles_->kind; }
    std::size_t landCount() const { return landCount_; }
    bool isLand(Point cell) const { return shown_.at(cell); }

    /// Which neighbours are land. In a corner layout, which corners of the tile south-east of the
    /// point are.
    Ring ringOf(Point cell) const;

    /// A cell's bit sum, and every neighbour that could add to it. Among hexagons they have six
    /// bits, whatever the numbering.
    unsigned numberOf(Point cell, Numbering numbering) const;
    std::vector<Term> termsOf(Point cell, Numbering numbering) const;

    /// Whether the cell has a bit sum to show.
    bool isNumbered(Point cell) const;

    Numbering numbering() const { return numbering_; }
    void setNumbering(Numbering numbering);
    void setAutotiling(bool autotiling);

signals:
    /// The board's size, art or numbering has changed.
    void replaced();

    void changed(const std::vector<tilewave::Cell>& cells);

    /// These cells were changed by a committed edit, not by a preview.
    void painted(const std::vector<tilewave::Cell>& cells);

private:
    void follow();

    const Document& document_;
    Region shown_{{1, 1}};
    Region committed_;
    LayerId layer_ = LayerId::None;
    std::shared_ptr<const Autotiles> autotiles_ = std::make_shared<const Autotiles>(coastTiles());
    TileMap tiles_;
    std::size_t landCount_ = 0;
    bool autotiling_ = true;
    Numbering numbering_ = Numbering::FourBit;
};

}  // namespace tilewave
