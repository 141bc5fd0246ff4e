// Seeded runs of random keys and clicks, many of them while work is still under way.
// TILEWAVE_MONKEY_SEED chooses another run, which also makes maps endless.
#include <QAbstractItemView>
#include <QAction>
#include <QLineEdit>
#include <QTreeWidget>

#include "core/document/binding.h"
#include "core/engine/random/random.h"
#include "core/project/project_file.h"
#include "tests/editor_support/designer.h"
#include "tests/editor_support/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"
#include "widgets/classroom/classroom.h"
#include "widgets/classroom/wave_board.h"
#include "widgets/menus/gallery_menu.h"
#include "widgets/menus/layer_menu.h"
#include "widgets/panels/seed_strip.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

/// Waits for all but the thumbnails of other seeds. Random edits can make an example so hard that
/// eight more maps of it take minutes.
void settleMap(const Editor& editor) {
    const auto isAwaited = [](const BackgroundTask* task) {
        return task->isRunning() && qobject_cast<SeedStrip*>(task->parent()) == nullptr;
    };
    waitUntil([&] {
        return editor.solve().state() != SolveController::State::Generating &&
               std::ranges::none_of(editor.window().findChildren<BackgroundTask*>(), isAwaited);
    });
    QCoreApplication::processEvents();
}

/// Triggers an action that opens no dialog and closes no window. Those of a Layer menu inside
/// `window` are left to triggerAnyLayerAction().
void triggerAnyAction(const QWidget& window, Random& random) {
    QStringList spared = {"quit", "about", "save", "closeMap", "closeClassroom", "teachThis"};
    // A world enlarges the map, which a hard example may then take minutes to fill.
    if (!qEnvironmentVariableIsSet("TILEWAVE_MONKEY_SEED")) spared << "endless";
    const auto* layerMenu = window.findChild<LayerMenu*>();
    const QList<QAction*> layerActions =
        layerMenu != nullptr ? layerMenu->findChildren<QAction*>() : QList<QAction*>();
    QList<QAction*> actions = window.findChildren<QAction*>();
    actions.removeIf([&](const QAction* action) {
        return action->objectName().isEmpty() || !action->isEnabled() ||
               action->text().endsWith(u'…') || spared.contains(action->objectName()) ||
               action->parent()->inherits("tilewave::TeachMenu") || layerActions.contains(action);
    });
    actions[qsizetype(random.below(actions.size()))]->trigger();
}

void triggerAnyLayerAction(const Editor& editor, Random& random) {
    if (random.below(8) > 0) return triggerAnyAction(editor.child<LayerMenu>(), random);
    emit editor.child<GalleryMenu>("newGeneratedLayer")
        .chosen(random.below(2) == 0 ? "pipes" : "island");
}

/// Clicks a name or a switch in some row, and ends any renaming that is under way.
void clickAnyLayer(const Editor& editor, Random& random) {
    auto& tree = editor.child<QTreeWidget>("layers");
    if (auto* name = tree.findChild<QLineEdit*>(); name != nullptr && name->isVisible()) {
        QTest::keyClicks(name, "Layer " + QString::number(random.below(9)));
        QTest::keyClick(name, Qt::Key_Return);
        QCoreApplication::processEvents();
    }
    const QList<QTreeWidgetItem*> items =
        tree.findItems({}, Qt::MatchContains | Qt::MatchRecursive);
    if (items.isEmpty()) return;
    const QTreeWidgetItem* item = items[qsizetype(random.below(items.size()))];
    const QModelIndex place = tree.indexFromItem(item, std::max(0, int(random.below(8)) - 5));
    tree.scrollTo(place);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton,
                      random.below(4) == 0 ? Qt::ControlModifier : Qt::NoModifier,
                      tree.visualRect(place).center());
}

void dragAnywhere(QWidget& target, Random& random) {
    const auto anywhere = [&] {
        const int x = int(random.below(target.width() + 1));
        return QPoint(x, int(random.below(target.height() + 1)));
    };
    const Qt::MouseButton button = random.below(4) == 0 ? Qt::RightButton : Qt::LeftButton;
    const QPoint from = anywhere();
    const auto modifier = std::array{Qt::ShiftModifier, Qt::AltModifier,
                                     Qt::NoModifier}[std::min<std::size_t>(2, random.below(12))];
    QTest::mousePress(&target, button, modifier, from);
    QTest::mouseRelease(&target, button, {}, random.below(2) == 0 ? from : anywhere());
}

void monkey(const Editor& editor, const QWidget& window, const QList<QWidget*>& targets,
            Random& random) {
    for (int step = 0; step < 600; ++step) {
        // New layers soon bury the first one, so it has a third of the steps to itself.
        if (&window == &editor.window() && step >= 200 && random.below(3) == 0)
            random.below(2) == 0 ? clickAnyLayer(editor, random)
                                 : triggerAnyLayerAction(editor, random);
        else if (random.below(12) == 0)
            QTest::keyClick(targets.front()->parentWidget(),
                            std::array{Qt::Key_Left, Qt::Key_Down, Qt::Key_Return}[random.below(3)],
                            Qt::KeyboardModifier(step % 2 * Qt::ShiftModifier));
        else if (random.below(3) == 0)
            dragAnywhere(*targets[qsizetype(random.below(targets.size()))], random);
        else
            triggerAnyAction(window, random);
        random.below(3) == 0 ? settleMap(editor) : QCoreApplication::processEvents();
    }
}

