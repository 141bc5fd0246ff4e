// The window's size and its docks. The active layer decides which docks are needed, and
// each set of them remembers how the user laid it out.
#pragma once

#include <array>

#include <QMainWindow>

#include "widgets/session/document.h"

namespace tilewave {

class DockLayout : public QObject {
    Q_OBJECT

public:
    /// The document must outlive this.
    DockLayout(const Document& document, QMainWindow& window);

    using Need = std::function<bool(const Document&)>;
    /// The docks start as two groups of tabs in one column, beside the map.
    enum Group : std::uint8_t { Upper, Lower };

    QDockWidget* add(const Need& isNeeded, const char* name, const QString& title, QWidget* content,
                     Group group);

    /// While `isLifted`, that dock of the lower group starts at the front of the upper one.
    void liftWhile(const Need& isLifted, QDockWidget* dock);

    /// Call once all docks are added.
    void restore();
    void remember() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void shareOut(Qt::Orientation way);
    QString layoutKey() const;
    void showNeeded();
    void placeLifted(bool wasUp, bool wasHidden);

    const Document& document_;
    QMainWindow& window_;
    QList<std::pair<Need, QDockWidget*>> docks_;
    std::array<QList<QDockWidget*>, 2> groups_;
    Need isLifted_;
    QDockWidget* lifted_ = nullptr;
    QString shown_;  // the settings key of the current layout
};

}  // namespace tilewave
