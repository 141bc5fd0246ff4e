// Draws an LDtk layer that is not its own gids: auto tiles, and layers whose cells have another
// size.
#include <QPainter>

#include "core/files/pixels.h"
#include "core/formats/ldtk/edited_level.h"

namespace tilewave {

namespace {

class LdtkLayerArt : public DerivedArt {
public:
    LdtkLayerArt(const LdtkLevel& level, const LdtkLayer& layer)
        : level_(level),
          layer_(layer),
          rules_(level.rules.contains(layer.uid) ? &level.rules.at(layer.uid) : nullptr),
          pivot_(layer.definition->number(u"tilePivotX", 0, 1, 0),
                 layer.definition->number(u"tilePivotY", 0, 1, 0)) {}

    std::vector<std::size_t> sourceRows() const override {
        if (rules_ == nullptr) return {};
        std::vector<std::size_t> rows = rules_->source().rows;
        if (rules_->cover() != nullptr)
            std::ranges::copy(rules_->cover()->rows, std::back_inserter(rows));
        return rows;
    }

    int reach() const override {
        return rules_ != nullptr ? rules_->radius() * layer_.grid + rules_->overhang() : 0;
    }

    void paint(QPainter& painter, const QRectF& area, const EditedCells& cells) const override {
        const EditedLevel level(level_, cells, level_.scene.tilesets);
        const EditedLevel::Frame frame = level.frameOf(layer_);
        painter.translate(frame.addedOffset);
        const double margin = layer_.grid + (rules_ != nullptr ? rules_->overhang() : 0);
        const QRectF near = area.adjusted(-margin, -margin, margin, margin);
        const QRect block =
            QRectF(near.topLeft() / layer_.grid, near.size() / layer_.grid).toAlignedRect() &
            QRect(0, 0, frame.size.width, frame.size.height);
        const bool hasPicture = layer_.tileset != nullptr && layer_.tileset->tiles;
        if (hasPicture && (rules_ != nullptr || layer_.type == LdtkLayer::Tiles))
            paintTiles(painter, area,
                       rules_ != nullptr ? rules_->tilesIn(block, level.inputOf(*rules_))
                                         : level.keptTilesOf(layer_));
        else if (layer_.type == LdtkLayer::IntGrid && !block.isEmpty())
            paintValues(painter, block, level);
    }

private:
    void paintTiles(QPainter& painter, const QRectF& area,
                    const std::vector<LdtkTile>& tiles) const {
        const LdtkTileset& set = *layer_.tileset;
        const double opacity = painter.opacity();
        // Smoothing would show the seams between tiles.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        std::map<Gid, QImage> pictures;
        for (const LdtkTile& tile : tiles) {
            const QRectF place(tile.place + pivot_ * (layer_.grid - set.side),
                               QSizeF(set.side, set.side));
            const std::optional<Gid> id = set.idInTiles(tile.id, tile.flips);
            if (!id || !place.intersects(area)) continue;
            QImage& picture = pictures[*id];
            if (picture.isNull())
                picture = oriented(set.tiles->pictureOf(int(*id & numberBits)), variantOf(*id));
            painter.setOpacity(opacity * tile.alpha);
            painter.drawImage(place, picture);
        }
    }

    void paintValues(QPainter& painter, const QRect& block, const EditedLevel& level) const {
        std::map<int, QColor> colours;
        for (const Element& value : ldtkItemsOf(*layer_.definition, u"intGridValues"))
            colours[value.value(u"value").toInt()] = QColor::fromString(value.value(u"color"));
        forEachPoint({block.width(), block.height()}, [&](Point step) {
            const Point cell = step + Point{block.x(), block.y()};
            if (const auto colour = colours.find(level.valueAt(layer_, cell));
                colour != colours.end())
                painter.fillRect(cell.x * layer_.grid, cell.y * layer_.grid, layer_.grid,
                                 layer_.grid, colour->second);
        });
    }

    const LdtkLevel& level_;
    const LdtkLayer& layer_;
    const AutoRules* rules_;
    QPointF pivot_;
};

}  // namespace

std::shared_ptr<const DerivedArt> artOf(const LdtkLevel& level, const LdtkLayer& layer) {
    return std::make_shared<const LdtkLayerArt>(level, layer);
}

}  // namespace tilewave
