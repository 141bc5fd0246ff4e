#include "widgets/docks/dock_layout.h"

#include <QAction>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QTimer>

#include "widgets/docks/scroll_pane.h"

namespace tilewave {
namespace {

constexpr auto geometryKey = "window/geometry";

const char* layoutKey(const Project& project) {
    if (project.isSolid()) return "window/solidLayout";
    return std::array{"window/layout", "window/landLayout",
                      "window/levelLayout"}[int(project.mode)];
}

}  // namespace

DockLayout::DockLayout(const Document& document, QMainWindow& window)
    : QObject(&window),
      document_(document),
      window_(window),
      shown_(layoutKey(document.project())) {
    connect(&document, &Document::changed, this, [this] {
        if (qstrcmp(shown_, layoutKey(document_.project())) == 0) return;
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

QDockWidget* DockLayout::addSolid(const char* name, const QString& title, QWidget* content) {
    return solidDocks_.emplace_back(add({}, name, title, content));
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
        // A height that is asked for a dock with tabs has to hold those too.
        const int tabs =
            window_.tabifiedDockWidgets(dock).isEmpty() ? 0 : 2 * dock->fontMetrics().height();
        docks.append(dock);
        heights.append(std::min(pane.maximumHeight() + titleBar + tabs, window_.height() / 2));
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
    settings.setValue(shown_, window_.saveState());
}

void DockLayout::showMode() {
    shown_ = layoutKey(document_.project());
    for (const auto& [modes, dock] : docks_) {
        const bool isShown = solidDocks_.contains(dock) ? document_.project().isSolid()
                                                        : modes.contains(document_.mode());
        dock->setVisible(isShown);
        dock->toggleViewAction()->setVisible(isShown);
    }
    if (!window_.restoreState(QSettings().value(shown_).toByteArray()))
        QTimer::singleShot(0, this, &DockLayout::fitPanes);
}

}  // namespace tilewave
