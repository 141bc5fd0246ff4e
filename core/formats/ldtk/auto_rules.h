// LDtk's rules, which lay tiles over an IntGrid. LDtk does not run them when it loads a level, so
// they are run here wherever an edit reaches. docs/engines.md has the method.
#pragma once

#include <functional>
#include <map>

#include "core/formats/ldtk/ldtk_layer.h"

namespace tilewave {

/// What a layer's rules read.
struct RuleInput {
    Extent size;  // of the IntGrid
    Point shift;  // where its first saved cell lies
    std::function<int(Point)> valueAt;
    std::function<bool(Point)> isCovered;  // by a tile of the layer that overrides the rules
};

struct AutoRule {
    /// Throws InputError.
    explicit AutoRule(const Element& rule);

    /// One cell of the pattern that asks for something.
    struct Test {
        Point step;
        int value;  // negative to forbid
    };

    /// Along one axis.
    struct Axis {
        bool flips;
        int modulo;
        int phase;
        bool isChecker;  // every other line of the modulo is shifted by one
        int offset;
        int leastScatter;
        int mostScatter;
        double pivot;
    };

    int uid;
    std::vector<Test> tests;
    std::vector<std::vector<int>> choices;  // each is the tiles that are laid together
    std::array<Axis, 2> axes;
    std::optional<int> outside;  // the value beyond the edges; without one, the rule fails there
    double chance;
    double alpha;
    bool isStamp;
    bool breaksOnMatch;
    bool hasNoise;
};

class AutoRules {
public:
    /// The rules that apply to the layer in that level. `source` is the IntGrid that they read.
    /// The layers must outlive this. Throws InputError.
    AutoRules(const LdtkLayer& layer, const LdtkLayer& source, const LdtkLayer* cover,
              const Element& level);

    const LdtkLayer& source() const { return source_; }
    const LdtkLayer* cover() const { return cover_; }
    bool hasNoise() const { return std::ranges::any_of(rules_, &AutoRule::hasNoise); }

    /// The most cells from a cell's value to a tile that it decides, and pixels from that to its
    /// picture.
    int radius() const { return radius_; }
    int overhang() const { return overhang_; }

    /// The input as the file has it.
    RuleInput savedInput() const;

    /// The tiles of those cells, from the bottom up. A cell keeps its saved ones unless what its
    /// rules read has changed, or `isFresh`.
    std::vector<LdtkTile> tilesIn(const QRect& cells, const RuleInput& input, bool isFresh = false,
                                  const Job& job = Job()) const;

private:
    Region staleCellsIn(const QRect& cells, const RuleInput& input) const;
    void run(Point cell, const RuleInput& input, std::vector<LdtkTile>& tiles) const;
    bool appliesAt(const AutoRule& rule, Point cell, const RuleInput& input) const;
    bool matches(const AutoRule& rule, Point cell, int flips, const RuleInput& input) const;
    void lay(const AutoRule& rule, Point cell, int flips, std::vector<LdtkTile>& tiles) const;
    std::span<const LdtkTile> savedTilesAt(Point cell) const;

    const LdtkLayer& layer_;
    const LdtkLayer& source_;
    const LdtkLayer* cover_;
    std::vector<AutoRule> rules_;       // in the order in which they are tried
    std::map<int, std::size_t> ranks_;  // by uid, a rule's position in rules_
    std::map<int, int> groups_;         // of each value
    std::vector<LdtkTile> saved_;       // by row, and then by column
    int seed_;
    QPointF tilePivot_;
    int radius_ = 0;
    int overhang_ = 0;
};

}  // namespace tilewave
