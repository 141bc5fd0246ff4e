#include "widgets/docks/form.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>

namespace tilewave {

QWidget* rowOf(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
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

}  // namespace tilewave
