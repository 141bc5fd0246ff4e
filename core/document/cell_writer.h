// Changes the cells of tile layers of any kind as they are given, with no regard to rules, and
// afterwards keeps the layers' generators true. It may then have the solver join the cells up.
#pragma once

#include <map>

#include "core/document/layer_edits.h"
#include "core/document/stamp.h"

namespace tilewave {

class CellWriter {
public:
    /// A 3D map is always mended.
    CellWriter(Project project, Strokes strokes);

    /// The project so far. Layers and tilesets may be added to it.
    Project& project() { return project_; }

    /// `valueOf` gives a cell's new value, or nothing to leave it. A locked layer makes finish()
    /// refuse.
    void write(LayerId id, const Region& cells,
               const std::function<std::optional<CellValue>(Point)>& valueOf);
    void erase(LayerId id, const Region& cells);

    /// Throws Cancelled and InputError.
    Edited finish(Job& job);

private:
    struct Marks {
        Region written;
        Region changed;
    };

    Reworked joined(LayerId id, const Region& written, Job& job) const;

    Project before_;
    Project project_;
    bool mends_;
    std::map<LayerId, Marks> marks_;  // by the first of the layers that are solved together
    std::optional<Refusal> refusal_;
};

}  // namespace tilewave
