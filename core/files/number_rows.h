// Streams a map's cells as numbers with commas between them, which JSON, CSV and TMX all have.
#pragma once

#include <array>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include <fmt/compile.h>

#include "core/engine/grid/lattice.h"
#include "core/engine/work/job.h"
#include "core/files/output_file.h"

namespace tilewave {

/// Writes `between` between the rows. `numberAt(x, y)` gives each number, of at most 32 bits.
/// `file` is an OutputFile, or anything else with its write().
template <typename NumberAt>
void writeNumberRows(auto& file, Extent size, std::string_view between, const NumberAt& numberAt,
                     Job& job) {
    // A map has few distinct numbers, so their texts are cached: copying is quicker than
    // formatting.
    struct Known {
        std::int64_t number = INT64_MAX;
        std::size_t length = 0;
        std::array<char, 16> text{};
    };
    std::vector<Known> known(1024);
    constexpr std::size_t batch = std::size_t(1) << 18U;
    std::string text(batch + size.width * sizeof(Known::text) + between.size(), ' ');
    char* end = text.data();
    for (int y = 0; y < size.height; ++y) {
        job.report(y, size.height);
        if (y > 0) end = std::ranges::copy(between, end).out;
        Known* const table = known.data();
        for (int x = 0; x < size.width; ++x) {
            const std::int64_t number = numberAt(x, y);
            Known& entry = table[std::uint64_t(number + (number >> 22U)) % 1024];
            if (entry.number != number) [[unlikely]] {
                entry.number = number;
                entry.length = fmt::format_to(entry.text.data(), FMT_COMPILE("{},"), number) -
                               entry.text.data();
            }
            const std::size_t length = entry.length;
            std::memcpy(end, entry.text.data(), entry.text.size());
            end += length;
        }
        --end;
        if (y + 1 == size.height || std::size_t(end - text.data()) >= batch)
            file.write({text.data(), std::exchange(end, text.data())});
    }
}

}  // namespace tilewave
