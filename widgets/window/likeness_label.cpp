#include "widgets/window/likeness_label.h"

#include "core/document/likeness.h"
#include "core/engine/map/guide_choice.h"
#include "core/text/likeness_wording.h"
#include "widgets/session/document.h"

namespace tilewave {

LikenessLabel::LikenessLabel(const Document& document) : document_(document) {
    setObjectName("likeness");
    setContentsMargins(6, 0, 6, 0);
    setMinimumWidth(1);
    connect(&document, &Document::changed, this, [this] { measure({}); });
    connect(&document, &Document::filled, this, &LikenessLabel::measure);
}

void LikenessLabel::measure(const Region& filled) {
    const bool isDrawn = document_.generator().isDrawn();
    if (!document_.hasRules() || (isDrawn && !filled.hasCells()) ||
        guideInUse(document_.model(), document_.settings()) != GuideKind::Patches) {
        measuring_.abandon();
        return clear();
    }
    measuring_.start({}, [this, cells = isDrawn ? filled : Region(),
                          generator = document_.generator()](Job& job) {
        return [this, likeness = likenessOf(generator, cells, job)] {
            likeness ? showFigures(*likeness) : clear();
        };
    });
}

void LikenessLabel::showFigures(const Likeness& likeness) {
    const QString warning = warningOn(likeness);
    const QString verdict =
        likeness.isCopy() ? tr("a copy of the example") : tr("plainer than the example");
    setText(warning.isEmpty() ? describe(likeness)
                              : tr("%1  <b>⚠ %2</b>").arg(describe(likeness), verdict));
    setToolTip(warning.isEmpty()
                   ? tr("How much of the example's mix of tiles the new cells have, and how much "
                        "of them stands in the example all but unchanged")
                   : warning);
}

}  // namespace tilewave
