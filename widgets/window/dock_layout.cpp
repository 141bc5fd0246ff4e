#include "widgets/window/dock_layout.h"

#include <QAction>
#include <QDockWidget>
#include <QEvent>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTimer>

#include "widgets/window/scroll_pane.h"

namespace tilewave {
namespace {

constexpr auto geometryKey = "window/geometry";

}  // namespace

DockLayout::DockLayout(const Document& document, QMainWindow& window)
    : QObject(&window), document_(document), window_(window) {
    window.installEventFilter(this);
    connect(&document, &Document::changed, this, [this] {
        if (shown_ == layoutKey()) return;
        remember();
        showNeeded();
    });
}

QDockWidget* DockLayout::add(const Need& isNeeded, const char* name, const QString& title,
                             QWidget* content, Group group) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(new ScrollPane(content));
    groups_[group].isEmpty() ? window_.addDockWidget(Qt::RightDockWidgetArea, dock)
                             : window_.tabifyDockWidget(groups_[group].back(), dock);
    groups_[group] << dock;
    // A dock behind another tab is only moved out of sight, and would go on taking keys.
    connect(dock, &QDockWidget::visibilityChanged, this, [this, dock](bool isInView) {
        if (!isInView && dock->isAncestorOf(window_.focusWidget()))
            window_.centralWidget()->setFocus();
    });
    docks_.append({isNeeded, dock});
    return dock;
}

void DockLayout::liftWhile(const Need& isLifted, QDockWidget* dock) {
    isLifted_ = isLifted;
    lifted_ = dock;
}

/// Narrows the tabs of each group, which the window makes by itself, so that they all fit the
/// column.
bool DockLayout::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ChildPolished) return false;
    if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child());
        tabs != nullptr && tabs->styleSheet().isEmpty())
        tabs->setStyleSheet("QTabBar::tab { padding: 4px 6px; }");
    return false;
}

QString DockLayout::layoutKey() const {
    QString key = "window/docks-";
    for (const auto& [isNeeded, dock] : docks_) key += isNeeded(document_) ? u'1' : u'0';
    return isLifted_ && isLifted_(document_) ? key + u'^' : key;
}

/// Gives the column and its groups their usual sizes.
void DockLayout::shareOut() {
    const int line = window_.fontMetrics().height();
    const int upper = std::max(13 * line, window_.height() / 3);
    QList<QDockWidget*> docks;
    QList<int> heights;
    for (const Group group : {Upper, Lower}) {
        for (QDockWidget* dock : groups_[group]) {
            if (dock->isHidden() || dock->isFloating()) continue;
            docks << dock;
            heights << (group == Upper ? upper : window_.height() - upper - 5 * line);
        }
    }
    window_.resizeDocks(docks, QList<int>(docks.size(), 20 * line), Qt::Horizontal);
    window_.resizeDocks(docks, heights, Qt::Vertical);
}

void DockLayout::restore() {
    if (!window_.restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        window_.resize(
            QSize(1360, 820).boundedTo(window_.screen()->availableSize() - QSize(0, 30)));
    for (const QList<QDockWidget*>& group : groups_) group.front()->raise();
    showNeeded();
    if (!QSettings().contains(shown_)) shareOut();
}

void DockLayout::remember() const {
    QSettings settings;
    settings.setValue(geometryKey, window_.saveGeometry());
    settings.setValue(shown_, window_.saveState());
}

void DockLayout::showNeeded() {
    shown_ = layoutKey();
    const bool wasHidden = lifted_ != nullptr && lifted_->isHidden();
    for (const auto& [isNeeded, dock] : docks_) {
        const bool isShown = isNeeded(document_);
        dock->setVisible(isShown);
        dock->toggleViewAction()->setVisible(isShown);
    }
    if (!window_.restoreState(QSettings().value(shown_).toByteArray())) placeLifted(wasHidden);
}

void DockLayout::placeLifted(bool wasHidden) {
    if (lifted_ == nullptr || lifted_->isFloating() || lifted_->isHidden()) return;
    const bool isUp = isLifted_(document_);
    if (isUp == window_.tabifiedDockWidgets(groups_[Upper].front()).contains(lifted_) && !wasHidden)
        return;
    window_.tabifyDockWidget(groups_[isUp ? Upper : Lower].front(), lifted_);
    (isUp ? lifted_ : groups_[Upper].front())->raise();
    const auto first = std::ranges::find_if_not(groups_[Lower], &QWidget::isHidden);
    if (first != groups_[Lower].end()) (*first)->raise();
}

}  // namespace tilewave
