#include "core/formats/ldtk/auto_rules.h"

#include <cmath>

#include <QJsonArray>
#include <QJsonDocument>

#include "core/text/text.h"

namespace tilewave {

namespace {

// In a pattern. A group g of values is groupStep * (g + 1).
constexpr int anyValue = 1'000'001;
constexpr int groupStep = 1000;

constexpr int widestPattern = 9;
constexpr int farthestRuleOffset = 4096;

/// LDtk's random number below `count`, or above its negative. LDtk is JavaScript, which multiplies
/// as doubles and so loses the product's low bits.
int hashedChoice(qint64 seed, Point cell, int count) {
    const auto hash = qint32(seed + qint64(374'761'393) * cell.x + qint64(668'265'263) * cell.y);
    const auto mixed = qint32(qint64(double(hash ^ (hash >> 13)) * 1'274'126'177.0));
    return count == 0 ? 0 : (mixed ^ (mixed >> 16)) % count;
}

AutoRule::Axis ruleAxisOf(const Element& rule, QChar axis, QStringView checker) {
    const auto pixels = [&](const QString& key) {
        return rule.integer(key, -farthestRuleOffset, farthestRuleOffset, 0);
    };
    const QChar upper = axis.toUpper();
    return {rule.flag(QString("flip" + QString(upper)), false),
            std::max(1, rule.integer(QString(axis + QString("Modulo")), 0, INT_MAX, 1)),
            pixels(axis + QString("Offset")),
            rule.value(u"checker") == checker,
            pixels(QStringLiteral("tile%1Offset").arg(upper)),
            pixels(QStringLiteral("tileRandom%1Min").arg(upper)),
            pixels(QStringLiteral("tileRandom%1Max").arg(upper)),
            rule.number(QString("pivot" + QString(upper)), 0, 1, 0)};
}

bool shiftsTiles(const AutoRule::Axis& axis) {
    return axis.offset != 0 || axis.leastScatter != 0 || axis.mostScatter != 0;
}

/// The strings in the text of a list, or the one string that the text is.
QStringList stringsOfMember(const Element& object, QStringView key) {
    const Attribute* member = object.find(key);
    if (member != nullptr && member->isQuoted) return {member->value};
    return QJsonDocument::fromJson('[' + object.value(key).toUtf8() + ']')
        .toVariant()
        .toStringList();
}

bool groupApplies(const Element& group, const LdtkLayer& layer, const Element& level) {
    const bool isActive = group.flag(u"active", true);
    const QStringList required = stringsOfMember(group, u"requiredBiomeValues");
    const QString field = layer.definition->value(u"biomeFieldUid");
    for (const Element& biome : ldtkItemsOf(level, u"fieldInstances")) {
        if (!isActive || required.isEmpty() || biome.value(u"defUid") != field) continue;
        const QStringList own = stringsOfMember(biome, u"__value");
        const auto found = std::ranges::count_if(
            required, [&](const QString& name) { return own.contains(name); });
        return group.value(u"biomeRequirementMode") == u"1" ? found == required.size() : found > 0;
    }
    return (isActive && !group.flag(u"isOptional", false)) ||
           std::ranges::count(ldtkIntegersOf(*layer.instance, u"optionalRules"),
                              group.integer(u"uid", 0, INT_MAX)) > 0;
}

std::pair<int, int> readingOrderOf(Point cell) {
    return {cell.y, cell.x};
}

}  // namespace

AutoRule::AutoRule(const Element& rule)
    : uid(rule.integer(u"uid", 0, INT_MAX)),
      axes{ruleAxisOf(rule, u'x', u"Horizontal"), ruleAxisOf(rule, u'y', u"Vertical")},
      outside(ldtkNullableOf(rule, u"outOfBoundsValue")),
      chance(rule.number(u"chance", 0, 1, 1)),
      alpha(rule.number(u"alpha", 0, 1, 1)),
      isStamp(rule.value(u"tileMode") == u"Stamp"),
      breaksOnMatch(rule.flag(u"breakOnMatch", false)),
      hasNoise(rule.flag(u"perlinActive", false)) {
    const int side = rule.integer(u"size", 1, widestPattern);
    const std::vector<int> pattern = ldtkIntegersOf(rule, u"pattern");
    if (std::ssize(pattern) != qsizetype(side) * side || std::ranges::min(pattern) == INT_MIN)
        rule.reject(u"pattern",
                    Text::tr("a list of %1 numbers, one for each cell").arg(side * side));
    for (int i = 0; i < side * side; ++i)
        if (pattern[i] != 0)
            tests.push_back({{i % side - side / 2, i / side - side / 2}, pattern[i]});
    if (const Element* lists = rule.child(u"tileRectsIds")) {
        for (const Attribute& list : lists->attributes)
            choices.push_back(ldtkIntegersOf(rule, u"tileRectsIds", list.value));
        return;
    }
    // Before LDtk 1.5, a rule had one stamp, or single tiles to choose among.
    for (const int tile : ldtkIntegersOf(rule, u"tileIds"))
        (isStamp && !choices.empty() ? choices.back() : choices.emplace_back()).push_back(tile);
}

AutoRules::AutoRules(const LdtkLayer& layer, const LdtkLayer& source, const LdtkLayer* cover,
                     const Element& level)
    : layer_(layer),
      source_(source),
      cover_(cover),
      saved_(layer.autoTiles.value_or(std::vector<LdtkTile>())),
      seed_(layer.instance->integer(u"seed", INT_MIN, INT_MAX, 0)),
      tilePivot_(layer.definition->number(u"tilePivotX", 0, 1, 0),
                 layer.definition->number(u"tilePivotY", 0, 1, 0)) {
    for (const Element& group : ldtkItemsOf(*layer.definition, u"autoRuleGroups"))
        for (const Element& rule : groupApplies(group, layer, level) ? ldtkItemsOf(group, u"rules")
                                                                     : std::span<const Element>())
            if (rule.flag(u"active", true)) rules_.emplace_back(rule);
    for (const Element& value : ldtkItemsOf(*source.definition, u"intGridValues"))
        groups_[ldtkNullableOf(value, u"value").value_or(-1)] =
            ldtkNullableOf(value, u"groupUid").value_or(0);
    std::ranges::stable_sort(saved_, {},
                             [](const LdtkTile& tile) { return readingOrderOf(tile.cell); });

    for (const AutoRule& rule : rules_) {
        ranks_.emplace(rule.uid, &rule - rules_.data());
        for (const AutoRule::Test& test : rule.tests)
            radius_ = std::max({radius_, std::abs(test.step.x), std::abs(test.step.y)});
        qint64 pixels = 0;
        for (const std::vector<int>& stamp :
             rule.isStamp ? rule.choices : std::vector<std::vector<int>>())
            for (const int id : stamp) {
                const Point apart = layer.tileset->cellOf(std::max(0, id)) -
                                    layer.tileset->cellOf(std::max(0, stamp.front()));
                pixels = std::max(
                    pixels,
                    (2 * qint64(std::max(std::abs(apart.x), std::abs(apart.y))) + 1) * layer.grid);
            }
        for (const AutoRule::Axis& axis : rule.axes)
            overhang_ =
                std::max(overhang_,
                         int(std::min<qint64>(pixels, farthestRuleOffset)) + std::abs(axis.offset) +
                             std::max(std::abs(axis.leastScatter), std::abs(axis.mostScatter)));
    }
    overhang_ += std::max(0, layer.tileset->side - layer.grid);
}

RuleInput AutoRules::savedInput() const {
    return {source_.size,
            {},
            [this](Point cell) { return source_.values.at(cell); },
            [this](Point cell) { return cover_ != nullptr && cover_->covered.at(cell); }};
}

std::span<const LdtkTile> AutoRules::savedTilesAt(Point cell) const {
    return std::ranges::equal_range(saved_, readingOrderOf(cell), {},
                                    [](const LdtkTile& tile) { return readingOrderOf(tile.cell); });
}

/// Counted from the first of `cells`.
Region AutoRules::staleCellsIn(const QRect& cells, const RuleInput& input) const {
    const RuleInput saved = savedInput();
    const Point first{cells.x(), cells.y()};
    Region stale(Extent{cells.width(), cells.height()});
    forEachPoint({cells.width() + 2 * radius_, cells.height() + 2 * radius_}, [&](Point step) {
        const Point cell = first + step - Point{radius_, radius_};
        const bool isInside = input.size.contains(cell);
        if (isInside != saved.size.contains(cell) ||
            (isInside && input.valueAt(cell) != saved.valueAt(cell)))
            forEachPoint({2 * radius_ + 1, 2 * radius_ + 1},
                         [&](Point near) { stale.set(step - near, true); });
        else if (isInside && input.isCovered(cell) != saved.isCovered(cell))
            stale.set(cell - first, true);
    });
    return stale;
}

std::vector<LdtkTile> AutoRules::tilesIn(const QRect& cells, const RuleInput& input, bool isFresh,
                                         const Job& job) const {
    std::vector<LdtkTile> tiles;
    if (cells.isEmpty()) return tiles;
    // Choices are hashed from coordinates, so all change when those do.
    isFresh = isFresh || !layer_.autoTiles || input.shift != Point();
    const Region stale = isFresh ? Region() : staleCellsIn(cells, input);
    forEachPoint({cells.width(), cells.height()}, [&](Point step) {
        if (step.x == 0) job.checkpoint();
        const Point cell = step + Point{cells.x(), cells.y()};
        if (isFresh || stale.at(step))
            run(cell, input, tiles);
        else
            std::ranges::copy(savedTilesAt(cell), std::back_inserter(tiles));
    });
    std::ranges::stable_sort(tiles, std::greater(), [this](const LdtkTile& tile) {
        return ranks_.contains(tile.rule) ? ranks_.at(tile.rule) : rules_.size();
    });
    return tiles;
}

void AutoRules::run(Point cell, const RuleInput& input, std::vector<LdtkTile>& tiles) const {
    if (input.isCovered(cell)) return;
    for (const AutoRule& rule : rules_) {
        if (!appliesAt(rule, cell, input)) continue;
        const std::size_t first = tiles.size();
        const int allowed = int(rule.axes[0].flips) * LdtkTile::flipsAcross +
                            int(rule.axes[1].flips) * LdtkTile::flipsDown;
        for (int flips = 0; flips <= allowed; ++flips) {
            if ((flips & ~allowed) != 0 || !matches(rule, cell, flips, input)) continue;
            lay(rule, cell, flips, tiles);
            if (rule.breaksOnMatch) return;
        }
        const auto isOpaque = [&opaque = layer_.tileset->opaque](const LdtkTile& tile) {
            return tile.id >= 0 && tile.id < opaque.size() && opaque[tile.id] == u'1';
        };
        if (rule.alpha >= 1 && std::ranges::none_of(rule.axes, shiftsTiles) &&
            std::ranges::any_of(std::span(tiles).subspan(first), isOpaque))
            return;
    }
}

bool AutoRules::appliesAt(const AutoRule& rule, Point cell, const RuleInput& input) const {
    for (std::size_t i = 0; i < 2; ++i) {
        const AutoRule::Axis& axis = rule.axes[i];
        if ((cell[i] + (axis.isChecker ? cell[1 - i] / rule.axes[1 - i].modulo % 2 : -axis.phase)) %
                axis.modulo !=
            0)
            return false;
    }
    if (rule.choices.empty() || rule.chance <= 0 ||
        (rule.chance < 1 && hashedChoice(qint64(seed_) + rule.uid, cell, 100) >= rule.chance * 100))
        return false;
    // The noise comes from a table of LDtk's, so it is known to pass only where it did before.
    return !rule.hasNoise ||
           std::ranges::count(savedTilesAt(cell - input.shift), rule.uid, &LdtkTile::rule) > 0;
}

bool AutoRules::matches(const AutoRule& rule, Point cell, int flips, const RuleInput& input) const {
    return std::ranges::all_of(rule.tests, [&](const AutoRule::Test& test) {
        const Point at =
            cell + Point{(flips & LdtkTile::flipsAcross) != 0 ? -test.step.x : test.step.x,
                         (flips & LdtkTile::flipsDown) != 0 ? -test.step.y : test.step.y};
        const std::optional<int> value = input.size.contains(at) ? input.valueAt(at) : rule.outside;
        if (!value) return false;
        const int wanted = std::abs(test.value);
        bool isMet = *value == wanted;
        if (wanted >= groupStep)
            isMet = wanted == anyValue
                        ? *value != 0
                        : groups_.contains(*value) && groups_.at(*value) == wanted / groupStep - 1;
        return isMet == (test.value > 0);
    });
}

void AutoRules::lay(const AutoRule& rule, Point cell, int flips,
                    std::vector<LdtkTile>& tiles) const {
    const qint64 seed = qint64(seed_) + rule.uid;
    const std::vector<int>& ids =
        rule.choices[std::abs(hashedChoice(seed + flips, cell, int(rule.choices.size())))];
    const auto placeAlong = [&](std::size_t i, int id) {
        const AutoRule::Axis& axis = rule.axes[i];
        const auto inSheet = [&](int tile) { return double(layer_.tileset->cellOf(tile)[i]); };
        double shift = axis.offset;
        if (axis.leastScatter != 0 || axis.mostScatter != 0)
            shift += axis.leastScatter + hashedChoice(seed + (i == 0 ? flips : 1), cell,
                                                      axis.mostScatter - axis.leastScatter + 1);
        const auto [least, most] = std::ranges::minmax(ids, {}, inSheet);
        if (rule.isStamp)
            shift += std::trunc((inSheet(id) - inSheet(least) -
                                 axis.pivot * (inSheet(most) - inSheet(least)) +
                                 (i == 0 ? tilePivot_.x() : tilePivot_.y())) *
                                layer_.grid);
        return cell[i] * layer_.grid +
               int(std::clamp<double>((flips >> i & 1) != 0 ? -shift : shift, -farthestLdtkPixel,
                                      farthestLdtkPixel));
    };
    for (const int id : ids)
        tiles.push_back(
            {cell, {placeAlong(0, id), placeAlong(1, id)}, id, flips, rule.alpha, rule.uid});
}

}  // namespace tilewave
