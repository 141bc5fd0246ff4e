// Windows on endless worlds, from the command line and in a game.
#include <QTest>

#include <tilewave/runtime.h>

#include "core/document/stamp.h"
#include "core/project/project_file.h"
#include "tests/support/models.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

class EndlessTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayerOfTwoWindowsAgrees_data() {
        QTest::addColumn<QString>("floors");
        for (const char* source : {"island --mix sea=40", "island --grid hex", "strategy", "atolls",
                                   "kingdom", "example.tmx"})
            QTest::newRow(source) << "";
        QTest::newRow("town") << "x4";
    }

    void everyLayerOfTwoWindowsAgrees() {
        QFETCH(const QString, floors);
        const Scratch files;
        files.run("generate pipes --size 24x20 -o example.tmx");
        const auto windowAt = [&](const QString& place, const QString& size) {
            const Ran ran =
                files.run(QString("generate %1 --endless --at=%2 --size %3 -o w.tilewave")
                              .arg(QTest::currentDataTag(), place, size + floors));
            return ran.exit == 0 ? loadProject(files.path("w.tilewave"), unwatched()) : Project();
        };
        const Project first = windowAt("-30,999999990", "50x40");
        const Project second = windowAt("-19,999999997", "44x20");
        QVERIFY(first.world() == Point({-30, 999'999'990}) && second.world());
        std::set<CellValue> values;
        for (std::size_t row = 0; row < first.layers.size(); ++row) {
            int differences = 0;
            forEachPoint({39, 20, first.size.depth}, [&](Point cell) {
                if (!first.layers[row].hasTiles()) return;
                const CellValue value = *values.insert(valueAt(second.layers[row], cell)).first;
                differences += int(value != valueAt(first.layers[row], cell + Point{11, 7}));
            });
            QCOMPARE(differences, 0);
        }
        QVERIFY(values.size() > 1);
    }

    void aGameGetsThePiecesThatTheEditorShows() {
        const Scratch files;
        QCOMPARE(
            files.run("generate kingdom --endless --at=-20,30 -o w.tilewave -o w.twrules").exit, 0);
        const Project project = loadProject(files.path("w.tilewave"), unwatched());
        const runtime::Map map =
            runtime::Rules::load(files.path("w.twrules").toStdString()).generate();
        int pieces = 0;
        for (const runtime::Layer& own : map.layers) {
            const Layer& layer =
                *std::ranges::find(project.layers, QString::fromStdString(own.name), &Layer::title);
            for (Cell cell = 0; cell < own.cells.size(); ++cell) {
                QCOMPARE(own.cells[cell] != runtime::Layer::noTile,
                         layer.gids->at(project.size.pointOf(cell)) != 0);
                pieces += int(own.cells[cell] != runtime::Layer::noTile);
            }
        }
        QVERIFY(pieces > 50);
    }

    void whatNeedsEdgesIsRefusedByName() {
        const Scratch files;
        files.writeTileset(
            "row",
            R"(<set><tiles><tile name="a" symmetry="X"/><tile name="b" symmetry="X"/></tiles><neighbors/></set>)",
            {"a", "b"});
        for (const auto& [words, exit, said] :
             {std::tuple("island --endless --connect grass", 1, "--connect"),
              {"island --endless --wrap x", 1, "cannot wrap"},
              {"island --endless --border sea", 2, "no border"},
              {"island --at=1,1", 2, "--endless"},
              {"island --endless --at=2000000000,0", 2, "a billion"},
              {"row.xml --endless", 3, "starting tiling"}}) {
            const Ran ran = files.run(QString("generate %1 -o map.json").arg(words));
            VERIFY_CONTAINS(ran.errors, said);
            QCOMPARE(ran.exit, exit);
        }
    }
};

REGISTER_TEST(EndlessTest)
#include "endless_test.moc"
