#include "widgets/controls/fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include "core/text/text.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"

namespace tilewave {

QComboBox* choiceBox(const SettingOption& option) {
    auto* box = control<QComboBox>(option.key, option.tip);
    box->addItems(option.values.titles);
    return box;
}

void listSides(QComboBox& box, const Model& model, const QList<Direction>& flat, bool areEdges) {
    const QStringList titles = {PatternFields::tr("on the right"), PatternFields::tr("on the left"),
                                PatternFields::tr("below"), PatternFields::tr("above")};
    QStringList wanted;
    QList<Direction> sides =
        model.is3d() ? QList<Direction>(cubeSides.begin(), cubeSides.end()) : flat;
    if (!areEdges && model.rules.isHexagonal())
        sides << Direction::SouthWest << Direction::NorthEast;
    for (const Direction side : sides)
        wanted << (model.is3d() || sides.size() > 4
                       ? titleOf(side, areEdges ? CellShape::Square : model.rules.shape())
                       : titles[int(side)]);
    if (box.property("sides") == wanted) return;
    box.setProperty("sides", wanted);
    while (box.count() > 1) box.removeItem(1);
    for (qsizetype i = 0; i < sides.size(); ++i) box.addItem(wanted[i], int(sides[i]));
}

QLineEdit* seedField() {
    auto* field = control<QLineEdit>(
        "seed", Text::tr("The same seed and settings always give the same map."));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), field));
    return field;
}

std::uint64_t randomSeed(std::uint64_t former) {
    constexpr quint32 seedCount = 1'000'000;
    return (former % seedCount + QRandomGenerator::global()->bounded(1U, seedCount)) % seedCount;
}

PatternFields::PatternFields(QFormLayout& form)
    : QObject(&form),
      form_(form),
      size_(
          control<QSpinBox>("pattern", tr("Every window of N x N cells in the map comes from the "
                                          "example. At 1, only which tiles touch is learned. Below "
                                          "that, an example of tiles is learned by patches."))),
      wrapInput_(
          control<QCheckBox>("wrapInput", tr("The sample tiles seamlessly."), tr("Example wraps"))),
      sizeRow_(rowOf({size_, wrapInput_})),
      symmetry_(control<QComboBox>("symmetry", tr("Also learn the sample turned or mirrored."))) {
    size_->setRange(1, maxPatternSize);
    size_->setKeyboardTracking(false);
    symmetry_->addItem(tr("1: as drawn"), 1);
    symmetry_->addItem(tr("2: also mirrored"), 2);
    symmetry_->addItem(tr("4: also turned once"), 4);
    symmetry_->addItem(tr("8: every way"), 8);
    addField(form, tr("Pattern size"), sizeRow_);
    addField(form, tr("Symmetry"), symmetry_);
    connect(size_, &QSpinBox::valueChanged, this, &PatternFields::edited);
    connect(wrapInput_, &QCheckBox::toggled, this, &PatternFields::edited);
    connect(symmetry_, &QComboBox::currentIndexChanged, this, &PatternFields::edited);
}

PatternOptions PatternFields::options() const {
    return {size_->value(), std::max(1, symmetry_->currentData().toInt()), wrapInput_->isChecked()};
}

void PatternFields::show(const std::optional<PatternOptions>& options, bool areTiles) {
    const QSignalBlocker quiet(this);
    symmetry_->setItemText(2, areTiles ? tr("4: all four turns") : tr("4: also turned once"));
    size_->setMinimum(areTiles ? byPatches : 1);
    size_->setSpecialValueText(areTiles ? tr("Patches") : QString());
    const PatternOptions shown = options.value_or(PatternOptions());
    size_->setValue(shown.size);
    wrapInput_->setChecked(shown.wrapInput);
    symmetry_->setCurrentIndex(symmetry_->findData(shown.symmetry));
    form_.setRowVisible(sizeRow_, options.has_value());
    form_.setRowVisible(symmetry_, options.has_value());
}

void listGrids(QComboBox& box, const std::vector<Topology>& grids, const Topology& current) {
    const QSignalBlocker quiet(box);
    box.clear();
    for (const Topology& grid : grids) box.addItem(titleOf(grid), nameOf(grid));
    if (box.findData(nameOf(current)) < 0) box.addItem(titleOf(current), nameOf(current));
    box.setCurrentIndex(box.findData(nameOf(current)));
}

}  // namespace tilewave
