#include "core/document/seam_edits.h"

#include <algorithm>

#include "core/engine/edit/rework.h"
#include "core/engine/edit/shapes.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// Those of `cells` that take part in the fault.
Region cellsOf(const Fault& fault, const Generator& generator, const Region& cells) {
    const Lattice lattice = generator.settings.lattice();
    Region own(cells.extent());
    const auto add = [&](Point cell) {
        own.set(lattice.wrapped(cell), cells.at(lattice.wrapped(cell)));
    };
    forEachPoint(generator.model->windowSize(), [&](Point inside) { add(fault.cell + inside); });
    if (fault.kind == Fault::Kind::Seam)
        add(lattice.topology.linkOf(fault.cell, fault.direction).cell);
    return own;
}

/// Mends round the touched cells, with all that are near them but not among `cells` held.
bool mendWithin(Generator& generator, const Region& touched, const Region& cells, Job& job) {
    Settings asked = generator.settings;
    widened(touched, farthestMend + generator.model->window).forEachSet([&](Point cell, bool) {
        if (const Pin held{generator.map.at(cell)}; held && !cells.at(cell))
            asked.setPin(cell, held);
    });
    Reworked result = mended(generator, asked, generator.map, touched, job);
    auto* better = std::get_if<Generator>(&result);
    if (better != nullptr) generator = std::move(*better);
    return better != nullptr;
}

}  // namespace

std::vector<Fault> brokenSeamsOf(const Generator& generator, const Job& job) {
    if (!generator.hasMap()) return {};
    return faultsInBlock(*generator.model, generator.map.toGrid(), generator.settings.lattice(),
                         job);
}

std::vector<Fault> brokenSeamsIn(const Generator& generator, const Region& cells, const Job& job) {
    std::vector<Fault> faults = brokenSeamsOf(generator, job);
    std::erase_if(faults,
                  [&](const Fault& fault) { return cellsOf(fault, generator, cells).isBlank(); });
    return faults;
}

Reworked mendSeams(Generator generator, const Region& cells, Job& job) {
    const std::vector<Fault> faults = brokenSeamsIn(generator, cells, job);
    if (faults.empty())
        return Refusal{.reason = Text::tr("No seam in the selection breaks a rule."),
                       .outcome = Outcome::Solved};

    // Faults that touch are mended together, since one change may suit them all.
    const TileCells before = generator.map;
    Region left(cells.extent());
    for (const Fault& fault : faults)
        left = marked(std::move(left), cellsOf(fault, generator, cells), true);
    const Region faulty = left;
    faulty.forEachSet([&](Point start, bool) {
        if (!left.at(start)) return;
        const Region group = floodOf(
            cells.extent(), start, [&](Point cell) { return left.at(cell); },
            generator.settings.topology);
        left = marked(std::move(left), group, false);
        mendWithin(generator, group, cells, job);
    });
    if (generator.map != before) return generator;
    return Refusal{
        Text::tr("No way was found to mend those seams within the selection. Select more cells "
                 "round them, or fill the selection.")};
}

}  // namespace tilewave
