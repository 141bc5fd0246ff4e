#include "widgets/classroom/classroom.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

#include "core/sources/loading/load_source.h"
#include "widgets/classroom/cell_inspector.h"
#include "widgets/classroom/idea_views.h"
#include "widgets/classroom/land_desk.h"
#include "widgets/classroom/lesson_menu.h"
#include "widgets/classroom/lesson_panel.h"
#include "widgets/classroom/run_pane.h"
#include "widgets/classroom/sample_panel.h"
#include "widgets/classroom/setup_panel.h"
#include "widgets/classroom/step_menu.h"
#include "widgets/controls/action.h"
#include "widgets/controls/banner.h"
#include "widgets/controls/form.h"
#include "widgets/controls/progress_strip.h"

namespace tilewave {

Classroom::Classroom(QWidget* parent)
    : QMainWindow(parent),
      stepper_(Lesson(Generator(loadBuiltIn(builtInNames().front()))), this),
      lessonMenu_(new LessonMenu(stepper_, this)),
      banner_(new Banner("classroomBanner")) {
    auto* stepMenu = new StepMenu(stepper_, this);
    auto* classMenu = new ClassMenu(stepper_, quiz_, this);
    for (QMenu* menu : std::array<QMenu*, 3>{lessonMenu_, stepMenu, classMenu})
        menuBar()->addMenu(menu);
    QToolBar* tools = addToolBar(tr("Toolbar"));
    tools->setMovable(false);
    tools->setIconSize({20, 20});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    stepMenu->addToolsTo(*tools);
    tools->addSeparator();
    createViewMenu(*tools);
    createCentralWidget(*classMenu);
    createDocks(classMenu->controls());
    createStatusBar();
    setContextMenuPolicy(Qt::NoContextMenu);
    // The keys must work while the menus are hidden.
    for (const QMenu* menu : findChildren<QMenu*>()) addActions(menu->actions());
    resize(QSize(1360, 820).boundedTo(screen()->availableSize() - QSize(0, 30)));

    connect(&stepper_, &Stepper::reworded, this, &Classroom::arrange);
    connect(&stepper_, &Stepper::moved, this, &Classroom::arrangeCentralWidget);
    // While presenting, a field gives the keys back as soon as it has been used.
    connect(&stepper_, &Stepper::lessonChanged, this, [this] {
        if (present_->isChecked()) centralWidget()->setFocus();
    });
    connect(ideas_, &QAction::toggled, this, &Classroom::arrangeCentralWidget);
    stepper_.open(stepper_.lesson());
}

Classroom::~Classroom() {
    // The widgets refer to the stepper, so they go first.
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) delete child;
}

void Classroom::open(const QString& lessonPath) {
    lessonMenu_->open(lessonPath);
    comeForward();
}

void Classroom::open(const std::function<Lesson()>& make) {
    lessonMenu_->open(make);
    comeForward();
}

