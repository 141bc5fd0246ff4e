#include "widgets/session/land_board.h"

#include "core/render/art/coast_art.h"
#include "core/render/art/hex_coast_art.h"
#include "core/render/autotile/board_art.h"

namespace tilewave {
namespace {

std::vector<Cell> differences(const Region& a, const Region& b) {
    std::vector<Cell> cells;
    if (a.extent() == b.extent())
        a.forEachDifference(b, [&](Point point) { cells.push_back(a.extent().cellAt(point)); });
    return cells;
}

}  // namespace

LandBoard::LandBoard(const Document& document, QObject* parent)
    : QObject(parent), document_(document) {
    connect(&document, &Document::shownChanged, this, &LandBoard::follow);
    follow();
}

std::shared_ptr<const TileArt> LandBoard::art() const {
    if (autotiles_->isHexagonal())
        return std::make_shared<HexCoastArt>(autotiles_->grid, autotiling_, autotiles_->hasWater);
    return autotiling_ ? boardArtOf(autotiles_)
                       : std::make_shared<CoastArt>(false, autotiles_->hasWater);
}

Ring LandBoard::ringOf(Point cell) const {
    const auto land = [this](Point point) { return isLand(point); };
    return kind() == MaskKind::Corners ? cornersAt(cell, land) : ringAt(cell, land);
}

unsigned LandBoard::numberOf(Point cell, Numbering numbering) const {
    return autotiles_->isHexagonal() ? sixBitsAt(shown_, autotiles_->grid, cell)
                                     : tilewave::numberOf(ringOf(cell), kind(), numbering);
}

std::vector<Term> LandBoard::termsOf(Point cell, Numbering numbering) const {
    if (!autotiles_->isHexagonal()) return tilewave::termsOf(ringOf(cell), kind(), numbering);
    std::vector<Term> terms;
    for (const Direction side : clockwiseSidesOf(autotiles_->grid.shape())) {
        const unsigned value = 1U << terms.size();
        terms.push_back({stepTowards(side), value, (numberOf(cell, numbering) & value) != 0});
    }
    return terms;
}

bool LandBoard::isNumbered(Point cell) const {
    if (kind() != MaskKind::Corners) return isLand(cell);
    return shown_.extent().contains(cell + Point{1, 1}) && ringOf(cell) != 0;
}

void LandBoard::setNumbering(Numbering numbering) {
    numbering_ = numbering;
    emit replaced();
}

void LandBoard::setAutotiling(bool autotiling) {
    autotiling_ = autotiling;
    emit replaced();
}

void LandBoard::follow() {
    const Layer& active = document_.active();
    if (!active.land) return;
    if (std::exchange(layer_, active.id) != active.id) committed_ = active.land->cells;
    const Land& land = *document_.shown().at(active.id).land;
    const Region before = std::exchange(shown_, land.cells);
    if (std::exchange(autotiles_, land.tiles) != autotiles_ || before.extent() != shown_.extent()) {
        tiles_ = boardOf(shown_);
        landCount_ = tiles_.values().size() - std::ranges::count(tiles_.values(), waterTile);
        emit replaced();
    } else if (const std::vector<Cell> cells = differences(shown_, before); !cells.empty()) {
        for (const Cell cell : cells) {
            const bool wasWater = tiles_[cell] == waterTile;
            tiles_[cell] = wasWater ? landTile : waterTile;
            wasWater ? ++landCount_ : --landCount_;
        }
        emit changed(cells);
    }
    const Region former = std::exchange(committed_, active.land->cells);
    if (const std::vector<Cell> cells = differences(committed_, former); !cells.empty())
        emit painted(cells);
}

}  // namespace tilewave