/// One of the file's tilesets that was removed, and then painted with, is the file's own again.
void keepReturnedTilesets(Project& project) {
    TilesetList& tilesets = project.tiled->scene.tilesets;
    const auto keepTilesetOf = [&](Gid gid) {
        const TilesetList::Entry* entry = tilesets.find(gid).entry;
        if (entry != nullptr &&
            project.tiled->file->scene.tilesets.entryFor(*entry->set) != nullptr)
            tilesets.keep(entry->set);
    };
    for (const Layer& layer : project.layers) {
        layer.gids.value_or(GidCells()).forEachSet([&](Point, Gid gid) { keepTilesetOf(gid); });
        for (const MapObject& object : layer.objects.value_or(MapObjects()))
            keepTilesetOf(object->gid);
    }
}

/// Tiled may change a map between two openings, so its layers open as drawn, whoever made them.
/// Cells that the map has gained have no tile until then, and afterwards may have the empty one.
Project asReopened(Project project) {
    const auto lacksTiles = [](const Generator& generator) {
        return std::ranges::count(generator.map.toGrid().values(), TileId::None) > 0;
    };
    for (const Layer& layer : project.layers)
        if (layer.gids && layer.generator &&
            (!layer.generator->isDrawn() || lacksTiles(*layer.generator)))
            rebindRules(project, project.solvedWith(layer.id), *layer.generator, unwatched());
    if (project.tiled) keepReturnedTilesets(project);
    for (Project& map : project.setAside) map = asReopened(map);
    return project;
}

}  // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void theEditorEndsWithALegalProjectThatSavesWhole_data() {
        QTest::addColumn<int>("seed");
        int seed = 100 * qEnvironmentVariableIntValue("TILEWAVE_MONKEY_SEED");
        for (const char* source :
             {"island", "dungeon", "atolls", "town", "level", "sheet", "crypt", "kingdom"})
            QTest::newRow(source) << ++seed;
    }

    void theEditorEndsWithALegalProjectThatSavesWhole() {
        QFETCH(const int, seed);
        const QString source = QTest::currentDataTag();
        Random random(seed);
        QSet<QString> trees;
        const Designer editor;
        source == u"sheet" ? editor.drawVillage()
                           : editor.open(source == u"level" ? meadowMap(editor.files()) : source);
        const QObject listener;
        connect(&editor.document(), &Document::changed, &listener,
                [&] { trees << treeOf(editor.project()); });
        QWidget* canvas = editor.canvas().viewport();
        monkey(editor, editor.window(),
               {canvas, canvas, editor.child<QAbstractItemView>("palette").viewport(),
                editor.child<SheetPalette>().viewport()},
               random);
        QVERIFY(trees.size() > 5);
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_F5);
        settleMap(editor);
        const Project& project = editor.project();
        QCOMPARE(faultIn(project), "");
        QVERIFY(editor.pagesAreFresh());
        saveProject(editor.files().path("p.tilewave"), project, unwatched());
        // Built-in art is written beside the project.
        QCOMPARE(contentOf(loadProject(editor.files().path("p.tilewave"), unwatched())),
                 contentOf(asReopened(project))
                     .replaceInStrings(":/projects/",
                                       QFileInfo(editor.files().path("p.tilewave")).path() + u'/'));

        const Project last = project;
        const std::size_t position = editor.document().history().position();
        editor.document().goTo(0);
        settleMap(editor);
        QCOMPARE(faultIn(editor.project()), "");
        editor.document().goTo(position);
        QVERIFY(editor.project() == last);
    }

    void theClassroomEndsOnAWaveThatItsTraceGives() {
        Random random(2);
        const Editor editor;
        editor.child<QAction>("teachThis").trigger();
        settleMap(editor);
        const auto& room = editor.child<Classroom>();
        QList<QWidget*> targets = {editor.child<QAbstractItemView>("candidates").viewport()};
        for (const WaveBoard* board : room.findChildren<WaveBoard*>()) targets << board->viewport();
        monkey(editor, room, targets, random);
        room.findChild<QAction*>("5-dead-ends")->trigger();
        settleMap(editor);
        for (int i = 0; i < 40; ++i)
            room.findChild<QAction*>(random.below(3) == 0 ? "back" : "forward")->trigger();
        for (const Stepper::Run& run : room.stepper().runs()) {
            Replay fresh(run.trace);
            fresh.seek(run.replay.position());
            QVERIFY(fresh.position() > 0 &&
                    fresh.cells().totalEntropy() == run.replay.cells().totalEntropy());
        }
    }
};

REGISTER_TEST(MonkeyTest)
#include "monkey_test.moc"
