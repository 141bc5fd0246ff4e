// The parts that the docks' forms are built from, so that they all line up and behave alike.
#pragma once

#include <QAbstractButton>

class QFormLayout;

namespace tilewave {

template <typename Control>
Control* control(const char* name, const QString& toolTip) {
    auto* made = new Control;
    made->setObjectName(name);
    made->setToolTip(toolTip);
    // A clicked button that took the focus would also take the space bar from Play.
    if (std::is_base_of_v<QAbstractButton, Control>) made->setFocusPolicy(Qt::TabFocus);
    return made;
}

/// The widgets side by side. The first takes the focus for the row.
QWidget* rowOf(const QList<QWidget*>& widgets);

/// Adds a row whose label is as wide as those of every other form.
void addField(QFormLayout& form, const QString& label, QWidget* field);

}  // namespace tilewave
