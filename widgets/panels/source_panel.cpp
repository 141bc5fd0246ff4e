#include "widgets/panels/source_panel.h"

#include <QAction>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

#include "core/text/text.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"
#include "widgets/panels/example_fields.h"
#include "widgets/session/document.h"

namespace tilewave {
namespace {

/// False for recipes, whose pattern options are in the tileset dialog.
bool hasPatternOptions(const Source& source) {
    return learnsPatterns(source.kind) && source.model.wangIds.empty() &&
           !(source.palette && source.palette->wangSet);
}

}  // namespace

SourcePanel::SourcePanel(const Document& document, QAction* edit, QAction* addExample)
    : document_(document),
      form_(new QFormLayout(this)),
      summary_(wrappedLabel()),
      subset_(narrowBox("subset", tr("Use only some of the tileset's tiles."))) {
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    form_->setContentsMargins({});
    auto* button = control<QToolButton>("editSource", edit->toolTip(), tr("Edit…"));
    connect(button, &QToolButton::clicked, edit, &QAction::trigger);
    connectAndCall(&document, &Document::sourceChanged, button, [this, button] {
        const SourceKind kind = document_.source().kind;
        button->setVisible(kind == SourceKind::Recipe || kind == SourceKind::Ladder);
    });
    QWidget* row = rowOf({summary_, button});
    static_cast<QBoxLayout*>(row->layout())->setStretch(0, 1);
    addField(*form_, tr("Source"), row);
    addField(*form_, tr("Subset"), subset_);
    tiled_ = new TiledFields(*form_, addExample);
    patterns_ = new PatternFields(*form_);
    edges_ = new EdgeFields(*form_);

    connect(subset_, &QComboBox::currentIndexChanged, this, &SourcePanel::request);
    connect(tiled_, &TiledFields::edited, this, &SourcePanel::request);
    connect(edges_, &EdgeFields::edited, this, &SourcePanel::request);
    connect(patterns_, &PatternFields::edited, this, &SourcePanel::request);
    connectAndCall(&document, &Document::sourceChanged, this, &SourcePanel::showSource);
}

void SourcePanel::showSource() {
    const QSignalBlocker quiet(this);
    const Source& source = document_.source();
    summary_->setText((source.model.window == 1 ? tr("%1 (tiles: %2)") : tr("%1 (patterns: %2)"))
                          .arg(QFileInfo(source.request.location).fileName(),
                               Text::count(source.model.rules.stateCount())));

    subset_->clear();
    subset_->addItem(tr("All tiles"), QString());
    for (const QString& name : source.subsets) subset_->addItem(name, name);
    subset_->setCurrentIndex(int(source.subsets.indexOf(source.request.subset)) + 1);
    form_->setRowVisible(subset_, !source.subsets.isEmpty());
    tiled_->show(source);
    const PatternOptions& options = source.request.patterns;
    patterns_->show(hasPatternOptions(source) ? std::optional(options) : std::nullopt,
                    source.kind == SourceKind::Tiled);
    const bool hasExamples = hasPatternOptions(source) ||
                             (source.request.recipe && !source.request.recipe->examples.empty());
    edges_->show(hasExamples ? std::optional(options.keptEdges) : std::nullopt);
}

void SourcePanel::request() {
    SourceRequest request = document_.source().request;
    request.subset = subset_->currentData().toString();
    if (hasPatternOptions(document_.source())) request.patterns = patterns_->options();
    request.patterns.keptEdges = edges_->edges();
    tiled_->applyTo(request.tiled);
    emit requested(request);
}

}  // namespace tilewave
