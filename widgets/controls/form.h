// The parts that the docks' forms are built from, so that they all line up and behave alike.
#pragma once

#include <QAbstractButton>

class QFormLayout;
class QLabel;
class QSpinBox;

namespace tilewave {

template <typename Control>
Control* control(const char* name, const QString& toolTip) {
    auto* made = new Control;
    made->setObjectName(name);
    made->setToolTip(toolTip);
    made->setAccessibleDescription(toolTip);
    // A clicked button that took the focus would also take the space bar from Play.
    if (std::is_base_of_v<QAbstractButton, Control>) made->setFocusPolicy(Qt::TabFocus);
    return made;
}

/// A number of cells along a map's side, which takes effect when it is typed in full.
QSpinBox* sideBox(const char* name, const QString& toolTip);

/// Plain text that wraps, and never widens its dock.
QLabel* wrappedLabel(const QString& text = {});

/// Controls that trigger the action, and show its state.
QAbstractButton* buttonFor(QAction* action);
QAbstractButton* checkBoxFor(QAction* action);

/// A tool tip is read as HTML whenever it looks like it, and a tile's name might.
QString plainTip(const QString& text);

/// The widgets side by side. The first takes the focus for the row.
QWidget* rowOf(const QList<QWidget*>& widgets);

/// Adds a row whose label is as wide as those of every other form.
void addField(QFormLayout& form, const QString& label, QWidget* field);

}  // namespace tilewave
