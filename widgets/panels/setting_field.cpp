#include "widgets/panels/setting_field.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>

#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"

namespace tilewave {

namespace {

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
    QObject::connect(&document, &Document::noticeChanged, control, showQuietly);
    showQuietly();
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
    auto* figure = new QLabel;
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setMinimumWidth(figureWidth(*figure));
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

QWidget* settingField(const SettingOption& option, Document& document) {
    return (option.values.names.isEmpty() ? numberField : choiceField)(option, document);
}

int figureWidth(const QWidget& label) {
    return label.fontMetrics().horizontalAdvance(u"20,000/s"_qs);
}

}  // namespace tilewave
