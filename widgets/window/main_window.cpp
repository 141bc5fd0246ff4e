#include "widgets/window/main_window.h"

#include <QDragEnterEvent>
#include <QImageReader>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QToolBar>

#include "core/explain/lessons/lesson_file.h"
#include "core/files/input_file.h"
#include "core/formats/models/model_file.h"
#include "core/project/project_file.h"
#include "core/sources/built_in/built_in_sources.h"
#include "widgets/canvas/map_canvas.h"
#include "widgets/classroom/classroom.h"
#include "widgets/controls/action.h"
#include "widgets/controls/commands.h"
#include "widgets/controls/language.h"
#include "widgets/files/editor_session.h"
#include "widgets/files/kit_editor.h"
#include "widgets/files/tileset_import.h"
#include "widgets/menus/edit_menu.h"
#include "widgets/menus/file_menu.h"
#include "widgets/menus/help_menu.h"
#include "widgets/menus/land_menu.h"
#include "widgets/menus/layer_menu.h"
#include "widgets/menus/map_menu.h"
#include "widgets/menus/menu_3d.h"
#include "widgets/menus/rules_menu.h"
#include "widgets/menus/select_menu.h"
#include "widgets/menus/teach_menu.h"
#include "widgets/menus/tileset_menu.h"
#include "widgets/menus/tools_menu.h"
#include "widgets/menus/view_menu.h"
#include "widgets/panels/central_view.h"
#include "widgets/panels/seed_strip.h"
#include "widgets/window/dock_layout.h"
#include "widgets/window/editor_docks.h"
#include "widgets/window/key_router.h"
#include "widgets/window/status_bar.h"

