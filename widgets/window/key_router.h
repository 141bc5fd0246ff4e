// Sends the keys that must work wherever the focus is to where they belong: Space pans the map,
// and Undo and Redo are the map's even in a field.
#pragma once

#include <QObject>

class QAction;
class QKeyEvent;

namespace tilewave {

class MapView;

class KeyRouter : public QObject {
    Q_OBJECT

public:
    /// It watches the canvas's window, and goes with the canvas. `always` are the actions whose
    /// keys no field may take.
    KeyRouter(MapView& canvas, QList<QAction*> always);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool routeSpace(const QWidget& focused, QKeyEvent& key);

    MapView& canvas_;
    QList<QAction*> always_;
};

}  // namespace tilewave
