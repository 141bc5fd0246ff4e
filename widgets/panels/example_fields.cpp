#include "widgets/panels/example_fields.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

#include "core/formats/tiled/palette.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"

namespace tilewave {

TiledFields::TiledFields(QFormLayout& form, QAction* addExample)
    : QObject(&form),
      form_(form),
      rules_(narrowBox("tiledRules",
                       tr("Learn from how the map is drawn, or use one of its Wang sets."))),
      examples_(wrappedLabel()),
      dropExample_(control<QToolButton>(
          "dropExample", tr("Stop learning from the last map that was added."), tr("Drop"))),
      emptyIsTile_(control<QCheckBox>(
          "emptyIsTile", tr("Otherwise nothing is learned from empty cells, and none is made."),
          tr("Counts as a tile"))) {
    auto* add = control<QToolButton>("addExampleButton", addExample->toolTip(), tr("Add…"));
    exampleRow_ = rowOf({examples_, dropExample_, add});
    static_cast<QBoxLayout*>(exampleRow_->layout())->setStretch(0, 1);
    addField(form, tr("Rules"), rules_);
    addField(form, tr("More maps"), exampleRow_);
    addField(form, tr("Empty"), emptyIsTile_);

    connect(add, &QToolButton::clicked, addExample, &QAction::trigger);
    connect(rules_, &QComboBox::currentIndexChanged, this, &TiledFields::edited);
    connect(emptyIsTile_, &QCheckBox::toggled, this, &TiledFields::edited);
    connect(dropExample_, &QToolButton::clicked, this, [this] {
        moreExamples_.resize(std::max<qsizetype>(0, moreExamples_.size() - 1));
        emit edited();
    });
}

void TiledFields::show(const Source& source) {
    const QSignalBlocker quiet(this);
    const TiledChoice& choice = source.request.tiled;
    const Palette* palette = source.palette.get();
    rules_->clear();
    if (palette != nullptr) {
        if (!palette->offeredLayers.isEmpty()) rules_->addItem(tr("Learned from the map"));
        for (const QString& name : palette->offeredWangSets)
            rules_->addItem(tr("Terrains: %1").arg(name), name);
        if (choice.wangSet) rules_->setCurrentIndex(rules_->findData(*choice.wangSet));
    }
    moreExamples_ = choice.moreExamples;
    QStringList names;
    for (const QString& path : moreExamples_) names << QFileInfo(path).fileName();
    examples_->setText(names.isEmpty() ? tr("none") : names.join(u", "));
    dropExample_->setVisible(!names.isEmpty());
    emptyIsTile_->setChecked(choice.emptyIsTile);

    const bool isExample = palette != nullptr && !palette->wangSet;
    form_.setRowVisible(rules_, rules_->count() > 1);
    form_.setRowVisible(exampleRow_, isExample);
    form_.setRowVisible(
        emptyIsTile_, (isExample && !source.model.example.isForPatches) ||
                          (palette != nullptr && source.model.tiles.back().name == emptyTileName));
}

void TiledFields::applyTo(TiledChoice& choice) const {
    if (rules_->count() == 0) return;
    const QVariant set = rules_->currentData();
    choice.wangSet = set.isValid() ? std::optional(set.toString()) : std::nullopt;
    choice.moreExamples = moreExamples_;
    choice.emptyIsTile = emptyIsTile_->isChecked();
}

EdgeFields::EdgeFields(QFormLayout& form) : QObject(&form), form_(form) {
    const QStringList titles = {tr("Right"), tr("Left"), tr("Bottom"), tr("Top")};
    row_ = new QWidget;
    auto* grid = withoutMargins(new QGridLayout(row_));
    grid->setSpacing(2);
    for (const Direction side :
         {Direction::North, Direction::South, Direction::West, Direction::East}) {
        auto* box = sides_[index(side)] =
            control<QCheckBox>(qPrintable("keep-" + nameOf(side)),
                               tr("The map has this edge as the example has it, which keeps the "
                                  "ground at the bottom or a maze closed."));
        box->setText(titles[qsizetype(index(side))]);
        grid->addWidget(box, 0, grid->count());
        connect(box, &QCheckBox::toggled, this, &EdgeFields::edited);
    }
    row_->setFocusProxy(sides_.back());
    addField(form, tr("Keep edges"), row_);
}

void EdgeFields::show(const std::optional<std::array<bool, 4>>& edges) {
    const QSignalBlocker quiet(this);
    for (std::size_t i = 0; i < sides_.size(); ++i) sides_[i]->setChecked(edges && (*edges)[i]);
    form_.setRowVisible(row_, edges.has_value());
}

std::array<bool, 4> EdgeFields::edges() const {
    std::array<bool, 4> kept{};
    std::ranges::transform(sides_, kept.begin(), &QCheckBox::isChecked);
    return kept;
}

}  // namespace tilewave
