#include "core/engine/design/scatter.h"

#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "core/engine/design/road_search.h"
#include "core/engine/grid/box.h"
#include "core/engine/random/random.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/rules/wang_terrains.h"

namespace tilewave {
namespace {

/// The largest stretch of that ground that roads could join, if they had bridges.
CellMask mainlandOf(const Names& on, const Site& site, const Job& job) {
    Roads roads{.bridges = {{{PlacedTile()}, {PlacedTile()}}}, .on = on};
    std::set<std::string> crossed;
    for (const Ground& ground : site.grounds) {
        if (soundsLikeWater(ground.tile)) crossed.insert(ground.tile);
        std::ranges::copy_if(ground.terrains, std::inserter(crossed, crossed.end()),
                             soundsLikeWater);
    }
    forEachPoint(site.size(), [&](Point cell) {
        const Occupant& occupant = site.occupantAt(cell);
        if (occupant.kind == Occupant::Kind::Solid && occupant.crossing >= 0)
            crossed.insert(occupant.layer);
    });
    roads.over.assign(crossed.begin(), crossed.end());
    const RoadSearch search(site, roads, 0, job);
    CellMask cells = site.cellsOn(on);
    forEachPoint(site.size(), [&](Point cell) {
        if (search.regionAt(cell) != search.largestRegion()) cells.at(cell) = 0;
    });
    return cells;
}

class Scatterer {
public:
    Scatterer(const Site& site, const Scatter& rule, std::uint64_t seed, const Job& job)
        : site_(site),
          rule_(rule),
          seed_(seed),
          job_(job),
          size_(site.size()),
          turned_(turnsOf(rule.pieces, site.grid.shape())),
          taken_(size_) {
        for (const Piece& piece : rule.pieces) {
            const auto [entry, isNew] = grounds_.try_emplace(piece.on);
            if (isNew) entry->second = site.cellsOn(piece.on);
            groundOf_.push_back(&entry->second);
            totalWeight_ += std::uint64_t(piece.weight);
        }
        if (!rule.nearTo.empty()) toNear_ = site.distancesTo(rule.nearTo);
        if (!rule.farFrom.empty()) toFar_ = site.distancesTo(rule.farFrom);
    }

    std::vector<Copy> run(const ScatterStart& start) {
        for (const Copy& copy : start.byHand) take(copy);
        for (const Copy& copy : start.before)
            if (fits(copy)) place(copy);
        if (!start.addsMore || totalWeight_ == 0) return std::move(copies_);
        for (std::size_t i = 0; i < rule_.pieces.size(); ++i) {
            if (!rule_.pieces[i].door) continue;
            const auto [entry, isNew] = mainlands_.try_emplace(rule_.pieces[i].on);
            if (isNew) entry->second = mainlandOf(entry->first, site_, job_);
            groundOf_[i] = &entry->second;
        }

        const std::vector<Cell> cells = suitableCells();
        const std::size_t wanted = wantedOn(cells.size());
        wanted_ = wanted - std::min(wanted, start.byHand.size());
        const std::size_t least =
            rule_.density > 0
                ? 0
                : rule_.least - std::min<std::size_t>(rule_.least, start.byHand.size());
        std::vector<Cell> shuffled = cells;
        Random random(seed_);
        for (std::size_t i = shuffled.size(); i > 1; --i)
            std::swap(shuffled[i - 1], shuffled[random.below(i)]);
        const std::pair before(copies_, taken_);
        if (rule_.cluster > 1) placeClusters(shuffled);
        placeAlong(shuffled, false);
        wanted_ = least;
        placeAlong(shuffled, true);
        if (copies_.size() >= least) return std::move(copies_);

        // In reading order they pack more tightly than at random.
        const std::vector<Copy> loose = std::exchange(copies_, before.first);
        taken_ = before.second;
        placeAlong(cells, true);
        return copies_.size() > loose.size() ? copies_ : loose;
    }

private:
    enum Taken : std::uint8_t { TooNear = 1, Covered = 2, Doorstep = 4 };

    const Piece& pieceOf(const Copy& copy) const { return turned_[copy.piece][copy.turns]; }

    Point cellOf(const Copy& copy, Point inside) const {
        return site_.grid.moved(copy.corner, inside);
    }

    std::vector<Cell> suitableCells() const {
        std::vector<Cell> cells;
        const int reach = rule_.within + longestSide();
        for (Cell cell = 0; cell < size_.cellCount(); ++cell)
            if (site_.isFree(size_.pointOf(cell)) &&
                std::ranges::any_of(groundOf_,
                                    [&](const CellMask* ground) { return (*ground)[cell] != 0; }) &&
                (rule_.farFrom.empty() || toFar_[cell] > rule_.beyond) &&
                (rule_.nearTo.empty() || toNear_[cell] <= reach))
                cells.push_back(cell);
        return cells;
    }

