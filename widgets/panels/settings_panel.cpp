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

#include "core/document/setting_options.h"
#include "core/text/text.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"
#include "widgets/panels/border_field.h"
#include "widgets/panels/grid_field.h"
#include "widgets/panels/world_field.h"
#include "widgets/session/solve_controller.h"

namespace tilewave {
namespace {

constexpr std::array speeds = {
    1,   2,   4,    8,    15,   30,    70,   SolveController::defaultSpeed,
    300, 600, 1200, 2500, 5000, 10000, 20000};

using Values = SettingOption::Values;

void applyText(const Values& values, const QString& text, Document& document,
               Document::Gesture gesture = {}) {
    Settings settings = document.settings();
    values.set(settings, text);
    document.setSettings(settings, gesture);
}

/// Calls `show` now and whenever the settings may differ from the control, as after a refusal.
template <typename Show>
void keepShown(QWidget* control, const Document& document, const Show& show) {
    const auto showQuietly = [=] {
        const QSignalBlocker quiet(control);
        show();
    };
    QObject::connect(&document, &Document::settingsChanged, control, showQuietly);
    showQuietly();
}

/// The number beside a slider. All are equally wide, so that the sliders are equally long.
QLabel* valueLabel() {
    auto* label = new QLabel;
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(u"20,000/s"_qs));
    return label;
}

QWidget* choiceField(const SettingOption& option, Document& document) {
    const Values values = option.values;
    QComboBox* box = choiceBox(option);
    keepShown(box, document, [=, &document] {
        box->setCurrentIndex(int(values.names.indexOf(values.get(document.settings()))));
    });
    QObject::connect(box, &QComboBox::currentIndexChanged, &document,
                     [=, &document](int row) { applyText(values, values.names[row], document); });
    return box;
}

QWidget* numberField(const SettingOption& option, Document& document) {
    const Values values = option.values;
    auto* slider = control<QSlider>(option.key, option.tip);
    slider->setOrientation(Qt::Horizontal);
    slider->setPageStep(2);
    slider->setRange(qRound(values.least / values.step), qRound(values.most / values.step));
    QLabel* figure = valueLabel();
    keepShown(slider, document, [=, &document] {
        const double value = values.get(document.settings()).toDouble();
        slider->setValue(qRound(value / values.step));
        figure->setText(figure->locale().toString(value));
    });
    const auto drag = std::make_shared<Document::Gesture>();
    QObject::connect(slider, &QSlider::sliderPressed, slider,
                     [drag] { *drag = History::newGesture(); });
    QObject::connect(slider, &QSlider::valueChanged, &document, [=, &document](int steps) {
        applyText(values, QString::number(steps * values.step), document,
                  slider->isSliderDown() ? *drag : Document::Gesture::None);
    });
    return rowOf({slider, figure});
}

}  // namespace

SettingsPanel::SettingsPanel(EditQueue& edits, const MapActions& controls)
    : edits_(edits),
      document_(edits.document()),
      seed_(seedField()),
      width_(sideBox("width", tr("Width, in cells"))),
      height_(sideBox("height", tr("Height, in cells"))),
      depth_(sideBox("depth", tr("Height, in floors"))),
      wrapX_(control<QCheckBox>("wrapX", tr("The map's right edge joins its left."), tr("Across"))),
      wrapY_(control<QCheckBox>("wrapY", tr("The map's bottom edge joins its top."), tr("Down"))),

      speed_(control<QSlider>("speed", tr("Choices a second while playing"))),
      speedText_(valueLabel()) {
    setUpControls();
    layOut(edits, controls);
    showSettings();
    applySpeed();

    connect(seed_, &QLineEdit::editingFinished, this, &SettingsPanel::apply);
    for (QSpinBox* side : {width_, height_, depth_})
        connect(side, &QSpinBox::valueChanged, this, &SettingsPanel::apply);
    for (QCheckBox* wrap : {wrapX_, wrapY_})
        connect(wrap, &QCheckBox::toggled, this, &SettingsPanel::apply);

    connect(speed_, &QSlider::valueChanged, this, &SettingsPanel::applySpeed);
    connect(&document_, &Document::settingsChanged, this, &SettingsPanel::showSettings);
}

void SettingsPanel::setUpControls() {
    speed_->setRange(0, int(speeds.size()) - 1);
    speed_->setValue(
        int(std::ranges::find(speeds, SolveController::defaultSpeed) - speeds.begin()));
    speed_->setOrientation(Qt::Horizontal);
    speed_->setPageStep(2);
}

void SettingsPanel::layOut(EditQueue& edits, const MapActions& controls) {
    auto* dice = control<QToolButton>("dice", {});
    dice->setDefaultAction(controls.newSeed);
    auto* form = withoutMargins(new QFormLayout(this));
    addField(*form, tr("Seed"), rowOf({seed_, dice}));
    addField(*form, tr("Size"),
             rowOf({width_, new QLabel(QChar(0xD7)), height_, buttonFor(controls.extend)}));
    addField(*form, tr("Floors"), depth_);
    connectAndCall(&document_, &Document::sourceChanged, this,
                   [this, form] { form->setRowVisible(depth_, document_.model().is3d()); });
    QWidget* grid = gridField(edits);
    grid->layout()->addWidget(checkBoxFor(controls.endless));
    addField(*form, tr("Grid"), grid);
    QWidget* place = worldField(edits);
    QWidget* following = checkBoxFor(controls.followView);
    QWidget* wrap = rowOf({wrapX_, wrapY_});
    QWidget* border = new BorderField(document_);
    addField(*form, tr("Window at"), place);
    addField(*form, {}, following);
    addField(*form, tr("Wrap"), wrap);
    addField(*form, tr("Border"), border);
    connectAndCall(&document_, &Document::changed, this, [=, this] {
        const bool isEndless = document_.settings().world.has_value();
        for (QWidget* field : {place, following}) form->setRowVisible(field, isEndless);
        form->setRowVisible(wrap, !isEndless);
        form->setRowVisible(border, !isEndless || document_.model().is3d());
    });
    for (const SettingOption& option : settingOptions()) {
        if (option.title.isEmpty()) continue;
        QWidget* field =
            (option.values.names.isEmpty() ? numberField : choiceField)(option, document_);
        addField(*form, option.title, field);
        if (option.matters != nullptr)
            connectAndCall(&document_, &Document::changed, field, [=, this] {
                form->setRowVisible(field, option.matters(document_.model(), document_.settings()));
            });
    }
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
    for (QCheckBox* wrap : {wrapX_, wrapY_})
        wrap->setEnabled(settings.topology.kind != GridKind::Irregular);
}

void SettingsPanel::apply() {
    if (showing_) return;
    Settings settings = document_.settings();
    bool isSeed = false;
    if (const quint64 seed = seed_->text().toULongLong(&isSeed); isSeed) settings.seed = seed;
    const Extent size{width_->value(), height_->value(), depth_->value()};
    if (settings.world && size != settings.size && size.depth == settings.size.depth)
        return edits_.submit({tr("Resize"), [size](Project project, LayerId, Job& job) {
                                  return resizedMap(std::move(project), size, {}, job);
                              }});
    settings.resize(size);
    settings.wrap = {wrapX_->isChecked(), wrapY_->isChecked()};
    document_.setSettings(settings);
    showSettings();  // puts back whatever was refused
}

void SettingsPanel::applySpeed() {
    const int speed = speeds[speed_->value()];
    speedText_->setText(tr("%1/s").arg(Text::count(speed)));
    emit speedChanged(speed);
}

}  // namespace tilewave
