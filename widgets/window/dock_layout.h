// The window's size and its docks. Each mode has docks of its own, and remembers how the user laid
// them out.
#pragma once

#include <QMainWindow>

#include "widgets/session/document.h"

namespace tilewave {

class DockLayout : public QObject {
    Q_OBJECT

public:
    /// The document must outlive this.
    DockLayout(const Document& document, QMainWindow& window);

    QDockWidget* add(const QList<Mode>& modes, const char* name, const QString& title,
                     QWidget* content);

    /// One that only some projects need.
    using Need = std::function<bool(const Project&)>;
    QDockWidget* add(const Need& isNeeded, const char* name, const QString& title,
                     QWidget* content);
    void tabify(QDockWidget* first, QDockWidget* second) {
        window_.tabifyDockWidget(first, second);
    }
    /// Call once all docks are added.
    void restore();
    void remember() const;

private:
    void fitPanes();
    QString layoutKey() const;
    void showMode();

    const Document& document_;
    QMainWindow& window_;
    QList<std::pair<Need, QDockWidget*>> docks_;
    QString shown_;  // the key of the layout
};

}  // namespace tilewave
