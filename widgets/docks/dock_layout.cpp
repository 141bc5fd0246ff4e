#include "widgets/docks/dock_layout.h"

#include <QAction>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>

#include "widgets/docks/scroll_pane.h"

namespace tilewave {
namespace {

constexpr auto geometryKey = "window/geometry";

const char* layoutKey(Mode mode) {
    return std::array{"window/layout", "window/landLayout", "window/levelLayout"}[int(mode)];
}

}  // namespace

DockLayout::DockLayout(const Document& document, QMainWindow& window)
    : QObject(&window), document_(document), window_(window), shown_(document.mode()) {
    connect(&document, &Document::modeChanged, this, [this] {
        remember();
        showMode();
    });
}

QDockWidget* DockLayout::add(const QList<Mode>& modes, const char* name, const QString& title,
                             QWidget* content) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    auto* pane = new ScrollPane(content);
    dock->setWidget(pane);
    connect(pane, &ScrollPane::grown, this, &DockLayout::fitPanes, Qt::QueuedConnection);
    window_.addDockWidget(Qt::RightDockWidgetArea, dock);
    docks_.append({modes, dock});
    return dock;
}

/// All at once, or each would take the room of the last.
void DockLayout::fitPanes() {
    QList<QDockWidget*> docks;
    QList<int> heights;
    for (const auto& [modes, dock] : docks_) {
        const QWidget& pane = *dock->widget();
        if (!dock->isVisible() || dock->isFloating() || pane.maximumHeight() == QWIDGETSIZE_MAX)
            continue;
        const int titleBar = dock->height() - pane.height();
        docks.append(dock);
        heights.append(std::min(pane.maximumHeight() + titleBar, window_.height() / 2));
    }
    window_.resizeDocks(docks, heights, Qt::Vertical);
}

void DockLayout::restore() {
    if (!window_.restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        window_.resize(
            QSize(1360, 820).boundedTo(window_.screen()->availableSize() - QSize(0, 30)));
    showMode();
}

void DockLayout::remember() const {
    QSettings settings;
    settings.setValue(geometryKey, window_.saveGeometry());
    settings.setValue(layoutKey(shown_), window_.saveState());
}

void DockLayout::showMode() {
    shown_ = document_.mode();
    for (const auto& [modes, dock] : docks_) {
        dock->setVisible(modes.contains(shown_));
        dock->toggleViewAction()->setVisible(modes.contains(shown_));
    }
    window_.restoreState(QSettings().value(layoutKey(shown_)).toByteArray());
}

}  // namespace tilewave
