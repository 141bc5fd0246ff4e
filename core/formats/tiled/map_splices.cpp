#include "core/formats/tiled/map_splices.h"

#include <set>

#include "core/formats/tiled/cell_splices.h"
#include "core/formats/tiled/conversion.h"
#include "core/formats/tiled/layer_markup.h"
#include "core/formats/tiled/map_grid.h"
#include "core/formats/tiled/object_splices.h"
#include "core/formats/tiled/tileset_splices.h"

namespace tilewave {
namespace {

class MapSplicer {
public:
    MapSplicer(const TiledContent& content, const QDir& folder, Job& job)
        : content_(content),
          map_(*content.original),
          markup_(map_.markup),
          folder_(folder),
          job_(job) {
        nextId_ = std::max(1, markup_.root().value(u"nextlayerid").toInt());
        for (const TiledMap::Row& row : map_.rows)
            nextId_ = std::max(nextId_, qint64(row.element->value(u"id").toInt()) + 1);
    }

    Splices spliceMap() {
        const Element& root = markup_.root();
        Splices splices = markup_.movingTo(folder_, root);
        const std::vector<Element> added = addedTilesetsOf(content_, folder_, job_);
        QStringList tilesets;
        // <map/> can be opened only once, so its tilesets go in with its layers.
        if (root.isSelfClosed)
            for (const Element& tileset : added) tilesets << textOf(tileset, markup_.syntax(), 1);
        else
            append(splices, tilesetSplicesOf(content_, added, folder_));
        if (const qint64 next = nextObjectIdOf(content_.layers);
            next > std::max<qint64>(root.value(u"nextobjectid").toInt(),
                                    nextObjectIdOf(tiledContentOf(content_.original).layers)))
            splices.push_back(markup_.setting(root, "nextobjectid", QString::number(next)));
        const qint64 firstId = nextId_;
        spliceLayers(root, content_.layers, 1, splices, tilesets);
        if (nextId_ != firstId)
            splices.push_back(markup_.setting(root, "nextlayerid", QString::number(nextId_)));
        // An odd number of lines added before the first, or cut from there, swaps which are pushed
        // aside.
        if (const Topology& grid = content_.scene.topology;
            !map_.isInfinite && grid != map_.scene.topology)
            splices.push_back(markup_.setting(root, "staggerindex", staggerIndexOf(grid)));
        if (isResized(content_)) {
            splices.push_back(markup_.setting(root, "width", QString::number(content_.size.width)));
            splices.push_back(
                markup_.setting(root, "height", QString::number(content_.size.height)));
        }
        return splices;
    }

private:
    /// The row of the original that the layer came from, or null if the layer is new.
    const TiledMap::Row* rowOf(const TiledLayer& layer) const {
        if (!layer.fileRow || *layer.fileRow >= map_.rows.size()) return nullptr;
        const TiledMap::Row& row = map_.rows[*layer.fileRow];
        return row.kind == layer.kind ? &row : nullptr;
    }

    /// Makes `layers` the layers of a map or a group. Those that it had already are dealt out, in
    /// their new order, to the places that they had in the text, and each newcomer follows the
    /// layer beneath it. So whatever stands between the layers stays where it is.
    void spliceLayers(const Element& parent, LayerSpan layers, int depth, Splices& splices,
                      const QStringList& textsBefore = {}) {
        const std::vector<LayerSpan> branches = branchesOf(layers);
        std::vector<const Element*> sources;
        for (const LayerSpan branch : branches) {
            const TiledMap::Row* row = rowOf(branch.front());
            sources.push_back(row != nullptr ? row->element : nullptr);
        }
        const std::set<const Element*> wanted(sources.begin(), sources.end());
        std::vector<const Element*> kept;
        std::vector<const Element*> gone;
        for (const Element& child : parent.children)
            if (isLayerIn(parent, child)) (wanted.contains(&child) ? kept : gone).push_back(&child);

        if (sources == kept) {
            for (const LayerSpan branch : branches) spliceLayer(branch, depth, splices);
            return append(splices, markup_.removing(gone));
        }
        std::vector<QStringList> texts = {textsBefore};
        std::size_t dealt = 0;
        for (std::size_t i = 0; i < branches.size(); ++i) {
            if (dealt < kept.size() && std::ranges::count(kept, sources[i]) > 0)
                texts.resize(++dealt);
            texts.back() << textOfLayer(branches[i], depth);
        }
        if (kept.empty() && !gone.empty()) {
            kept.push_back(gone.back());
            gone.pop_back();
        }
        if (kept.empty()) splices.push_back(markup_.adding(parent, "layer", texts.front()));
        for (std::size_t i = 0; i < kept.size(); ++i)
            splices.push_back(markup_.replacing(*kept[i], texts[i]));
        append(splices, markup_.removing(gone));
    }

