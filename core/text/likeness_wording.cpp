#include "core/text/likeness_wording.h"

#include <algorithm>

#include "core/text/text.h"

namespace tilewave {

QString describe(const Likeness& likeness) {
    return Text::tr("mix kept %1%, copied %2%")
        .arg(qRound(likeness.kept * 100))
        .arg(qRound(likeness.copied * 100));
}

QString warningOn(const Likeness& likeness) {
    if (likeness.isCopy())
        return Text::tr(
            "Much of this is a copy of the example. Raise the invention, or add another example.");
    if (likeness.isPlain())
        return Text::tr(
            "This is plainer than the example. Try another seed, or draw in the example how its "
            "rivers, roads and walls end.");
    return {};
}

QString adviceOnSize(const Example& example) {
    constexpr std::size_t fewestCells = 150;
    std::size_t cells = 0;
    for (const Grid<TileId>& map : example.studied) cells += map.values().size();
    if (cells >= fewestCells) return {};
    return Text::tr(
               "The example has only %1 cells, so its maps will repeat it. Draw it at 20 x 20 or "
               "more, or add another. Show each thing with open ground all round it, and each "
               "shore or road with its corners and its ends.")
        .arg(cells);
}

}  // namespace tilewave