bool Classroom::event(QEvent* event) {
    // A focused field keeps the keys that it needs. Page Up and Page Down, which a presenter's
    // remote sends, always step.
    if (event->type() == QEvent::ShortcutOverride && focusWidget() != nullptr &&
        focusWidget() != centralWidget() && !focusWidget()->inherits("QGraphicsView") &&
        QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End, Qt::Key_Space,
                   Qt::Key_Return}
            .contains(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void Classroom::comeForward() {
    show();
    raise();
    activateWindow();
}

void Classroom::createCentralWidget(const ClassMenu& classMenu) {
    rules_ = new RulesView(stepper_);
    algorithm_ = new AlgorithmView(stepper_);
    sample_ = new SamplePanel(stepper_);
    inspector_ = new CellInspector(stepper_, classMenu.controls().chooseCell,
                                   classMenu.controls().chooseTile);
    inspector_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(&classMenu, &ClassMenu::markMoved, inspector_, &CellInspector::moveMark);
    connect(&classMenu, &ClassMenu::markTaken, inspector_, &CellInspector::takeMarked);

    const QWidgetList boards = {new RunPane(stepper_, 0), new RunPane(stepper_, 1),
                                new LandDesk(stepper_)};
    auto* row = boxLayout<QHBoxLayout>(
        nullptr, boards + QWidgetList{algorithm_, inspector_, sample_}, boards);
    row->setSpacing(10);
    setCentralWidget(new QWidget);
    centralWidget()->setFocusPolicy(Qt::ClickFocus);
    boxLayout<QVBoxLayout>(centralWidget(), {banner_, rules_})->addLayout(row, 1);
}

void Classroom::createDocks(const ClassMenu::Controls& controls) {
    const auto dockOf = [this](const char* name, const QString& title, QWidget* content) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setFeatures({});
        dock->setTitleBarWidget(new QWidget);
        dock->setWidget(content);
        addDockWidget(Qt::LeftDockWidgetArea, dock);
        return dock;
    };
    setTabPosition(Qt::LeftDockWidgetArea, QTabWidget::North);
    lessonDock_ = dockOf("lessonDock", tr("Lesson"), new LessonPanel(stepper_, quiz_, controls));
    setupDock_ = dockOf("setupDock", tr("Set-up"),
                        new SetupPanel(stepper_, controls.newSeed, controls.compare));
    tabifyDockWidget(lessonDock_, setupDock_);
    algorithmDock_ = dockOf("algorithmDock", tr("Algorithm"), new AlgorithmView(stepper_));
    algorithmDock_->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Classroom::createViewMenu(QToolBar& tools) {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    auto* views = control<QComboBox>("view", tr("What an open cell shows (V)"), tr("View"));
    views->setFocusPolicy(Qt::NoFocus);
    views->addItems(
        {tr("Pictures"), tr("Option bars"), tr("Counts"), tr("Blended"), tr("Entropy")});
    connect(views, &QComboBox::activated, this,
            [this](int view) { stepper_.setView(WaveView(view)); });
    connect(&stepper_, &Stepper::moved, views, [this, views] {
        views->setCurrentIndex(int(stepper_.lesson().view));
        views->setEnabled(!stepper_.lesson().isOnLand);
    });
    addActionTo(*menu,
                {"nextView", tr("&Next View"), tr("Show open cells in the next way"), tr("V")},
                [this, views] {
                    stepper_.setView(WaveView((views->currentIndex() + 1) % views->count()));
                });
    tools.addWidget(views);
    tools.addAction(
        addToggleTo(*menu,
                    {"queue", tr("&Queue"),
                     tr("Number the cells that have yet to tell their neighbours"), tr("Q")},
                    true, [this](bool shown) { stepper_.setShowsQueue(shown); }));
    ideas_ = addToggleTo(
        *menu,
        {"ideas", tr("&Ideas"), tr("Show the rules and the algorithm beside the board"), tr("I")},
        true, [](bool) {});
    tools.addAction(ideas_);
    addToggleTo(*menu,
                {"classGuide", tr("&Guide"),
                 tr("Tint each cell with the tile that the guide steers it to"), tr("G")},
                false, [this](bool shown) { stepper_.setShowsGuide(shown); });
    tools.addSeparator();
    present_ =
        addActionTo(*menu,
                    {"present", tr("&Present"), tr("Full screen, with large type; Esc leaves it"),
                     tr("F5"), Glyph::Fit, tr("F11")},
                    [this](bool presenting) { setPresenting(presenting); });
    present_->setCheckable(true);
    tools.addAction(present_);
    addActionTo(*menu,
                {"letGo", tr("&Let Go"), tr("Follow the solver again, or leave the presentation"),
                 QKeySequence::Cancel},
                [this] {
                    stepper_.task().cancel();
                    stepper_.setPlaying(false);
                    if (stepper_.focus().isHeld) return stepper_.releaseFocus();
                    if (present_->isChecked()) present_->trigger();
                });
}

void Classroom::createStatusBar() {
    const QString keys = tr(
        "Page Down and Page Up step. 1, 2 and 3 set the step's size. Click a cell to inspect it.");
    QLabel* hint = wrappedLabel(keys);
    hint->setWordWrap(false);
    hint->setIndent(6);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setMinimumHeight(fontMetrics().height() + 14);
    statusBar()->addWidget(hint, 1);
    for (BackgroundTask* task :
         {&stepper_.task(), &lessonMenu_->reading(), &lessonMenu_->writing()}) {
        statusBar()->addPermanentWidget(ProgressStrip::watching(*task));
        connect(task, &BackgroundTask::failed, banner_,
                [this](const QString& reason) { banner_->showNotice({reason}); });
    }
    connect(&stepper_, &Stepper::lessonChanged, banner_,
            [this] { banner_->showNotice({stepper_.lesson().warnings.join(u'\n')}); });
    connect(lessonMenu_, &LessonMenu::written, this,
            [this](const QString& notice) { statusBar()->showMessage(notice, 6000); });
}

void Classroom::setPresenting(bool presenting) {
    QFont type = font();
    if (presenting)
        type.setPixelSize(std::max(fontInfo().pixelSize() * 3 / 2, screen()->size().height() / 40));
    type.setPointSizeF(QFontInfo(type).pointSizeF());
    centralWidget()->setFont(type);
    // What stands beside the boards grows less, to leave them room.
    if (presenting) type.setPointSizeF(type.pointSizeF() * 0.84);
    for (QWidget* side :
         QWidgetList{lessonDock_, algorithmDock_, algorithm_, inspector_, sample_, rules_})
        side->setFont(type);
    resizeDocks({lessonDock_}, {lessonDock_->widget()->sizeHint().width()}, Qt::Horizontal);
    for (QWidget* bar : std::array<QWidget*, 3>{menuBar(), findChild<QToolBar*>(), statusBar()})
        bar->setVisible(!presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    arrange();
    arrangeCentralWidget();
}

void Classroom::arrange() {
    const Lesson& lesson = stepper_.lesson();
    const QString title = lesson.title.isEmpty()
                              ? QFileInfo(lesson.generator.source->request.location).fileName()
                              : lesson.title;
    setWindowTitle(tr("%1 – Tilewave Classroom").arg(title));
    const bool hasWords = !lesson.text.isEmpty() || !lesson.questions.empty();
    lessonDock_->setVisible(hasWords);
    setupDock_->setVisible(!present_->isChecked() && !lesson.isOnLand);
    (hasWords ? lessonDock_ : setupDock_)->raise();
    centralWidget()->setFocus();
}

/// When presenting, comparing or showing a sample, the inspector is hidden until a cell is clicked.
/// In large type it then takes the algorithm's place, since both would leave the board no room.
void Classroom::arrangeCentralWidget() {
    const Lesson& lesson = stepper_.lesson();
    const bool hasRuns = !stepper_.runs().empty();
    const bool hasSample = lesson.generator.source->kind == SourceKind::Sample;
    const bool isCrowded = present_->isChecked() || lesson.runs.size() > 1 || hasSample;
    const bool inspects = hasRuns && (!isCrowded || stepper_.focus().isHeld);
    sample_->setFixedWidth(inspector_->sizeHint().width());
    sample_->setVisible(hasSample && !inspects);
    inspector_->setVisible(inspects);
    rules_->setVisible(hasRuns && ideas_->isChecked());
    algorithm_->setVisible(stepper_.runs().size() == 1 && ideas_->isChecked() &&
                           !(inspects && present_->isChecked()));
    algorithmDock_->setVisible(lesson.runs.size() > 1 && ideas_->isChecked());
}

}  // namespace tilewave
