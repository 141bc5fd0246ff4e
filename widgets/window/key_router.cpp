#include "widgets/window/key_router.h"

#include <algorithm>

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

#include "widgets/canvas/map_view.h"

namespace tilewave {

KeyRouter::KeyRouter(MapView& canvas, QList<QAction*> always)
    : QObject(&canvas), canvas_(canvas), always_(std::move(always)) {
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate && watched == &canvas_) canvas_.setPanning(false);
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress &&
         type != QEvent::KeyRelease) ||
        !watched->isWidgetType())
        return false;
    // A dock that floats is a window of its own, and a dialog keeps its keys.
    const auto& focused = *static_cast<QWidget*>(watched);
    const QWidget* window = focused.window();
    if ((window->inherits("QDockWidget") ? window->parentWidget() : window) != canvas_.window())
        return false;

    auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Space && type != QEvent::ShortcutOverride)
        return routeSpace(focused, key);
    // What is typed in a search field is no change to the map, so that field undoes its own text.
    if (const auto* field = qobject_cast<const QLineEdit*>(&focused);
        field != nullptr && field->isClearButtonEnabled() && field->isUndoAvailable())
        return false;
    // Unless the field accepts the override, the action has the key.
    return type == QEvent::ShortcutOverride &&
           std::ranges::any_of(always_, [&](const QAction* action) {
               return action->shortcuts().contains(key.keyCombination());
           });
}

/// Space stays with a field that is being typed in, and with any other control unless the pointer
/// is over the map.
bool KeyRouter::routeSpace(const QWidget& focused, QKeyEvent& key) {
    if (key.type() == QEvent::KeyRelease) {
        if (!key.isAutoRepeat()) canvas_.setPanning(false);
        return false;
    }
    if (focused.inherits("QLineEdit") || (&focused != &canvas_ && !canvas_.underMouse()))
        return false;
    canvas_.setPanning(true);
    return true;
}

}  // namespace tilewave
