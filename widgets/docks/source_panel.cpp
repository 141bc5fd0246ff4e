#include "widgets/docks/source_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "core/io/text.h"
#include "widgets/docks/form.h"
#include "widgets/document.h"

namespace tilewave {

SourcePanel::SourcePanel(const Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      form_(new QFormLayout(this)),
      summary_(wrappedLabel()),
      subset_(control<QComboBox>("subset", tr("Use only some of the tileset's tiles."))),
      patternSize_(control<QSpinBox>(
          "pattern", tr("Every window of N x N pixels in the map comes from the sample. At 1, only "
                        "which colours touch is learned."))),
      wrapInput_(control<QCheckBox>("wrapInput", tr("The sample tiles seamlessly."))),
      symmetry_(control<QComboBox>("symmetry", tr("Also learn the sample turned or mirrored."))) {
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    subset_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    patternSize_->setRange(1, maxPatternSize);
    patternSize_->setKeyboardTracking(false);
    wrapInput_->setText(tr("Sample wraps"));
    symmetry_->addItem(tr("1: as drawn"), 1);
    symmetry_->addItem(tr("2: also mirrored"), 2);
    symmetry_->addItem(tr("4: also turned once"), 4);
    symmetry_->addItem(tr("8: every way"), 8);
    patternRow_ = rowOf({patternSize_, wrapInput_});

    form_->setContentsMargins({});
    addField(*form_, tr("Source"), summary_);
    addField(*form_, tr("Subset"), subset_);
    addField(*form_, tr("Pattern size"), patternRow_);
    addField(*form_, tr("Symmetry"), symmetry_);

    connect(subset_, &QComboBox::currentIndexChanged, this, &SourcePanel::request);
    connect(patternSize_, &QSpinBox::valueChanged, this, &SourcePanel::request);
    connect(wrapInput_, &QCheckBox::toggled, this, &SourcePanel::request);
    connect(symmetry_, &QComboBox::currentIndexChanged, this, &SourcePanel::request);
    connect(&document, &Document::sourceChanged, this, &SourcePanel::showSource);
    showSource();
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
    patternSize_->setValue(source.request.patterns.size);
    wrapInput_->setChecked(source.request.patterns.wrapInput);
    symmetry_->setCurrentIndex(symmetry_->findData(source.request.patterns.symmetry));

    form_->setRowVisible(subset_, !source.subsets.isEmpty());
    form_->setRowVisible(patternRow_, source.kind == SourceKind::Sample);
    form_->setRowVisible(symmetry_, source.kind == SourceKind::Sample);
}

void SourcePanel::request() {
    emit requested(
        {document_.source().request.location,
         subset_->currentData().toString(),
         {patternSize_->value(), symmetry_->currentData().toInt(), wrapInput_->isChecked()}});
}

}  // namespace tilewave
