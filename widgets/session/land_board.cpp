#include "widgets/session/land_board.h"

#include "core/render/art/coast_art.h"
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
    return autotiling_ ? boardArtOf(autotiles_) : std::make_shared<CoastArt>(false);
}

Ring LandBoard::ringOf(Point cell) const {
    const auto land = [this](Point point) { return isLand(point); };
    return kind() == MaskKind::Corners ? cornersAt(cell, land) : ringAt(cell, land);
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
    const Project& project = document_.shown();
    const Region before = std::exchange(shown_, project.land);
    if (std::exchange(autotiles_, project.landTiles) != autotiles_ ||
        before.extent() != shown_.extent()) {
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
    const Region former = std::exchange(committed_, document_.project().land);
    if (const std::vector<Cell> cells = differences(committed_, former); !cells.empty())
        emit painted(cells);
}

}  // namespace tilewave
