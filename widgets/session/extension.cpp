#include "widgets/session/extension.h"

#include "core/text/text.h"
#include "widgets/session/edit_queue.h"

namespace tilewave {
namespace {

void markUnjoined(Document& document, Margins margins) {
    if (!document.hasRules()) return;
    Notice notice;
    for (const Point cell :
         unjoinedCells(document.generator(), margins.cellsIn(document.project().size)))
        notice.clash.push_back({.cell = cell});
    if (notice.clash.empty()) return;
    notice.text = Text::tr(
                      "The old edge could not be carried on at the crossed cells (%1). Select "
                      "round them and fill, or paint over them.")
                      .arg(notice.clash.size());
    document.tell(std::move(notice));
}

}  // namespace

void submitExtension(EditQueue& edits, Margins margins, Growth growth) {
    QList<Offer> offers;
    if (growth == Growth::JoinOldCells)
        offers << Offer{Text::tr("Let the Edge Change"), [&edits, margins] {
                            submitExtension(edits, margins, Growth::ChangeOldCells);
                        }};
    offers << Offer{Text::tr("Add Empty Cells"),
                    [&edits, margins] { submitExtension(edits, margins, Growth::LeaveEmpty); }};
    edits.submit({Text::tr("Extend"),
                  [=](Project project, LayerId layer, Job& job) {
                      return extendMap(std::move(project), layer, margins, growth, job);
                  },
                  {},
                  [offers](const Refusal&) { return offers; },
                  [&edits, margins](const Project&) {
                      markUnjoined(edits.document(), margins);
                      emit edits.document().filled(
                          margins.cellsIn(edits.document().project().size));
                  }});
}

}  // namespace tilewave
