#include "widgets/main_window.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QImageReader>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QToolBar>

#include "core/io/input_file.h"
#include "core/io/solid/model_file.h"
#include "core/io/sources/built_in_sources.h"
#include "core/io/teach/lesson_file.h"
#include "widgets/canvas/map_canvas.h"
#include "widgets/canvas/stage.h"
#include "widgets/chrome/language.h"
#include "widgets/chrome/status_bar.h"
#include "widgets/classroom/classroom.h"
#include "widgets/docks/dock_layout.h"
#include "widgets/docks/seed_strip.h"
#include "widgets/editor_docks.h"
#include "widgets/kit/kit_editor.h"
#include "widgets/menus/action.h"
#include "widgets/menus/edit_menu.h"
#include "widgets/menus/file_menu.h"
#include "widgets/menus/map_menu.h"
#include "widgets/menus/rules_menu.h"
#include "widgets/menus/solid_menu.h"
#include "widgets/menus/teach_menu.h"
#include "widgets/menus/tools_menu.h"
#include "widgets/menus/view_menu.h"
#include "widgets/workspace.h"

namespace tilewave {
namespace {

/// A picture too small to hold many tiles is a sample.
bool mayBeSheet(const QString& path) {
    constexpr int smallestSheet = 64;
    if (!isPictureName(path)) return QFileInfo(path).isDir();
    const QSize size = QImageReader(path).size();
    return std::max(size.width(), size.height()) >= smallestSheet;
}

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

}  // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent),
      workspace_(std::make_unique<Workspace>(this)),
      language_(std::clamp(rememberedChoice("language"), 0, int(languageTitles().size()) - 1)) {
    createInterface();
    setAcceptDrops(true);
    connect(&workspace_->document, &Document::fileChanged, this, &MainWindow::showTitle);
    workspace_->solve.generate();
}

MainWindow::~MainWindow() {
    deleteInterface();  // it refers to the workspace
}

void MainWindow::open(const QString& location) {
    if (isLessonName(location)) return teachMenu_->classroom().open(location);
    // A module stands for its kit, but a voxel model is an example.
    if (const QString folder = QFileInfo(location).path();
        isModelName(location) && !isVoxName(location))
        return workspace_->files.openKit(folder);
    if (!builtInNames().contains(location) && mayBeSheet(location))
        return rulesMenu_->import(location);
    workspace_->files.open(location);
}

void MainWindow::createInterface() {
    applyLanguage(language_);
    stage_ = new Stage(*workspace_);
    docks_ = new DockLayout(workspace_->document, *this);
    setCentralWidget(stage_);
    createMenus();
    viewMenu_->addActions(
        addEditorDocks(*docks_, *workspace_, *kit_,
                       {*toolsMenu_, *mapMenu_, *rulesMenu_, *landMenu_, *solidMenu_}));
    createStatusBar();
    docks_->restore();
    stage_->setFocus();
    showTitle();
}

void MainWindow::deleteInterface() {
    delete docks_;
    QList<QPointer<QWidget>> parts;
    // The rest, such as tab bars, belong to the window's layout.
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (child == stage_ || child->isWindow() || child->inherits("QDockWidget") ||
            child->inherits("QToolBar") || child == menuWidget() || child->inherits("QStatusBar"))
            parts << child;
    for (const QPointer<QWidget>& part : parts) delete part;
}

/// The work and its history are in the workspace, so only the widgets are made again.
void MainWindow::setLanguage(int language) {
    if (std::exchange(language_, language) == language) return;
    docks_->remember();
    deleteInterface();
    createInterface();
}

void MainWindow::createMenus() {
    auto& [document, solve, land, bench, files, recovery, doctor, artWatcher] = *workspace_;
    auto* driver = new ToolDriver(bench, stage_->canvas(), stage_);
    driver->follow(stage_->solidView());
    kit_ = new KitEditor(files, stage_);
    auto* fileMenu = new FileMenu(files, solve, *stage_, this);
    editMenu_ = new EditMenu(bench, *driver, files);
    toolsMenu_ = new ToolsMenu(bench, *driver, this);
    mapMenu_ = new MapMenu(bench, solve, this);
    landMenu_ = new LandMenu(bench, land, files, *fileMenu);
    rulesMenu_ = new RulesMenu(bench, files);
    fileMenu->insertActions(fileMenu->findChild<QMenu*>("recent")->menuAction(),
                            rulesMenu_->importActions());
    connect(fileMenu, &FileMenu::chosen, this, &MainWindow::open);
    viewMenu_ = new ViewMenu(*stage_, this);
    addChoiceTo(*viewMenu_, {"language", tr("Lan&guage"), languageTitles()}, [this](int language) {
        if (language != language_)
            QTimer::singleShot(0, this, [this, language] { setLanguage(language); });
    });
    viewMenu_->addSeparator();
    solidMenu_ = new SolidMenu(*stage_, *kit_, this);
    teachMenu_ = new TeachMenu(document, this);
    for (QMenu* menu : std::array<QMenu*, 9>{fileMenu, editMenu_, toolsMenu_, mapMenu_, rulesMenu_,
                                             landMenu_, solidMenu_, viewMenu_, teachMenu_})
        menuBar()->addMenu(menu);
    createHelpMenu();
    stage_->offerOnSelection(editMenu_->selectionActions());
    connect(editMenu_, &EditMenu::cancelRequested, mapMenu_, &MapMenu::interrupt);
    connect(editMenu_, &EditMenu::cancelRequested, landMenu_, &LandMenu::stopDemo);

    QToolBar* top = createToolBar("toolbar", tr("Toolbar"), Qt::TopToolBarArea);
    top->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolsMenu_->addModesTo(*top);
    top->addSeparator();
    fileMenu->addToolsTo(*top);
    top->addSeparator();
    editMenu_->addToolsTo(*top);
    top->addSeparator();
    viewMenu_->addToolsTo(*top);
    top->addSeparator();
    mapMenu_->addToolsTo(*top);
    landMenu_->addToolsTo(*top);
    toolsMenu_->addToolsTo(*createToolBar("toolbox", tr("Tools"), Qt::LeftToolBarArea));
}

void MainWindow::createHelpMenu() {
    addActionTo(
        *menuBar()->addMenu(tr("&Help")), {"about", tr("&About Tilewave"), tr("Show the version")},
        [this] {
            QMessageBox::about(this, tr("About Tilewave"),
                               tr("Tilewave %1\n\nA map editor built on Wave Function Collapse.")
                                   .arg(QApplication::applicationVersion()));
        })
        ->setMenuRole(QAction::AboutRole);
}

QToolBar* MainWindow::createToolBar(const char* name, const QString& title, Qt::ToolBarArea area) {
    auto* tools = new QToolBar(title);
    tools->setObjectName(name);
    tools->setMovable(false);
    tools->setIconSize({20, 20});
    addToolBar(area, tools);
    viewMenu_->addAction(tools->toggleViewAction());
    return tools;
}

void MainWindow::createStatusBar() {
    auto* status = new StatusBar(*workspace_, *stage_);
    setStatusBar(status);
    connect(&workspace_->files, &ProjectFiles::written, status, &StatusBar::notify);
    for (BackgroundTask* task :
         {&workspace_->files.reading(), &workspace_->files.writing(),
          &workspace_->bench.edits().task(), &workspace_->doctor.task(), &stage_->seeds().task()}) {
        status->watch(*task);
        connect(editMenu_, &EditMenu::cancelRequested, task, &BackgroundTask::cancel);
        connect(task, &BackgroundTask::failed, status,
                [this](const QString& reason) { workspace_->document.tell({reason}); });
    }
}

void MainWindow::showTitle() {
    const Document& document = workspace_->document;
    // Doubled, the marker's own spelling stays text in a file's name.
    setWindowTitle(tr("%1[*] – Tilewave").arg(document.title().replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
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
    const QString path = droppedFile(*event);
    if (workspace_->document.mode() == Mode::Land && isPictureName(path))
        landMenu_->openSheet(path);
    else
        open(path);
    // Accepted as a move, the drop would tell a file manager to delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    ProjectFiles& files = workspace_->files;
    if (mayClose_ || (!workspace_->document.isModified() && !files.writing().isRunning()))
        return docks_->remember();
    event->ignore();
    files.whenSafe([this] {
        mayClose_ = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

}  // namespace tilewave
