#include "widgets/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDragEnterEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

#include "widgets/canvas/map_canvas.h"
#include "widgets/chrome/banner.h"
#include "widgets/chrome/legend.h"
#include "widgets/chrome/status_bar.h"
#include "widgets/docks/rule_panel.h"
#include "widgets/docks/settings_panel.h"
#include "widgets/docks/source_panel.h"
#include "widgets/menus/action.h"
#include "widgets/menus/file_menu.h"
#include "widgets/menus/map_menu.h"
#include "widgets/menus/view_menu.h"
#include "widgets/solve/solve_controller.h"

namespace tilewave {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

}  // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent),
      document_(std::make_unique<Document>()),
      solve_(std::make_unique<SolveController>(*document_)),
      canvas_(new MapCanvas(*document_, *solve_)),
      banner_(new Banner) {
    auto* legend = new Legend(*document_);
    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(banner_);
    middle->addWidget(canvas_, 1);
    middle->addWidget(legend);

    createMenus(*legend);
    createDocks();
    createStatusBar();
    routeMessages();
    restoreLayout();
    setAcceptDrops(true);
    canvas_->setFocus();

    const auto showTitle = [this] { setWindowTitle(tr("%1 – Tilewave").arg(document_->title())); };
    connect(document_.get(), &Document::sourceChanged, this, showTitle);
    showTitle();
    solve_->generate();
}

MainWindow::~MainWindow() {
    // The widgets refer to the document and the controller, so they go first.
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) delete child;
}

void MainWindow::open(const QString& location) {
    fileMenu_->open({location});
}

void MainWindow::createMenus(QWidget& legend) {
    fileMenu_ = new FileMenu(*document_, *solve_, this);
    mapMenu_ = new MapMenu(*document_, *solve_, this);
    viewMenu_ = new ViewMenu(*canvas_, legend, this);
    menuBar()->addMenu(fileMenu_);
    menuBar()->addMenu(mapMenu_);
    menuBar()->addMenu(viewMenu_);
    addActionTo(
        *menuBar()->addMenu(tr("&Help")), {"about", tr("&About Tilewave"), tr("Show the version")},
        [this] {
            QMessageBox::about(this, tr("About Tilewave"),
                               tr("Tilewave %1\n\nA map editor built on Wave Function Collapse.")
                                   .arg(QApplication::applicationVersion()));
        })
        ->setMenuRole(QAction::AboutRole);

    QToolBar* tools = addToolBar(tr("Toolbar"));
    tools->setObjectName("toolbar");
    tools->setMovable(false);
    tools->setIconSize({20, 20});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fileMenu_->addToolsTo(*tools);
    tools->addSeparator();
    mapMenu_->addToolsTo(*tools);
    tools->addSeparator();
    viewMenu_->addToolsTo(*tools);
    viewMenu_->addAction(tools->toggleViewAction());
}

void MainWindow::createDocks() {
    auto* source = new SourcePanel(*document_);
    connect(source, &SourcePanel::requested, fileMenu_, &FileMenu::open);
    connect(&fileMenu_->opening(), &BackgroundTask::stopped, source, &SourcePanel::showSource);
    auto* settings = new SettingsPanel(*document_, mapMenu_->newSeedAction());
    connect(settings, &SettingsPanel::speedChanged, solve_.get(), &SolveController::setSpeed);

    auto* map = new QWidget;
    auto* column = new QVBoxLayout(map);
    column->addWidget(source);
    column->addWidget(settings);
    column->addStretch();
    map->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    addDock("mapDock", tr("Settings"), map);
    addDock("rulesDock", tr("Rules"), new RulePanel(*document_));
}

void MainWindow::addDock(const char* name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    addDockWidget(Qt::RightDockWidgetArea, dock);
    viewMenu_->addAction(dock->toggleViewAction());
}

void MainWindow::createStatusBar() {
    auto* status = new StatusBar(*document_, *solve_, *canvas_);
    setStatusBar(status);
    connect(fileMenu_, &FileMenu::exported, status, &StatusBar::notify);
    for (BackgroundTask* task : {&fileMenu_->opening(), &fileMenu_->exporting()}) {
        status->watch(*task);
        connect(mapMenu_, &MapMenu::cancelRequested, task, &BackgroundTask::cancel);
        connect(task, &BackgroundTask::failed, banner_, &Banner::showMessage);
    }
}

void MainWindow::routeMessages() {
    connect(document_.get(), &Document::refused, banner_, &Banner::showMessage);
    connect(solve_.get(), &SolveController::failed, banner_, &Banner::showMessage);
    connect(fileMenu_, &FileMenu::exported, banner_, &QWidget::hide);
    // Whatever went wrong was about the request before this one.
    connect(document_.get(), &Document::requestChanged, banner_,
            [this] { banner_->showMessage(document_->source().warnings.value(0)); });
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize(QSize(1360, 800).boundedTo(screen()->availableSize() - QSize(0, 30)));
    restoreState(settings.value(layoutKey).toByteArray());
}

bool MainWindow::event(QEvent* event) {
    // Space is Play, except where it is the keyboard's only way to work the focused control.
    const QWidget* focused = focusWidget();
    if (event->type() == QEvent::ShortcutOverride && focused != nullptr &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        (focused->inherits("QAbstractButton") || focused->inherits("QAbstractItemView"))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    open(droppedFile(*event));
    // Accepted as a move, the drop would tell a file manager to delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (fileMenu_->exporting().isRunning() &&
        QMessageBox::question(this, tr("Tilewave"),
                              tr("An export is still being written. Quit without it?")) !=
            QMessageBox::Yes)
        return event->ignore();
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
}

}  // namespace tilewave
