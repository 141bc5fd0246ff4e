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
constexpr QChar liftedMark = u'^';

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
    return isLifted_ && isLifted_(document_) ? key + liftedMark : key;
}

/// Gives the column its usual width, or its groups their usual heights.
void DockLayout::shareOut(Qt::Orientation way) {
    const int line = window_.fontMetrics().height();
    const bool isUp = isLifted_ && isLifted_(document_);
    const int upper = std::max((isUp ? 23 : 13) * line, window_.height() / 3);
    QList<QDockWidget*> docks;
    QList<int> sizes;
    for (const auto& [isNeeded, dock] : docks_) {
        if (dock->isHidden() || dock->isFloating()) continue;
        const bool isUpper = groups_[Upper].contains(dock) || (isUp && dock == lifted_);
        const int height = isUpper ? upper : window_.height() - upper - 5 * line;
        docks << dock;
        sizes << (way == Qt::Vertical ? height : 20 * line);
    }
    window_.resizeDocks(docks, sizes, way);
}

void DockLayout::restore() {
    if (!window_.restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        window_.resize(
            QSize(1360, 820).boundedTo(window_.screen()->availableSize() - QSize(0, 30)));
    for (const QList<QDockWidget*>& group : groups_) group.front()->raise();
    showNeeded();
    if (QSettings().contains(shown_)) return;
    shareOut(Qt::Horizontal);
    shareOut(Qt::Vertical);
}

void DockLayout::remember() const {
    QSettings settings;
    settings.setValue(geometryKey, window_.saveGeometry());
    settings.setValue(shown_, window_.saveState());
}

void DockLayout::showNeeded() {
    const bool wasUp = std::exchange(shown_, layoutKey()).endsWith(liftedMark);
    const bool wasHidden = lifted_ != nullptr && lifted_->isHidden();
    for (const auto& [isNeeded, dock] : docks_) {
        const bool isShown = isNeeded(document_);
        dock->setVisible(isShown);
        dock->toggleViewAction()->setVisible(isShown);
    }
    if (!window_.restoreState(QSettings().value(shown_).toByteArray()))
        placeLifted(wasUp, wasHidden);
}

void DockLayout::placeLifted(bool wasUp, bool wasHidden) {
    if (lifted_ == nullptr || lifted_->isFloating()) return;
    const bool isUp = isLifted_(document_);
    const bool hasAppeared = wasHidden && !lifted_->isHidden();
    if (isUp == wasUp && !hasAppeared) return;
    window_.tabifyDockWidget(groups_[isUp ? Upper : Lower].front(), lifted_);
    (isUp ? lifted_ : groups_[Upper].front())->raise();
    const auto first = std::ranges::find_if_not(groups_[Lower], &QWidget::isHidden);
    if (first != groups_[Lower].end()) (*first)->raise();
    if (isUp != wasUp) shareOut(Qt::Vertical);
}

}  // namespace tilewave