namespace tilewave {
namespace {

/// Whether the path is a folder, or a picture large enough to be a sheet rather than a sample.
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
      session_(std::make_unique<EditorSession>(this)),
      language_(std::clamp(rememberedChoice("language"), 0, int(languageTitles().size()) - 1)) {
    createInterface();
    setAcceptDrops(true);
    connect(&session_->document, &Document::fileChanged, this, &MainWindow::showTitle);
    session_->solve.generate();
}

MainWindow::~MainWindow() {
    deleteInterface();  // it refers to the session
}

void MainWindow::open(const QString& location) {
    if (isLessonName(location)) return teachMenu_->classroom().open(location);
    // Opening a mesh file opens its folder as a kit. A .vox file is opened as an example.
    if (const QString folder = QFileInfo(location).path();
        isModelName(location) && !isVoxName(location))
        return session_->files.openKit(folder);
    if (const QSize size = isPictureName(location) ? QImageReader(location).size() : QSize();
        qint64(size.width()) * size.height() > maxPicturePixels)
        return startMapFrom(session_->files, location);  // it is too large to work rules out from
    if (!builtInNames().contains(location) && !isProjectLocation(location) && mayBeSheet(location))
        return rulesMenu_->import(location);
    session_->files.open(location);
}

void MainWindow::createInterface() {
    applyLanguage(language_);
    central_ = new CentralView(*session_);
    docks_ = new DockLayout(session_->document, *this);
    setCentralWidget(central_);
    central_->show();  // until it is shown, the docks would take its room

    createMenusAndDocks();
    createStatusBar();
    docks_->restore();
    central_->setFocus();
    showTitle();
}

void MainWindow::deleteInterface() {
    delete docks_;
    QList<QPointer<QWidget>> parts;
    // The rest, such as tab bars, belong to the window's layout.
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (child == central_ || child->isWindow() || child->inherits("QDockWidget") ||
            child->inherits("QToolBar") || child == menuWidget() || child->inherits("QStatusBar"))
            parts << child;
    for (const QPointer<QWidget>& part : parts) delete part;
}

/// Rebuilds the widgets in the new language. The project and its history stay in the session.
void MainWindow::setLanguage(int language) {
    if (std::exchange(language_, language) == language) return;
    docks_->remember();
    deleteInterface();
    createInterface();
}

void MainWindow::createMenusAndDocks() {
    auto& [document, solve, land, toolState, placers, world, files, recovery, advisor, artWatcher] =
        *session_;
    auto* driver = new ToolDriver(toolState, central_->canvas(), central_);
    driver->follow(central_->view3d());
    auto* kit = new KitEditor(files, central_);
    auto* fileMenu = new FileMenu(files, solve, *central_, this);
    editMenu_ = new EditMenu(toolState, *driver, this);
    auto* selectMenu = new SelectMenu(toolState, this);
    auto* layerMenu = new LayerMenu(toolState, files);
    auto* tilesetMenu = new TilesetMenu(toolState, files, editMenu_->turningActions());
    auto* toolsMenu = new ToolsMenu(toolState, *driver, this);
    auto* mapMenu = new MapMenu(toolState, solve, this);
    landMenu_ = new LandMenu(toolState, land, files, *fileMenu);
    rulesMenu_ = new RulesMenu(toolState, files);
    fileMenu->insertActions(fileMenu->findChild<QMenu*>("recent")->menuAction(),
                            rulesMenu_->importActions());
    connect(fileMenu, &FileMenu::chosen, this, &MainWindow::open);
    viewMenu_ = new ViewMenu(*central_, this);
    addChoiceTo(*viewMenu_, {"language", tr("Lan&guage"), languageTitles()}, [this](int language) {
        if (language != language_)
            QTimer::singleShot(0, this, [this, language] { setLanguage(language); });
    });
    viewMenu_->addSeparator();
    addMapSwitching();
    auto* menu3d = new Menu3d(*central_, *kit, this);
    teachMenu_ = new TeachMenu(document, this);
    for (QMenu* menu : std::array<QMenu*, 13>{
             fileMenu, editMenu_, selectMenu, layerMenu, tilesetMenu, toolsMenu, mapMenu,
             rulesMenu_, landMenu_, menu3d, viewMenu_, teachMenu_, new HelpMenu(*this)})
        menuBar()->addMenu(menu);
    applyStoredKeys(*menuBar());
    new KeyRouter(central_->canvas(), editMenu_->historyActions());
    central_->offerOnSelection(selectMenu->solvingActions() + editMenu_->selectionActions());
    connect(tilesetMenu, &TilesetMenu::collisionChanged, this,
            [this] { viewMenu_->collisionAction()->setChecked(true); });
    connect(editMenu_, &EditMenu::cancelRequested, mapMenu, &MapMenu::interrupt);
    connect(mapMenu->controls().followView, &QAction::toggled, &world,
            &WorldFollower::setFollowing);
    connect(editMenu_, &EditMenu::cancelRequested, landMenu_, &LandMenu::stopDemo);

    QToolBar* top = createToolBar("toolbar", tr("Toolbar"), Qt::TopToolBarArea);
    top->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    top->addAction(layerMenu->landAction());
    top->addSeparator();
    fileMenu->addToolsTo(*top);
    top->addSeparator();
    editMenu_->addToolsTo(*top);
    top->addSeparator();
    viewMenu_->addToolsTo(*top);
    top->addSeparator();
    top->addAction(toolsMenu->mendAction());
    top->addSeparator();
    mapMenu->addToolsTo(*top);
    landMenu_->addToolsTo(*top);
    toolsMenu->addToolsTo(*createToolBar("toolbox", tr("Tools"), Qt::LeftToolBarArea));

    viewMenu_->addActions(addEditorDocks(*docks_, *session_, *kit,
                                         {*toolsMenu, *mapMenu, *rulesMenu_, *landMenu_, *layerMenu,
                                          *menu3d, *tilesetMenu, *viewMenu_}));
}

void MainWindow::addMapSwitching() {
    const auto add = [this](const ActionSpec& spec, int step) {
        addActionTo(*viewMenu_, spec, [&files = session_->files, step] {
            files.showMap((files.maps().current() + files.maps().count() + step) %
                          files.maps().count());
        });
    };
    add({"nextMap", tr("Ne&xt Map"), tr("Show the next tab"), tr("Ctrl+Tab")}, 1);
    add({"previousMap", tr("Pre&vious Map"), tr("Show the tab before"), tr("Ctrl+Shift+Tab")}, -1);
    viewMenu_->addSeparator();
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
    auto* status = new StatusBar(*session_, *central_);
    setStatusBar(status);
    connect(&session_->files, &ProjectFiles::written, status, &StatusBar::notify);
    for (BackgroundTask* task :
         {&session_->files.reading(), &session_->files.writing(),
          &session_->toolState.edits().task(), &session_->advisor.task(), &session_->placers.task(),
          &session_->solve.otherLayers(), &central_->seeds().task()}) {
        status->watch(*task);
        connect(editMenu_, &EditMenu::cancelRequested, task, &BackgroundTask::cancel);
        connect(task, &BackgroundTask::failed, status,
                [this](const QString& reason) { session_->document.tell({reason}); });
    }
}

void MainWindow::showTitle() {
    const Document& document = session_->document;
    // Qt takes "[*]" as the modified marker, so one in a file's name is escaped by doubling.
    setWindowTitle(tr("%1[*] – Tilewave").arg(document.title().replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = droppedFile(*event);
    if (session_->document.isOnLand() && isPictureName(path))
        landMenu_->openSheet(path);
    else if (session_->document.project().tiled &&
             (isPictureName(path) || path.endsWith(u".tsx", Qt::CaseInsensitive) ||
              path.endsWith(u".tsj", Qt::CaseInsensitive)))
        addTilesetFrom(session_->files, path);
    else
        open(path);
    // Accepted as a move, the drop would tell a file manager to delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    ProjectFiles& files = session_->files;
    bool hasWork = files.writing().isRunning();
    for (int tab = 0; tab < files.maps().count(); ++tab)
        hasWork = hasWork || files.maps().at(tab).isModified();
    if (mayClose_ || !hasWork) return docks_->remember();
    event->ignore();
    files.closeAll([this] {
        mayClose_ = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

}  // namespace tilewave
