#include "core/sources/example_art.h"

#include "core/engine/random/random.h"

namespace tilewave {
namespace {

/// The pixels that one of `parts` equal stretches of a length covers. It is at least one.
std::pair<int, int> stretchOf(int part, int parts, int length) {
    const int first = part * length / parts;
    return {first, std::max(first + 1, (part + 1) * length / parts)};
}

std::array<int, 4> meanOf(const QImage& picture, std::pair<int, int> columns,
                          std::pair<int, int> rows) {
    std::array<qint64, 4> sums{};
    for (int y = rows.first; y < rows.second; ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = columns.first; x < columns.second; ++x) {
            const int alpha = qAlpha(line[x]);
            const std::array channels = {qRed(line[x]), qGreen(line[x]), qBlue(line[x]), 255};
            for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += channels[i] * alpha;
        }
    }
    const qint64 total =
        qint64(255) * (columns.second - columns.first) * (rows.second - rows.first);
    return {int(sums[0] / total), int(sums[1] / total), int(sums[2] / total), int(sums[3] / total)};
}

std::uint8_t solidPartsOf(const QImage& picture, Direction side) {
    constexpr int leastAlpha = 128;
    const bool isUpright = axisOf(side) == 0;
    const int edge = isForward(side) ? (isUpright ? picture.width() : picture.height()) - 1 : 0;
    unsigned bits = 0;
    for (int part = 0; part < 8; ++part) {
        const auto [first, end] =
            stretchOf(part, 8, isUpright ? picture.height() : picture.width());
        for (int along = first; along < end; ++along)
            if (qAlpha(isUpright ? picture.pixel(edge, along) : picture.pixel(along, edge)) >=
                leastAlpha)
                bits |= 1U << unsigned(part);
    }
    return std::uint8_t(bits);
}

}  // namespace

PictureId ExampleArt::add(const QImage& picture, const QString& sheet, Point inSheet) {
    PictureFacts& facts = facts_.emplace_back(PictureFacts{.inSheet = inSheet});
    for (const QChar letter : sheet)
        facts.sheet = std::uint32_t(hashOf(facts.sheet, letter.unicode()));
    Miniature& miniature = miniatures_.emplace_back();
    if (const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32); !pixels.isNull()) {
        for (const Direction edge : squareSides)
            facts.solidSides[index(edge)] = solidPartsOf(pixels, edge);
        forEachPoint({side, side}, [&](Point at) {
            miniature[at.y * side + at.x] = meanOf(pixels, stretchOf(at.x, side, pixels.width()),
                                                   stretchOf(at.y, side, pixels.height()));
        });
    }
    return PictureId(facts_.size() - 1);
}

Swatch ExampleArt::swatchOf(std::span<const PictureId> stack) const {
    Miniature whole{};
    for (const PictureId picture : stack) {
        for (std::size_t i = 0; picture != 0 && i < whole.size(); ++i) {
            const std::array<int, 4>& top = miniatures_[picture][i];
            for (std::size_t channel = 0; channel < 3; ++channel)
                whole[i][channel] = top[channel] + whole[i][channel] * (255 - top[3]) / 255;
        }
    }
    constexpr int half = side / 2;
    constexpr int area = half * half;
    Swatch swatch{};
    forEachPoint({2, 2}, [&](Point quarter) {
        std::array<int, 3> sums{};
        std::array<int, area> lights{};
        forEachPoint({half, half}, [&](Point at) {
            const std::array<int, 4>& pixel =
                whole[(quarter.y * half + at.y) * side + quarter.x * half + at.x];
            for (std::size_t channel = 0; channel < 3; ++channel) sums[channel] += pixel[channel];
            lights[at.y * half + at.x] = pixel[0] + pixel[1] + pixel[2];
        });
        int contrast = 0;
        for (const int light : lights)
            contrast += std::abs(light - (sums[0] + sums[1] + sums[2]) / area);
        const std::array channels = {sums[0], sums[1], sums[2], contrast};
        for (std::size_t i = 0; i < channels.size(); ++i)
            swatch[(quarter.y * 2 + quarter.x) * 4 + i] =
                std::uint8_t(std::min(255, channels[i] / area));
    });
    return swatch;
}

ExampleData flatExampleOf(const ExampleArt& art) {
    ExampleData data{.maps = {}, .layers = {LayerRole::Art}, .pictures = art.facts()};
    for (PictureId picture = 1; picture < art.facts().size(); ++picture) {
        const bool isEmpty = art.swatchOf({&picture, 1}) == Swatch() &&
                             art.facts()[picture].solidSides == PictureFacts().solidSides;
        data.stacks.push_back(isEmpty ? 0 : picture);
        data.swatches.push_back(art.swatchOf({&picture, 1}));
    }
    return data;
}

}  // namespace tilewave
