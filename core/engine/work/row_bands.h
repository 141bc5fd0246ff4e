// A map's rows in bands that are each worth a turn on a thread, so a small map is one band.
#pragma once

#include <algorithm>

#include "core/engine/work/job.h"
#include "core/engine/work/parallel.h"

namespace tilewave {

class RowBands {
public:
    RowBands(int width, int rows)
        : rows_(rows), inBand_(std::max(1, cellsInBand / std::max(1, width))) {}

    std::size_t count() const { return (rows_ + inBand_ - 1) / inBand_; }

    /// Calls `work(row, band)` on the job's threads, a band's rows in order. Throws Cancelled.
    template <typename Work>
    void forEachRow(const Job& job, const Work& work) const {
        forEachInParallel(count(), job.threads(), [&](std::size_t band) {
            job.checkpoint();
            const int first = int(band) * inBand_;
            for (int row = first; row < std::min(rows_, first + inBand_); ++row) work(row, band);
        });
    }

private:
    static constexpr int cellsInBand = 1 << 15;

    int rows_;
    int inBand_;
};

}  // namespace tilewave
