
#include "core/document/arrange.h"
#include "core/document/history.h"
#include "core/document/layer_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/project/project_file.h"
#include "tests/support/projects.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

const QByteArray twoTiles =
    R"(<set><tiles><tile name="a"/><tile name="b &quot;&lt;" weight="0.1"/></tiles>
    <neighbors><neighbor left="a" right="a"/><neighbor left="a" right="b &quot;&lt;"/></neighbors></set>)";

std::vector<SourceRequest> sourcesIn(const Scratch& files) {
    return {{"island"},
            {"pipes"},
            {files.writeTileset("art/Two", twoTiles, {"a", "b \"<"})},
            {files.write("art/dots.png", pictureOf({".....", ".##..", ".##..", ".....", "....."})),
             {},
             {2, 8, true}}};
}

}  // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunOfEditsUndoneRestoresTheProject() {
        const Scratch files;
        Random random(1);
        for (const SourceRequest& source : sourcesIn(files)) {
            History history(solvedProject(source));
            QList<QStringList> contents = {contentOf(history.current())};
            for (int i = 0; i < 150; ++i) {
                history.commit(randomlyEdited(history.current(), random), "edit");
                const Project& now = history.current();
                QCOMPARE(faultIn(now), "");
                contents.append(contentOf(now));
            }
            QVERIFY(QSet(contents.begin(), contents.end()).size() > 55);
            for (qsizetype i = contents.size() - 2; i >= 0; --i) {
                history.undo();
                QCOMPARE(contentOf(history.current()), contents[i]);
            }
            QVERIFY(!history.undoLabel());
            while (history.redoLabel()) history.redo();
            QCOMPARE(contentOf(history.current()), contents.back());
        }
    }

    void historyKeepsToItsBudget() {
        constexpr std::size_t budget = 100'000;
        Project first = solvedProject({"island"}, blankLandSize);
        addLayer(first, landLayer(Region(first.size)));
        History history(first, budget);
        for (int i = 0; i < 300; ++i) {
            Project next = history.current();
            layerNamed(next, "Land").land->cells.set(next.size.pointOf(i), true);
            history.commit(next, "paint");
            QVERIFY(history.bytes() <= budget);
        }
        int steps = 0;
        for (; history.undoLabel(); ++steps) history.undo();
        QVERIFY(steps > 10 && steps < 300);
    }

    void saveAndLoadIsExact() {
        const Scratch files;
        const QString path = files.path("p.tilewave");
        Random random(2);
        for (const SourceRequest& source : sourcesIn(files)) {
            Project project = solvedProject(source);
            for (int i = 0; i < 80; ++i) {
                project = randomlyEdited(project, random);
                saveProject(path, project, unwatched());
                const QByteArray bytes = files.read(path);
                const Project loaded = loadProject(path, unwatched());
                QCOMPARE(contentOf(loaded), contentOf(project));
                saveProject(path, loaded, unwatched());
                QCOMPARE(files.read(path), bytes);
            }
        }
    }

    void aProjectMovesWithItsArt() {
        const Scratch files;
        saveProject(files.path("game/p.tilewave"),
                    solvedProject({files.writeTileset("game/art/Two", twoTiles, {"a", "b \"<"})}),
                    unwatched());
        QVERIFY(QDir().rename(files.path("game"), files.path("moved")));
        const Generator moved = loadGenerator(files.path("moved/p.tilewave"), unwatched());
        QCOMPARE(moved.source->request.location, files.path("moved/art/Two.xml"));
        QCOMPARE(moved.source->missingArt, QString());
    }

    void growingKeepsTheOldCellsAndTheirPins() {
        const Generator old =
            pinCells(solvedGenerator({"pipes"}), rectangleOf({16, 12}, {3, 3}, {3, 3}));
        const Project project(old);
        const Generator grown = generatorOf(std::get<Project>(extendMap(
            project, project.layers.front().id, {1, 2, 3, 4}, Growth::JoinOldCells, unwatched())));
        QCOMPARE(grown.map.extent(), (Extent{22, 16}));
        QVERIFY(grown.map.reframed({16, 12}, {-4, -1}) == old.map);
        QVERIFY(grown.settings.pins.at({7, 4}));
        QVERIFY(verify(*grown.model, grown.map.toGrid(), {grown.map.extent(), {}}, unwatched())
                    .legal());
    }

    void aMapIsKeptUnderOtherRulesOnlyIfTheyAllowIt() {
        const Generator old = solvedGenerator({"island"});
        Generator other = old;
        RuleEdits edits;
        edits.setWeight(*old.model, stateAt(3), 9);
        other.setRuleEdits(edits);
        QVERIFY(std::get<Generator>(adoptMap(other, old, unwatched())).map == old.map);
        edits.setPair(*old.model, stateAt(3), Direction::East, stateAt(3), false);
        other.setRuleEdits(edits);
        QVERIFY(std::holds_alternative<Refusal>(adoptMap(other, old, unwatched())));
    }

    void theFirstFormatOpensWhole() {
        const Project project =
            loadProject(sourcePath("tests/fixtures/project-v1.tilewave"), unwatched());
        const Generator generator = generatorOf(project);
        const Region land = layerNamed(project.setAside.at(0), "Land").land->cells;
        QCOMPARE(generator.settings.seed, 18446744073709551615ULL);
        QCOMPARE(generator.settings.size, (Extent{8, 6}));
        QCOMPARE(generator.settings.pins.at({4, 3}), (Pin{tileAt(4), true}));
        QCOMPARE(generator.settings.border[index(Direction::West)].tile, tileAt(0));
        QCOMPARE(generator.settings.shoreAt({4, 3}), Shore::Land);
        QCOMPARE(generator.model->rules.givenWeight(stateAt(2)), 0.5);
        QVERIFY(!generator.model->rules.allows(stateAt(5), Direction::East, stateAt(5)));
        QVERIFY(generator.smooth && land.at({1, 1}) && !land.at({0, 0}));
        QCOMPARE(generator.map.at({4, 3}), tileAt(4));
        QVERIFY(verify(*generator.model, generator.map.toGrid(), {generator.map.extent(), {}},
                       unwatched())
                    .legal());
    }

    void damageIsNamedByItsPlace() {
        const Scratch files;
        const QByteArray good = files.read(sourcePath("tests/fixtures/project-v1.tilewave"));
        const auto errorWith = [&](const char* before, const char* after) {
            return errorOf([&] {
                loadProject(files.write("p.tilewave", QByteArray(good).replace(before, after)),
                            unwatched());
            });
        };
        VERIFY_CONTAINS(errorWith("\"version\": 1", "\"version\": 999"), "newer version");
        VERIFY_CONTAINS(errorWith("4?", "40?"), "pins.rows[3]");
        VERIFY_CONTAINS(errorWith("\"width\": 8", "\"width\": 80000"), "settings.width");
        VERIFY_CONTAINS(errorWith("]}}", "]"), "p.tilewave:");
    }
};

REGISTER_TEST(ProjectTest)
#include "project_test.moc"
