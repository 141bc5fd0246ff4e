#include "core/engine/rules/wang_terrains.h"

#include <algorithm>
#include <cfloat>

namespace tilewave {
namespace {

bool hasAnyWord(std::string_view name, std::initializer_list<std::string_view> words) {
    std::string spaced = " ";
    for (const char letter : name) {
        const char lower = letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
        spaced += lower >= 'a' && lower <= 'z' ? lower : ' ';
    }
    spaced += ' ';
    return std::ranges::any_of(words, [&](std::string_view word) {
        return spaced.find(' ' + std::string(word) + ' ') != std::string::npos;
    });
}

}  // namespace

MaskKind kindOfColours(const Model& model) {
    std::array<bool, 2> isUsed{};
    for (const WangId& id : model.wangIds)
        for (std::size_t place = 0; place < id.size(); ++place)
            isUsed[place % 2] = isUsed[place % 2] || id[place] != 0;
    return !isUsed[0] ? MaskKind::Corners : isUsed[1] ? MaskKind::Blob : MaskKind::Sides;
}

std::span<const int> placesOf(MaskKind kind) {
    static constexpr std::array places = {0, 2, 4, 6, 1, 3, 5, 7};
    return std::span(places).subspan(kind == MaskKind::Corners ? 4 : 0,
                                     kind == MaskKind::Blob ? 8 : 4);
}

std::optional<Colour> colourNamed(const Model& model, std::string_view name) {
    const auto found = std::ranges::find(model.colourNames, name);
    if (found == model.colourNames.end()) return std::nullopt;
    return Colour(found - model.colourNames.begin());
}

TileId tileShowing(const Model& model, Colour colour) {
    TileId best = TileId::None;
    std::pair<std::ptrdiff_t, double> most(0, DBL_MAX);
    for (std::size_t i = 0; i < model.wangIds.size(); ++i) {
        const std::pair score(std::ranges::count(model.wangIds[i], colour),
                              model.rules.givenWeight(stateAt(i)));
        if (score <= most) continue;
        most = score;
        best = tileAt(i);
    }
    return best;
}

std::vector<double> fillWeightsOf(const Model& model) {
    const std::span<const int> places = placesOf(kindOfColours(model));
    std::vector<double> weights(model.colourNames.size());
    for (std::size_t i = 0; i < model.wangIds.size() && !weights.empty(); ++i) {
        const WangId& id = model.wangIds[i];
        if (std::ranges::all_of(places, [&](int place) { return id[place] == id[places[0]]; }))
            weights[id[places[0]]] += model.rules.givenWeight(stateAt(i));
    }
    return weights;
}

bool hasAreas(const Model& model) {
    return kindOfColours(model) != MaskKind::Sides &&
           std::ranges::count_if(fillWeightsOf(model), [](double weight) { return weight > 0; }) >=
               2;
}

bool soundsLikeWater(std::string_view name) {
    return hasAnyWord(name, {"water", "sea", "ocean", "lake", "river", "pond"});
}

bool soundsSolid(std::string_view name) {
    return soundsLikeWater(name) || hasAnyWord(name, {"lava", "wall", "rock", "cliff", "mountain",
                                                      "pit", "void", "forest", "woods"});
}

}  // namespace tilewave