    int longestSide() const {
        int longest = 0;
        for (const Piece& piece : rule_.pieces)
            longest = std::max({longest, piece.size.width - 1, piece.size.height - 1});
        return longest;
    }

    /// The mean area of a piece's box, with a margin on two sides.
    double meanArea(int margin) const {
        double sum = 0;
        for (const Piece& piece : rule_.pieces)
            sum +=
                double(piece.weight) * (piece.size.width + margin) * (piece.size.height + margin);
        return sum / double(totalWeight_);
    }

    std::size_t wantedOn(std::size_t cells) const {
        if (rule_.density > 0)
            return std::size_t(std::llround(double(cells) * rule_.density / 100 / meanArea(0)));
        return rule_.least + hashOf(seed_, 1) % std::uint64_t(rule_.most - rule_.least + 1);
    }

    bool fits(const Copy& copy) const {
        const Piece& piece = pieceOf(copy);
        const CellMask& ground = *groundOf_[copy.piece];
        bool isNear = rule_.nearTo.empty();
        for (const PlacedTile& tile : piece.tiles) {
            const Point cell = cellOf(copy, tile.at);
            if (!site_.isFree(cell) || ground.at(cell) == 0 || taken_.at(cell) != 0 ||
                (!rule_.farFrom.empty() && toFar_.at(cell) <= rule_.beyond))
                return false;
            isNear = isNear || toNear_.at(cell) <= rule_.within;
        }
        if (!piece.door || !isNear) return isNear;
        const Point step = cellOf(copy, *piece.door);
        return size_.contains(step) && ground.at(step) != 0 && (taken_.at(step) & Covered) == 0 &&
               (site_.isFree(step) || site_.occupantAt(step).kind == Occupant::Kind::Road);
    }

