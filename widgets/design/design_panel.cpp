#include "widgets/design/design_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>

#include "core/engine/design/placer_fields.h"
#include "widgets/design/markers_page.h"
#include "widgets/design/roads_page.h"
#include "widgets/design/scatter_page.h"

namespace tilewave {

DesignPanel::DesignPanel(ToolState& toolState, QAction* routeTool)
    : toolState_(toolState), summary_(wrappedLabel()) {
    auto* scatter = new ScatterPage(toolState);
    pages_ = {scatter, new RoadsPage(toolState, routeTool), new MarkersPage(toolState)};
    summary_->setObjectName("designSummary");
    summary_->setForegroundRole(QPalette::PlaceholderText);
    summary_->setAlignment(Qt::AlignTop);
    const QWidgetList pages(pages_.begin(), pages_.end());
    boxLayout<QVBoxLayout>(this, pages + QWidgetList{summary_, createFooter()}, pages)
        ->setSpacing(3);
    layout()->setContentsMargins(6, 4, 6, 4);

    connect(scatter, &ScatterPage::picked, this, &DesignPanel::picked);
    // After a refusal, the fields go back to the rule as it still is.
    connect(&toolState.edits().task(), &BackgroundTask::stopped, this, &DesignPanel::showLayer);
    connectAndCall(&toolState.document(), &Document::changed, this, &DesignPanel::showLayer);
}

QWidget* DesignPanel::createFooter() {
    auto* shuffle = control<QPushButton>(
        "shuffle", tr("Place this layer's things anew. What you put down by hand stays."),
        tr("Shuffle"));
    auto* freeze = control<QPushButton>(
        "freeze", tr("Keep what is there as an ordinary layer, which places nothing more"),
        tr("Freeze"));
    connect(shuffle, &QPushButton::clicked, this, [this] {
        const int seed = QRandomGenerator::global()->bounded(mostCopies);
        toolState_.edits().submit(
            {tr("Shuffle"), EditQueue::onPlacer([seed](Project&, LayerId, LayerPlacer& placer) {
                 placer.placer.seed = seed;
             })});
    });
    connect(freeze, &QPushButton::clicked, this, [&document = toolState_.document()] {
        document.arrange(tr("Freeze"), [&](Project& project) {
            project.at(document.active().id).placer.reset();
        });
    });
    return rowOf({shuffle, freeze});
}

void DesignPanel::showLayer() {
    const std::shared_ptr<const LayerPlacer> placer = toolState_.document().active().placer;
    for (std::size_t kind = 0; kind < pages_.size(); ++kind)
        if (!placer || kind != placer->placer.rule.index()) pages_[kind]->hide();
    if (!placer) return;
    PlacerPage* page = pages_[placer->placer.rule.index()];
    // An edit that is on its way would be undone in the fields for a moment.
    if (page->isHidden() || !toolState_.edits().pendingGesture()) page->showRule();
    page->show();
    const PlacerResult& result = placer->result;
    const int missing = result.shortfall + int(result.roads.unjoined.size());
    const QString done =
        placer->rule<Roads>() != nullptr
            ? tr("Cells of road: %1.").arg(result.roads.cells.size())
            : tr("Placed for you: %1.").arg(result.copies.size() + result.markers.size());
    summary_->setText(
        missing == 0 ? done
                     : done + u' ' +
                           (result.shortfall > 0 ? tr("No room for: %1.") : tr("Not joined: %1."))
                               .arg(missing));
}

}  // namespace tilewave
