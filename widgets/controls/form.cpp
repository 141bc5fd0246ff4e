#include "widgets/controls/form.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>

#include "core/files/size_limits.h"

namespace tilewave {

namespace {

QAbstractButton* bound(QAbstractButton* button, QAction* action) {
    const auto show = [button, action] {
        button->setText(action->iconText());
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    };
    button->setCheckable(action->isCheckable());
    QObject::connect(action, &QAction::changed, button, show);
    QObject::connect(button, &QAbstractButton::clicked, action, [action, show] {
        action->trigger();
        show();
    });
    show();
    return button;
}

}  // namespace

QComboBox* narrowBox(const char* name, const QString& toolTip, const QString& label) {
    auto* box = control<QComboBox>(name, toolTip, label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QSpinBox* sideBox(const char* name, const QString& toolTip) {
    auto* box = control<QSpinBox>(name, toolTip, toolTip);
    box->setRange(1, maxSide);
    box->setKeyboardTracking(false);
    return box;
}

QLineEdit* searchField(const char* name, const QString& label) {
    auto* field = control<QLineEdit>(name, {}, label);
    field->setPlaceholderText(label);
    field->setClearButtonEnabled(true);
    return field;
}

QToolBar* iconBar(const QList<QAction*>& actions) {
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->layout()->setContentsMargins({});
    bar->addActions(actions);
    return bar;
}

QLabel* wrappedLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QAbstractButton* buttonFor(QAction* action) {
    return bound(control<QPushButton>("", action->toolTip()), action);
}

QAbstractButton* checkBoxFor(QAction* action) {
    return bound(control<QCheckBox>("", action->toolTip()), action);
}

QString plainTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QWidget* rowOf(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = withoutMargins(new QHBoxLayout(row));
    for (QWidget* widget : widgets) {
        const bool isField = !widget->inherits("QLabel") && !widget->inherits("QToolButton");
        layout->addWidget(widget, isField ? 1 : 0);
    }
    row->setFocusProxy(widgets.front());
    return row;
}

void addField(QFormLayout& form, const QString& label, QWidget* field) {
    constexpr int labelCharacters = 12;
    auto* text = new QLabel(label);
    text->setMinimumWidth(text->fontMetrics().averageCharWidth() * labelCharacters);
    text->setBuddy(field);
    QWidget* focused = field->focusProxy() != nullptr ? field->focusProxy() : field;
    if (focused->accessibleName().isEmpty()) focused->setAccessibleName(label);
    form.addRow(text, field);
}

QDialogButtonBox* dialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons standard) {
    auto* buttons = new QDialogButtonBox(standard);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

}  // namespace tilewave
