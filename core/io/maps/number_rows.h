// Streams a map's cells as numbers with commas between them, which JSON, CSV and TMX all have.
#pragma once

#include <charconv>
#include <string>

#include "core/grid/lattice.h"
#include "core/io/output_file.h"
#include "core/work/job.h"

namespace tilewave {

/// `between` parts the rows, and `numberAt(x, y)` gives each number.
template <typename NumberAt>
void writeNumberRows(OutputFile& file, Extent size, std::string_view between,
                     const NumberAt& numberAt, Job& job) {
    constexpr std::size_t longestEntry = sizeof "-2147483648,";
    std::string text(size.width * longestEntry, ' ');
    for (int y = 0; y < size.height; ++y) {
        job.report(y, size.height);
        char* end = text.data();
        for (int x = 0; x < size.width; ++x) {
            end = std::to_chars(end, end + longestEntry, numberAt(x, y)).ptr;
            *end++ = ',';
        }
        if (y > 0) file.write(between);
        file.write({text.data(), end - 1});
    }
}

}  // namespace tilewave
