#include "core/runtime/compiled_design.h"

#include "core/engine/design/placer_fields.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/world/parcels.h"

namespace tilewave {
namespace {

struct FieldWriter {
    ByteWriter& out;

    void operator()(const char* /*key*/, int number, int least, int /*most*/) {
        out.whole(std::int64_t(number) - least);
    }
    void operator()(const char* /*key*/, auto& member) { write(member); }

    void write(bool flag) { out.whole(flag); }
    void write(std::string& text) { out.text(text); }
    void write(Point& cell) {
        for (const int number : {cell.x, cell.y}) out.whole(number + maxSide);
    }
    void write(std::optional<Point>& cell) {
        write(cell.has_value());
        if (cell) write(*cell);
    }
    template <typename Value>
    void write(Value& value) {
        if constexpr (std::ranges::range<Value>) {
            out.whole(value.size());
            for (auto& item : value) write(item);
        } else {
            forEachField(value, *this);
        }
    }
};

struct FieldReader {
    ByteReader& in;

    void operator()(const char* /*key*/, int& number, int least, int most) {
        number = int(least + in.whole<std::int64_t>(0, std::int64_t(most) - least));
    }
    void operator()(const char* /*key*/, auto& member) { read(member); }

    void read(bool& flag) { flag = in.flag(); }
    void read(std::string& text) { text = in.text(); }
    void read(Point& cell) {
        for (int* number : {&cell.x, &cell.y}) *number = in.whole(0, 2 * maxSide) - maxSide;
    }
    void read(std::optional<Point>& cell) {
        if (in.flag()) read(cell.emplace());
    }
    template <typename Item>
    void read(std::vector<Item>& items) {
        for (std::size_t count = in.count(); count > 0; --count) read(items.emplace_back());
    }
    template <typename Item, std::size_t Count>
    void read(std::array<Item, Count>& items) {
        in.whole(Count, Count);
        for (Item& item : items) read(item);
    }
    template <typename Value>
    void read(Value& value) {
        forEachField(value, *this);
    }
};

void forEachField(CompiledDesign::Step& step, auto& visit) {
    std::visit([&](auto& rule) { visit("rule", rule); }, step.placer.rule);
    visit("seed", step.placer.seed, 0, INT32_MAX);
    visit("layer", step.placer.layer);
    visit("byHand", step.placer.byHand);
    visit("handTiles", step.placer.handTiles);
    visit("layers", step.layers);
    visit("handObjects", step.handObjects);
}

/// `corner` is where the site lies in the ground.
void layGround(Site& site, const CompiledDesign& design, const TileMap& ground, Point corner) {
    site.grounds = design.grounds;
    forEachPoint(site.size(), [&](Point cell) {
        site.groundAt.at(cell) = std::uint32_t(ground.at(corner + cell));
    });
}

void addLayers(const CompiledDesign& design, const CompiledDesign::Step& step,
               const PlacerResult& result, const Topology& grid, runtime::Map& map) {
    const int variants = orientationCountOf(grid.shape());
    const Extent size{map.size.width, map.size.height};
    const std::size_t first = map.layers.size();
    for (const std::string& name : step.layers)
        map.layers.push_back({name, std::vector(size.cellCount(), runtime::Layer::noTile)});
    for (const std::vector<PlacedTile>& tiles :
         {tilesOf(step.placer.rule, result, grid), step.placer.handTiles})
        for (const PlacedTile& tile : tiles)
            if (size.contains(tile.at) && tile.number != 0 && tile.layer < std::ssize(step.layers))
                map.layers[first + tile.layer].cells[size.cellAt(tile.at)] = std::uint16_t(
                    design.grounds.size() + (tile.number - 1) * variants + tile.variant % variants);
    for (const std::vector<PlacedObject>& objects :
         {step.handObjects, objectsOf(step.placer.rule, result, grid)})
        for (const PlacedObject& object : objects)
            map.objects.push_back({object.name, object.className, double(object.at.x) / objectUnits,
                                   double(object.at.y) / objectUnits});
}

}  // namespace

void writeDesign(ByteWriter& out, CompiledDesign design) {
    FieldWriter writer{out};
    writer.write(design.grounds);
    writer.write(design.tiles);
    out.whole(design.steps.size());
    for (CompiledDesign::Step& step : design.steps) {
        out.whole(step.placer.rule.index());
        forEachField(step, writer);
    }
}

CompiledDesign readDesign(ByteReader& in, std::size_t tileCount) {
    CompiledDesign design;
    FieldReader reader{in};
    reader.read(design.grounds);
    reader.read(design.tiles);
    for (std::size_t count = in.count(); count > 0; --count) {
        CompiledDesign::Step& step = design.steps.emplace_back();
        step.placer.rule = ruleOfKind(in.whole(0, placerKindNames.size() - 1));
        forEachField(step, reader);
        const auto requireListed = [&](int number) {
            in.require(number <= std::ssize(design.tiles));
        };
        forEachTileNumber(step.placer.rule, requireListed);
        for (const PlacedTile& tile : step.placer.handTiles) requireListed(tile.number);
        in.require(isSound(step.placer.rule, step.placer.byHand) &&
                   step.layers.size() <= mostPieceLayers);
    }
    in.require(design.tiles.size() <= mostDesignTiles &&
               (design.steps.empty() || design.grounds.size() == tileCount));
    return design;
}

void runDesignInWorld(const CompiledDesign& design, const TileMap& ground, const Settings& settings,
                      runtime::Map& map, const Job& job) {
    std::vector<Placer> placers;
    for (const CompiledDesign::Step& step : design.steps) placers.push_back(step.placer);
    const auto addGround = [&](Site& site, Point corner, std::size_t placer) {
        if (placer == 0) layGround(site, design, ground, corner);
    };
    const std::vector<PlacerResult> results =
        placeInParcels({*settings.world, settings.size}, settings.topology, placers, settings.seed,
                       addGround, job);
    for (std::size_t i = 0; i < results.size(); ++i)
        addLayers(design, {{placers[i].rule}, design.steps[i].layers}, results[i],
                  settings.topology, map);
}

bool runDesign(const CompiledDesign& design, const TileMap& ground, const Settings& settings,
               runtime::Map& map, const Job& job) {
    if (design.steps.empty()) return true;
    Site site(ground.extent(), settings.topology);
    layGround(site, design, ground, {});
    for (const CompiledDesign::Step& step : design.steps) addHandWork(site, step.placer);
    for (const CompiledDesign::Step& step : design.steps) {
        const PlacerResult result = place(site, step.placer, settings.seed, {}, Redo::All, job);
        if (result.shortfall > 0) return false;
        addResult(site, step.placer, result);
        addLayers(design, step, result, site.grid, map);
    }
    return true;
}

}  // namespace tilewave