    /// Adds the splices within the element of a layer that the original has.
    void spliceLayer(LayerSpan branch, int depth, Splices& splices) {
        const TiledLayer& layer = branch.front();
        const TiledMap::Row& row = *rowOf(layer);
        const Element& element = *row.element;
        job_.report(written_.size(), content_.layers.size());
        append(splices, markup_.movingTo(folder_, element));
        // A copy of a layer cannot share its id.
        if (!written_.insert(&row).second)
            splices.push_back(markup_.setting(element, "id", QString::number(nextId_++)));

        LayerStyle style = layer.style;
        if (element.name == u"imagelayer") style.offset += shiftInPixels();
        for (const Attribute& change : styleChanges(row.style, style))
            splices.push_back(markup_.setting(element, change.name, change.value));
        if (const auto& saved = row.contents.objects)
            append(splices,
                   objectSplicesOf(markup_, element, *saved, layer.objects.value_or(*saved),
                                   shiftInPixels(), folder_));
        if (row.layer) append(splices, cellSplicesOf(content_, *row.layer, layer.cells, job_));
        if (row.kind == LayerKind::Group)
            spliceLayers(element, branch.subspan(1), depth + 1, splices);
    }

    QPointF shiftInPixels() const {
        if (!isResized(content_)) return {};
        return {double(content_.shift.x) * map_.scene.grid.width(),
                double(content_.shift.y) * map_.scene.grid.height()};
    }

    /// The whole text of a layer, whether it is new or has moved.
    QString textOfLayer(LayerSpan branch, int depth) {
        const TiledLayer& layer = branch.front();
        const Syntax syntax = markup_.syntax();
        if (const TiledMap::Row* row = rowOf(layer)) {
            Splices splices;
            spliceLayer(branch, depth, splices);
            return indentOf(syntax, depth) +
                   markup_.textWith(row->element->span(), std::move(splices));
        }
        job_.checkpoint();
        Element element = layerElementOf(layer, nextId_++, content_.size, folder_);
        if (layer.kind == LayerKind::Tiles)
            element.children.push_back(dataElementOf(content_, layer.cells));
        for (const MapObject& object : layer.objects.value_or(MapObjects()))
            element.children.push_back(writtenElementOf(object, shiftInPixels(), folder_, syntax));
        if (layer.kind != LayerKind::Group)
            return markup_.withOwnNewlines(textOf(completed(element, syntax), syntax, depth));
        QStringList inside;
        for (const LayerSpan inner : branchesOf(branch.subspan(1)))
            inside << u'\n' + textOfLayer(inner, depth + 1);
        const auto [before, after] = groupTextOf(element, syntax, depth);
        return markup_.withOwnNewlines(before + inside.join(syntax == Syntax::Json ? "," : "") +
                                       after);
    }

    const TiledContent& content_;
    const TiledMap& map_;
    const Markup& markup_;
    const QDir& folder_;
    Job& job_;
    qint64 nextId_;
    std::set<const TiledMap::Row*> written_;
};

}  // namespace

std::vector<Splice> mapSplicesOf(const TiledContent& content, const QDir& folder, Job& job) {
    return MapSplicer(content, folder, job).spliceMap();
}

}  // namespace tilewave
