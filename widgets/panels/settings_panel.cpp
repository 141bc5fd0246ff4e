#include "widgets/panels/settings_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

#include "core/text/text.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"
#include "widgets/panels/border_field.h"
#include "widgets/session/solve_controller.h"

namespace tilewave {
namespace {

constexpr int stepsPerUnit = 2;  // the coherence slider moves in halves

constexpr std::array speeds = {
    1,   2,   4,    8,    15,   30,    70,   SolveController::defaultSpeed,
    300, 600, 1200, 2500, 5000, 10000, 20000};

}  // namespace

SettingsPanel::SettingsPanel(Document& document, const MapMenu::Controls& controls, QWidget* parent)
    : QWidget(parent),
      document_(document),
      seed_(seedField()),
      width_(sideBox("width", tr("Width, in cells"))),
      height_(sideBox("height", tr("Height, in cells"))),
      depth_(sideBox("depth", tr("Height, in floors"))),
      wrapX_(control<QCheckBox>("wrapX", tr("The map's right edge joins its left."))),
      wrapY_(control<QCheckBox>("wrapY", tr("The map's bottom edge joins its top."))),
      order_(orderBox()),
      coherence_(control<QSlider>(
          "coherence", tr("How strongly a tile draws more of itself. At 1 it has no effect."))),
      coherenceText_(new QLabel),
      speed_(control<QSlider>("speed", tr("Choices a second while playing"))),
      speedText_(new QLabel) {
    setUpControls();
    layOut(controls);
    showSettings();
    applySpeed();

    connect(seed_, &QLineEdit::editingFinished, this, &SettingsPanel::apply);
    for (QSpinBox* side : {width_, height_, depth_})
        connect(side, &QSpinBox::valueChanged, this, &SettingsPanel::apply);
    for (QCheckBox* wrap : {wrapX_, wrapY_})
        connect(wrap, &QCheckBox::toggled, this, &SettingsPanel::apply);
    connect(order_, &QComboBox::currentIndexChanged, this, &SettingsPanel::apply);
    connect(coherence_, &QSlider::valueChanged, this, &SettingsPanel::apply);
    connect(coherence_, &QSlider::sliderPressed, this, [this] { drag_ = History::newGesture(); });
    connect(speed_, &QSlider::valueChanged, this, &SettingsPanel::applySpeed);
    connect(&document, &Document::settingsChanged, this, &SettingsPanel::showSettings);
}

void SettingsPanel::setUpControls() {
    wrapX_->setText(tr("Across"));
    wrapY_->setText(tr("Down"));
    coherence_->setRange(int(minCoherence * stepsPerUnit), int(maxCoherence * stepsPerUnit));
    speed_->setRange(0, int(speeds.size()) - 1);
    speed_->setValue(
        int(std::ranges::find(speeds, SolveController::defaultSpeed) - speeds.begin()));
    for (QSlider* slider : {coherence_, speed_}) {
        slider->setOrientation(Qt::Horizontal);
        slider->setPageStep(2);
    }
    for (QLabel* value : {coherenceText_, speedText_}) {
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        value->setMinimumWidth(
            fontMetrics().horizontalAdvance(tr("%1/s").arg(Text::count(speeds.back()))));
    }
}

void SettingsPanel::layOut(const MapMenu::Controls& controls) {
    auto* dice = control<QToolButton>("dice", {});
    dice->setDefaultAction(controls.newSeed);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    addField(*form, tr("Seed"), rowOf({seed_, dice}));
    addField(*form, tr("Size"),
             rowOf({width_, new QLabel(QChar(0xD7)), height_, buttonFor(controls.grow)}));
    addField(*form, tr("Floors"), depth_);
    const auto showDepth = [this, form] { form->setRowVisible(depth_, document_.model().is3d()); };
    connect(&document_, &Document::sourceChanged, this, showDepth);
    showDepth();
    addField(*form, tr("Wrap"), rowOf({wrapX_, wrapY_}));
    addField(*form, tr("Border"), new BorderField(document_));
    addField(*form, tr("Order"), order_);
    addField(*form, tr("Coherence"), rowOf({coherence_, coherenceText_}));
    addField(*form, tr("Speed"), rowOf({speed_, speedText_}));
    for (const auto& [label, action] :
         {std::pair(tr("Look"), controls.smooth), {tr("Coast"), controls.dropOutline}}) {
        QAbstractButton* field = action->isCheckable() ? checkBoxFor(action) : buttonFor(action);
        addField(*form, label, field);
        form->setRowVisible(field, action->isEnabled());
        connect(action, &QAction::enabledChanged, form,
                [=](bool enabled) { form->setRowVisible(field, enabled); });
    }
}

void SettingsPanel::showSettings() {
    const QScopedValueRollback guard(showing_, true);
    const Settings& settings = document_.settings();
    seed_->setText(QString::number(settings.seed));
    width_->setValue(settings.size.width);
    height_->setValue(settings.size.height);
    depth_->setValue(settings.size.depth);
    wrapX_->setChecked(settings.wrap.x);
    wrapY_->setChecked(settings.wrap.y);
    order_->setCurrentIndex(int(settings.order));
    coherence_->setValue(qRound(settings.coherence * stepsPerUnit));
    coherenceText_->setText(locale().toString(settings.coherence));
}

void SettingsPanel::apply() {
    if (showing_) return;
    Settings settings = document_.settings();
    bool isSeed = false;
    if (const quint64 seed = seed_->text().toULongLong(&isSeed); isSeed) settings.seed = seed;
    settings.resize({width_->value(), height_->value(), depth_->value()});
    settings.wrap = {wrapX_->isChecked(), wrapY_->isChecked()};
    settings.order = Order(order_->currentIndex());
    if (sender() == coherence_) settings.coherence = double(coherence_->value()) / stepsPerUnit;
    document_.setSettings(settings, coherence_->isSliderDown() ? drag_ : Document::Gesture::None);
    showSettings();  // puts back whatever was refused
}

void SettingsPanel::applySpeed() {
    const int speed = speeds[speed_->value()];
    speedText_->setText(tr("%1/s").arg(Text::count(speed)));
    emit speedChanged(speed);
}

}  // namespace tilewave
