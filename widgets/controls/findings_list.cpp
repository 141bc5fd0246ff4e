#include "widgets/controls/findings_list.h"

#include "core/document/pair_edits.h"
#include "core/explain/terrain_findings.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/controls/tile_picture.h"
#include "widgets/session/document.h"

namespace tilewave {

FindingsList::FindingsList() {
    setObjectName("findings");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setResizeMode(Adjust);
    setTextElideMode(Qt::ElideNone);
    setSpacing(2);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(this, signal, this, [this](const QModelIndex& item) {
            if (std::size_t(item.row()) < findings_.size())
                emit picked(Finding(findings_[item.row()]));
        });
}

void FindingsList::showFindings(const std::vector<Finding>& findings, const Source& source) {
    constexpr std::size_t mostListed = 100;
    // Problems of the whole rule set are listed before those of one side of a tile.
    findings_ = findings;
    std::ranges::stable_partition(findings_, [](const Finding& finding) { return !finding.side; });
    findings_.resize(std::min(findings.size(), mostListed));
    clear();
    for (const Finding& finding : findings_)
        (new QListWidgetItem(
             withCaptions(finding.text, source) +
                 (finding.partner == StateId::None ? QString()
                                                   : u' ' + tr("Double-click to let them meet.")),
             this))
            ->setData(Qt::DecorationRole,
                      statePicture(source, finding.states.front(), 30, devicePixelRatioF()));
    if (findings.size() > mostListed) addItem(tr("and %1 more").arg(findings.size() - mostListed));
    if (findings.empty())
        addItem(
            tr("No problems: every tile has a partner on every side, can be surrounded, and can "
               "meet the rest."));
    emit counted(qsizetype(findings.size()));
}

void FindingsList::follow(Document& document) {
    const auto diagnose = [this, &document] {
        findings_.clear();
        diagnosing_.start({}, [this, generator = document.generator()](Job& job) {
            std::vector<Finding> findings = findingsOn(generator, job);
            std::ranges::move(findingsOnTerrains(*generator.model), std::back_inserter(findings));
            return [this, generator, findings] { showFindings(findings, *generator.source); };
        });
    };
    connect(&document, &Document::rulesChanged, this, diagnose);
    connect(&document, &Document::settingsChanged, this,
            [diagnose, &document, floors = 0]() mutable {
                const int now = document.settings().size.depth;
                if (std::exchange(floors, now) != now && document.model().is3d()) diagnose();
            });
    connect(this, &QListWidget::activated, this, [this, &document](const QModelIndex& item) {
        const auto row = std::size_t(item.row());
        if (row >= findings_.size() || findings_[row].partner == StateId::None) return;
        const Finding& finding = findings_[row];
        document.setRuleEdits(editsWithPair(document.generator(), finding.states.front(),
                                            finding.side.value(), finding.partner, true));
    });
    diagnose();
}

}  // namespace tilewave