    /// Whether the open cells round it are in several stretches, so that it might wall a door in.
    bool shutsAWay(const Copy& copy) const {
        const Extent size = pieceOf(copy).size;
        const auto isOpen = [&](Point inside) {
            const Point cell = cellOf(copy, inside);
            return size_.contains(cell) && groundOf_[copy.piece]->at(cell) != 0 &&
                   (taken_.at(cell) & Covered) == 0 &&
                   site_.occupantAt(cell).kind != Occupant::Kind::Solid;
        };
        int stretches = 0;
        Point cell{-1, -1};
        for (const Point step : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
            for (int i = 0; i <= (step.x != 0 ? size.width : size.height); ++i, cell = cell + step)
                stretches += int(isOpen(cell) && !isOpen(cell + step));
        return stretches > 1;
    }

    void take(const Copy& copy) {
        const Piece& piece = pieceOf(copy);
        for (const PlacedTile& tile : piece.tiles) {
            const Point cell = cellOf(copy, tile.at);
            if (!size_.contains(cell) || (taken_.at(cell) & Covered) != 0) continue;
            Box::around({size_, {}}, cell, rule_.apart - 1)
                .forEachCell({size_, {}}, [&](Cell other) { taken_[other] |= TooNear; });
            taken_.at(cell) |= Covered;
        }
        if (piece.door && size_.contains(cellOf(copy, *piece.door)))
            taken_.at(cellOf(copy, *piece.door)) |= Doorstep;
    }

    void place(const Copy& copy) {
        take(copy);
        copies_.push_back(copy);
    }

    /// Tries the next piece, with its first tile in the cell. The pieces are drawn in turn and wait
    /// for a place, so that large ones come as often as their weights say. With `takesAny`, all are
    /// tried.
    bool placeAt(Point cell, bool takesAny) {
        constexpr std::size_t patience = 60;
        const std::uint64_t drawn = hashOf(hashOf(seed_, 2 + copies_.size()), misses_ / patience);
        std::uint64_t weight = drawn % totalWeight_;
        std::size_t first = 0;
        for (; weight >= std::uint64_t(rule_.pieces[first].weight); ++first)
            weight -= rule_.pieces[first].weight;
        // Each piece has one turn first, so that a rare one is seldom left out.
        if (copies_.size() < turned_.size() && misses_ < 4 * patience &&
            rule_.pieces[copies_.size()].weight > 0 && wanted_ >= turned_.size())
            first = copies_.size();
        const std::size_t turns = turned_.front().size();
        for (std::size_t i = 0; i < (takesAny ? turns * turned_.size() : 1); ++i) {
            Copy copy{int((first + i / turns) % turned_.size())};
            const Piece& piece = rule_.pieces[copy.piece];
            if (piece.weight == 0 || (!piece.turns && i % turns != 0)) continue;
            copy.turns = piece.turns ? int(((drawn >> 40U) + i) % turns) : 0;
            copy.corner = site_.grid.moved(cell, Point() - pieceOf(copy).tiles.front().at);
            if (!fits(copy) || (piece.door && shutsAWay(copy))) continue;
            place(copy);
            misses_ = 0;
            return true;
        }
        ++misses_;
        return false;
    }

    void placeAlong(const std::vector<Cell>& cells, bool takesAny) {
        for (auto cell = cells.begin(); cell != cells.end() && copies_.size() < wanted_; ++cell) {
            job_.checkpoint();
            if (taken_[*cell] == 0) placeAt(size_.pointOf(*cell), takesAny);
        }
    }

    /// The cells of a disc, roughly from its middle outwards. Houses stand close, in rows, and
    /// other pieces more loosely.
    std::vector<Cell> cellsRound(Point centre, int radius) const {
        std::vector<std::pair<int, Cell>> ranked;
        Box::around({size_, {}}, centre, radius).forEachCell({size_, {}}, [&](Cell cell) {
            const Point way = size_.pointOf(cell) - centre;
            const int square = way.x * way.x + way.y * way.y;
            if (square <= radius * radius)
                ranked.emplace_back(
                    square + int(hashOf(seed_, cell) %
                                 (radius * radius * (mainlands_.empty() ? 8 : 1) / 2 + 1)),
                    cell);
        });
        std::ranges::sort(ranked);
        std::vector<Cell> cells;
        for (const auto& [rank, cell] : ranked) cells.push_back(cell);
        return cells;
    }

    /// Clusters start far from one another, and nearer if there is no room for that.
    void placeClusters(const std::vector<Cell>& cells) {
        const std::size_t all = wanted_;
        const int radius =
            std::min(widestCluster, 1 + int(std::sqrt(rule_.cluster * meanArea(rule_.apart - 1))));
        const int spacing = int(std::sqrt(double(cells.size()) * rule_.cluster / double(all + 1)));
        std::vector<Point> centres;
        for (const int gap : {std::max(spacing, 2 * radius), 2 * radius}) {
            CellMask isTooNear(size_);
            const auto shun = [&](Point centre) {
                Box::around({size_, {}}, centre, gap).forEachCell({size_, {}}, [&](Cell cell) {
                    isTooNear[cell] = 1;
                });
            };
            std::ranges::for_each(centres, shun);
            for (auto cell = cells.begin(); cell != cells.end() && copies_.size() < all; ++cell) {
                const Point centre = size_.pointOf(*cell);
                const std::size_t had = copies_.size();
                if (isTooNear[*cell] != 0 || !placeAt(centre, false)) continue;
                shun(centres.emplace_back(centre));
                wanted_ = std::min<std::size_t>(
                    all, had + rule_.cluster * (75 + hashOf(seed_, had) % 76) / 100);
                placeAlong(cellsRound(centre, radius), false);
            }
        }
        wanted_ = all;
        // The rest join the clusters that have room.
        for (const Point centre : centres) placeAlong(cellsRound(centre, radius * 3 / 2), false);
    }

    static constexpr int widestCluster = 200;  // a cluster's radius

    const Site& site_;
    const Scatter& rule_;
    std::uint64_t seed_;
    const Job& job_;
    Extent size_;
    TurnedPieces turned_;
    std::map<Names, CellMask> grounds_;
    std::map<Names, CellMask> mainlands_;
    std::vector<const CellMask*> groundOf_;  // by piece
    std::uint64_t totalWeight_ = 0;
    Grid<int> toNear_;
    Grid<int> toFar_;
    CellMask taken_;  // bits of Taken
    std::vector<Copy> copies_;
    std::size_t wanted_ = 0;
    std::size_t misses_ = 0;  // places tried since the last copy
};

}  // namespace

TurnedPieces turnsOf(const std::vector<Piece>& pieces, CellShape shape) {
    TurnedPieces all;
    for (const Piece& piece : pieces) {
        all.emplace_back();
        for (int turns = 0; turns < turnCountOf(shape); ++turns)
            all.back().push_back(turned(piece, turns, shape));
    }
    return all;
}

std::vector<Copy> scatter(const Site& site, const Scatter& rule, std::uint64_t seed,
                          const ScatterStart& start, const Job& job) {
    return Scatterer(site, rule, seed, job).run(start);
}

}  // namespace tilewave
