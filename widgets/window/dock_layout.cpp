#include "widgets/window/dock_layout.h"

#include <QAction>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QTimer>

#include "widgets/window/scroll_pane.h"

namespace tilewave {
namespace {

constexpr auto geometryKey = "window/geometry";

}  // namespace

DockLayout::DockLayout(const Document& document, QMainWindow& window)
    : QObject(&window), document_(document), window_(window) {
    connect(&document, &Document::changed, this, [this] {
        if (shown_ == layoutKey()) return;
        remember();
        showNeeded();
    });
}

QDockWidget* DockLayout::add(const Need& isNeeded, const char* name, const QString& title,
                             QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    auto* pane = new ScrollPane(content);
    dock->setWidget(pane);
    connect(pane, &ScrollPane::grown, this, &DockLayout::fitPanes, Qt::QueuedConnection);
    window_.addDockWidget(area, dock);
    docks_.append({isNeeded, dock});
    return dock;
}

QString DockLayout::layoutKey() const {
    QString key = "window/docks-";
    for (const auto& [isNeeded, dock] : docks_) key += isNeeded(document_) ? u'1' : u'0';
    return key;
}

/// Resizes the fixed-height docks to their content. It takes one call, or each dock would take its
/// room from the one before.
void DockLayout::fitPanes() {
    QList<QDockWidget*> docks;
    QList<int> heights;
    for (const auto& [isNeeded, dock] : docks_) {
        const QWidget& pane = *dock->widget();
        if (!dock->isVisible() || dock->isFloating() || pane.maximumHeight() == QWIDGETSIZE_MAX)
            continue;
        const int titleBar = dock->height() - pane.height();
        // The height that resizeDocks() takes for a tabbed dock includes its tab bar.
        const bool hasTabs = std::ranges::any_of(
            window_.tabifiedDockWidgets(dock), &QAction::isVisible, &QDockWidget::toggleViewAction);
        const int tabs = hasTabs ? 2 * dock->fontMetrics().height() : 0;
        docks.append(dock);
        heights.append(std::min(pane.maximumHeight() + titleBar + tabs, window_.height() / 2));
    }
    window_.resizeDocks(docks, heights, Qt::Vertical);
}

void DockLayout::restore() {
    if (!window_.restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        window_.resize(
            QSize(1360, 820).boundedTo(window_.screen()->availableSize() - QSize(0, 30)));
    showNeeded();
}

void DockLayout::remember() const {
    QSettings settings;
    settings.setValue(geometryKey, window_.saveGeometry());
    settings.setValue(shown_, window_.saveState());
}

void DockLayout::showNeeded() {
    shown_ = layoutKey();
    for (const auto& [isNeeded, dock] : docks_) {
        const bool isShown = isNeeded(document_);
        dock->setVisible(isShown);
        dock->toggleViewAction()->setVisible(isShown);
    }
    window_.restoreState(QSettings().value(shown_).toByteArray());

    QTimer::singleShot(0, this, &DockLayout::fitPanes);
}

}  // namespace tilewave
