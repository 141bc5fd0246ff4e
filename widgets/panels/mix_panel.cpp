#include "widgets/panels/mix_panel.h"

#include <numeric>

#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

#include "core/engine/guides/mix_table.h"
#include "core/engine/map/guide_choice.h"
#include "core/text/goal_wording.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {
namespace {

constexpr std::size_t mostSliders = 40;

/// The indices into the table that get a slider: all in order or, if too many, the commonest.
std::vector<std::size_t> namesToList(const MixTable& mix) {
    const Shares shares = mix.usual();
    std::vector<std::size_t> names(shares.size());
    std::iota(names.begin(), names.end(), 0);
    if (names.size() <= mostSliders) return names;
    std::ranges::stable_sort(names, std::greater(), [&](std::size_t name) { return shares[name]; });
    names.resize(mostSliders);
    return names;
}

QLabel* figureLabel(const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return label;
}

}  // namespace

MixPanel::MixPanel(Document& document)
    : document_(document),
      form_(new QFormLayout(this)),
      list_(new QScrollArea),
      featureSize_(control<QSpinBox>("featureSize",
                                     tr("About how many cells a lake or a forest is across"))),
      summary_(wrappedLabel()),
      reset_(control<QToolButton>(
          "resetMix", tr("Go back to the shares of the weights or the example"), tr("Reset"))) {
    featureSize_->setRange(minFeatureSize - 1, maxFeatureSize);
    featureSize_->setSpecialValueText(tr("To suit the map"));
    featureSize_->setKeyboardTracking(false);
    featureSize_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    summary_->setObjectName("mixSummary");
    summary_->setForegroundRole(QPalette::PlaceholderText);
    addField(*form_, tr("Feature size"), featureSize_);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setWidgetResizable(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form_->addRow(list_);
    QWidget* last = rowOf({summary_, reset_});
    static_cast<QBoxLayout*>(last->layout())->setStretch(0, 1);
    form_->addRow(last);

    connect(featureSize_, &QSpinBox::valueChanged, this, [this](int size) {
        Settings settings = document_.settings();
        settings.featureSize = size < minFeatureSize ? 0 : size;
        document_.setSettings(settings);
    });
    connect(reset_, &QAbstractButton::clicked, this, [this] {
        Settings settings = document_.settings();
        settings.mix.clear();
        document_.setSettings(settings);
    });
    connect(&document, &Document::sourceChanged, this, &MixPanel::listTiles);
    connect(&document, &Document::rulesChanged, this, &MixPanel::showSettings);
    connect(&document, &Document::settingsChanged, this, &MixPanel::showSettings);
    connect(&document, &Document::mapChanged, this, &MixPanel::measure);
    listTiles();
}

void MixPanel::listTiles() {
    measuring_.abandon();
    rows_.clear();
    auto* table = new QWidget;
    auto* grid = withoutMargins(new QGridLayout(table));
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(2, 1);
    grid->addWidget(figureLabel(tr("Wanted")), 0, 3);
    grid->addWidget(figureLabel(tr("Reached")), 0, 4);
    const MixTable mix(document_.model(), document_.settings());
    isByColour_ = mix.isByColour();
    for (const std::size_t name : namesToList(mix)) {
        const TileId tile = mix.tiles[name];
        if (tile == document_.model().air && !isByColour_) continue;
        const QString title = isByColour_ ? QString::fromStdString(mix.names[name])
                                          : captionOf(document_.source(), tile);
        const Row row{name, mix.names[name], control<QSlider>("share", plainTip(title), title),
                      figureLabel(), figureLabel()};
        row.slider->setOrientation(Qt::Horizontal);
        row.slider->setRange(0, 100);
        auto* picture = new QLabel;
        picture->setPixmap(tilePicture(document_.source(), tile, 18, devicePixelRatioF()));
        auto* label = new QLabel(
            fontMetrics().elidedText(title, Qt::ElideLeft, fontMetrics().averageCharWidth() * 14));
        label->setTextFormat(Qt::PlainText);
        int column = 0;
        for (QWidget* part :
             std::array<QWidget*, 5>{picture, label, row.slider, row.wanted, row.reached})
            grid->addWidget(part, int(rows_.size()) + 1, column++);
        connect(row.slider, &QSlider::valueChanged, this, [this, row] { setShare(row); });
        connect(row.slider, &QSlider::sliderPressed, this,
                [this] { drag_ = History::newGesture(); });
        rows_.push_back(row);
    }
    grid->setRowStretch(int(rows_.size()) + 1, 1);
    list_->setWidget(table);
    summary_->clear();
    showSettings();
}

void MixPanel::showSettings() {
    const Settings& settings = document_.settings();
    const MixTable mix(document_.model(), settings);
    if (mix.isByColour() != isByColour_) return listTiles();
    const QSignalBlocker quiet(featureSize_);
    featureSize_->setValue(settings.featureSize);
    featureSize_->setEnabled(takesGuide(document_.model(), settings));
    form_->setRowVisible(featureSize_, suits(GuideKind::Landscape, document_.model()));
    reset_->setEnabled(!settings.mix.empty());
    const Shares& wanted = mix.wanted;
    for (const Row& row : rows_) {
        const QSignalBlocker still(row.slider);
        if (!row.slider->isSliderDown()) row.slider->setValue(qRound(wanted[row.name] * 100));
        row.wanted->setText(percentText(wanted[row.name]));
    }
}

void MixPanel::measure() {
    if (!isVisible() || !document_.generator().hasMap()) return;
    measuring_.start({}, [this, generator = document_.generator()](Job&) {
        return [this, reached = MixTable(*generator.model, generator.settings)
                                    .reachedIn(generator.map.toGrid())] { showReached(reached); };
    });
}

void MixPanel::showReached(const Shares& reached) {
    const Settings& settings = document_.settings();
    for (const Row& row : rows_) row.reached->setText(percentText(reached[row.name]));
    summary_->setText(describeDistance(reached, MixTable(document_.model(), settings).wanted,
                                       !settings.mix.empty()));
}

/// Applies the row's slider. Other shares are scaled only if the total would otherwise be invalid.
void MixPanel::setShare(const Row& row) {
    Settings settings = document_.settings();
    const double percent = row.slider->value();
    settings.mix.erase(row.tile);
    double others = 0;
    for (const auto& [tile, share] : settings.mix) others += share;
    const bool isLast =
        settings.mix.size() + 1 == MixTable(document_.model(), document_.settings()).names.size();
    if (others > 0 && (isLast || others + percent > 100))
        for (auto& [tile, share] : settings.mix)
            share = std::min(100.0, share * (100 - percent) / others);
    settings.mix[row.tile] = percent;
    document_.setSettings(settings, row.slider->isSliderDown() ? drag_ : Document::Gesture::None);
}

}  // namespace tilewave
