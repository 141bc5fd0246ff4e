// The parts that forms and dialogs are built from, so that they all line up and behave alike.
#pragma once

#include <QAbstractButton>
#include <QDialog>
#include <QDialogButtonBox>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QToolBar;

namespace tilewave {

/// `label` is a button's text, or the accessible name of any other control.
template <typename Control>
Control* control(const char* name, const QString& toolTip, const QString& label = {}) {
    auto* made = new Control;
    made->setObjectName(name);
    made->setToolTip(toolTip);
    made->setAccessibleDescription(toolTip);
    if constexpr (std::is_base_of_v<QAbstractButton, Control>) {
        made->setText(label);
        made->setFocusPolicy(Qt::TabFocus);  // with the focus, it would take the canvas's keys
    } else {
        made->setAccessibleName(label);
    }
    return made;
}

/// A combo box that long items do not widen.
QComboBox* narrowBox(const char* name, const QString& toolTip, const QString& label = {});

/// A spin box for a map's width, height or depth. It reports a value only once typing ends.
QSpinBox* sideBox(const char* name, const QString& toolTip);

/// A field for filtering a list, which shows its label while it is empty.
QLineEdit* searchField(const char* name, const QString& label);

/// A row of the actions' icons.
QToolBar* iconBar(const QList<QAction*>& actions);

/// Plain text that wraps, and never widens its dock.
QLabel* wrappedLabel(const QString& text = {});

/// A push button, or a check box, that triggers the action and follows its state.
QAbstractButton* buttonFor(QAction* action);
QAbstractButton* checkBoxFor(QAction* action);

/// Escapes text for a tool tip. Qt reads a tip as HTML if it looks like HTML, as a tile's name
/// might.
QString plainTip(const QString& text);

/// A widget that holds `widgets` in a row. The first is its focus proxy.
QWidget* rowOf(const QList<QWidget*>& widgets);

/// Adds a row whose label is as wide as those of every other form.
void addField(QFormLayout& form, const QString& label, QWidget* field);

template <typename Box>
Box* withoutMargins(Box* layout) {
    layout->setContentsMargins({});
    return layout;
}

/// Gives `parent` a row or column of the widgets. Those also in `stretched` share the spare room.
template <typename Box>
Box* boxLayout(QWidget* parent, const QWidgetList& widgets, const QWidgetList& stretched = {}) {
    auto* box = new Box(parent);
    for (QWidget* widget : widgets) box->addWidget(widget, int(stretched.contains(widget)));
    return box;
}

/// Buttons that accept or reject the dialog.
QDialogButtonBox* dialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons standard);

/// Opens the dialog without blocking, calls `accepted` if the user accepts it, and deletes it.
template <typename Slot>
void openDialog(QDialog* dialog, const Slot& accepted) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, accepted);
    dialog->open();
}

/// Connects the signal to a lambda or a member function, and also calls that now.
template <typename Sender, typename Signal, typename Receiver, typename Slot>
void connectAndCall(const Sender* sender, Signal signal, Receiver* receiver, const Slot& slot) {
    QObject::connect(sender, signal, receiver, slot);
    if constexpr (std::is_member_function_pointer_v<Slot>)
        (receiver->*slot)();
    else
        slot();
}

}  // namespace tilewave
