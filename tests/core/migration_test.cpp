// Projects of every version open whole. What an old file holds is read from it here, with none of
// the program's readers.
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "core/document/tiled_link.h"
#include "core/engine/goals/goal_type.h"
#include "core/project/project_file.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class MigrationTest : public QObject {
    Q_OBJECT

    Scratch files_;

    QJsonObject jsonAt(const QString& path) const {
        return QJsonDocument::fromJson(files_.read(path)).object();
    }

    /// The map, and then those that are set aside.
    static std::vector<Project> partsOf(const Project& project) {
        std::vector<Project> parts = project.setAside;
        parts.insert(parts.begin(), project);
        return parts;
    }

    static QString layoutOf(const Project& project) {
        QStringList parts;
        for (const Project& part : partsOf(project))
            parts
                << QString("%1 %2x%3").arg(treeOf(part)).arg(part.size.width).arg(part.size.height);
        return parts.join(u" | ");
    }

    /// A word for each cell of a stored grid, whose rows are such as "3*12 4 -*2".
    static QStringList storedWordsOf(const QJsonValue& grid) {
        QStringList words;
        for (const QJsonValue row : grid[u"rows"].toArray())
            for (const QString& run : row.toString().split(u' '))
                words << QStringList(run.split(u'*').value(1, "1").toInt(),
                                     run.section(u'*', 0, 0));
        return words;
    }

    static QString wordOf(Pin pin) {
        return pin ? QString::number(index(pin.tile)) + (pin.anyVariant ? "?" : "") : "-";
    }
    static QString wordOf(TileId tile) { return wordOf(Pin{tile}); }
    static QString wordOf(bool isLand) { return isLand ? "#" : "."; }
    static QString wordOf(Shore shore) {
        return shore == Shore::Any ? "-" : wordOf(shore == Shore::Land);
    }

    template <typename Cells>
    static QStringList wordsOf(const Cells& cells) {
        QStringList words;
        forEachPoint(cells.extent(), [&](Point cell) { words << wordOf(cells.at(cell)); });
        return words;
    }

    static void compareGoal(const Goal& goal, const QJsonValue& stored) {
        QCOMPARE(goal.type->name, stored[u"kind"].toString());
        QJsonArray tiles;
        for (const std::string& name : goal.tiles) tiles << name.c_str();
        QCOMPARE(tiles, stored[u"tiles"].toArray());
        QJsonArray details;
        for (const Point cell : goal.cells) details << QJsonArray{cell.x, cell.y, cell.z};
        for (const std::uint64_t number : goal.numbers) details << qint64(number);
        QJsonArray due;
        for (const char* key : {"from", "to", "least", "most"})
            if (!stored[key].isUndefined()) due << stored[key];
        QCOMPARE(details, due);
    }

    static void compareGenerator(const Generator& generator, const QJsonObject& root) {
        const Settings& settings = generator.settings;
        const QJsonValue own = root[u"settings"];
        QCOMPARE(QString::number(settings.seed), own[u"seed"].toString());
        QCOMPARE(settings.coherence, own[u"coherence"].toDouble());
        QCOMPARE(settings.wrap.x, own[u"wrap"].toString().contains(u'x'));
        QCOMPARE(generator.smooth, own[u"smooth"].toBool());
        QVERIFY(!generator.isDrawn());
        QCOMPARE(std::ssize(generator.model->tiles), root[u"tiles"].toArray().size());
        QCOMPARE(std::ssize(generator.ruleEdits.weights), root[u"weightEdits"].toArray().size());
        QCOMPARE(std::ssize(generator.ruleEdits.pairs), root[u"pairEdits"].toArray().size());
        QCOMPARE(6 - std::ranges::count(settings.border, Pin()), root[u"border"].toArray().size());

        QCOMPARE(wordsOf(generator.map), storedWordsOf(root[u"map"]));
        QCOMPARE(wordsOf(settings.pins), storedWordsOf(root[u"pins"]));
        QCOMPARE(wordsOf(settings.sketch), storedWordsOf(root[u"sketch"]));
        QCOMPARE(wordsOf(settings.outline), storedWordsOf(root[u"outline"]));

        QCOMPARE(settings.featureSize, root[u"featureSize"].toInt());
        QJsonArray mix;
        for (const auto& [name, share] : settings.mix)
            mix << QJsonObject{{"tile", name.c_str()}, {"percent", share}};
        QCOMPARE(mix, root[u"mix"].toArray());
        const QJsonArray goals = root[u"goals"].toArray();
        QCOMPARE(std::ssize(settings.goals), goals.size());
        for (qsizetype i = 0; i < goals.size(); ++i) compareGoal(settings.goals[i], goals[i]);
    }

    static void compareLand(const Land& land, const QJsonObject& root) {
        QCOMPARE(wordsOf(land.cells), storedWordsOf(root[u"land"]));
        QVERIFY(land.tiles->hasWater && land.tiles->missingArt.isEmpty());
        const QJsonValue stored = root[u"landSheet"];
        const std::optional<SheetRequest>& sheet = land.tiles->sheet;
        QCOMPARE(sheet.has_value(), stored.isObject());
        if (!sheet) return;
        QCOMPARE(QFileInfo(sheet->path).fileName(), stored[u"location"].toString());
        QVERIFY(sheet->layout == layoutNamed(stored[u"layout"].toString().toStdString()));
        QCOMPARE(sheet->tileSize, stored[u"tileSize"].toInt());
        QCOMPARE(sheet->origin,
                 (Point{stored[u"origin"][0].toInt(), stored[u"origin"][1].toInt()}));
        QCOMPARE(sheet->water.has_value(), stored[u"water"].isArray());
    }

    /// Every layer is as in the Tiled file, but for the stored edits.
    static void compareLevel(const Project& map, const QJsonObject& root) {
        const QJsonValue level = root[u"level"];
        QCOMPARE(QFileInfo(map.tiled->path()).fileName(), level[u"location"].toString());
        Project due = levelAt(map.tiled->path());
        for (const QJsonValue edit : level[u"edits"].toArray()) {
            for (const QJsonValue cell : edit[u"cells"].toArray()) {
                Gid gid = 0;
                for (const auto& entry : map.tiled->scene.tilesets.entries())
                    if (entry.set->name() ==
                        level[u"tilesets"][cell[2].toInt()][u"name"].toString())
                        gid = laidAs(entry.first + cell[3].toInt(), cell[4].toInt());
                QCOMPARE(gid == 0, cell[2].toInt() < 0);
                layerNamed(due, edit[u"layer"].toString())
                    .gids->set({cell[0].toInt(), cell[1].toInt()}, gid);
            }
        }
        QVERIFY(hasTiledEdits(map) && gidsOf(map) == gidsOf(due));
        QVERIFY(std::ranges::equal(map.layers, due.layers, std::equal_to<LayerNode>()));
        QJsonArray ruled;
        for (const Layer& layer : map.layers)
            if (layer.generator) ruled.prepend(layer.title());
        // The island's rules were those of the generated map alone, and never suited the level.
        const bool rulesSuit = root[u"source"][u"kind"] == "tiled";
        QCOMPARE(ruled, rulesSuit ? level[u"targets"].toArray() : QJsonArray());
    }

    static QMap<QString, QString> oldProjects() {
        const QString village = "Things, Above[Notes, Roads], Ground 12x10";
        return {
            {"kit-v3", "kit 4x3"},
            {"level-v2", "Tiles 10x8 | level 5x4"},
            {"posts-v3", "posts 4x4"},
            {"project-v1", "island 8x6 | Land 4x3"},
            {"recipe-v1", "sheet 5x4"},
            {"wishes-v2", "island 12x9"},
            {"released/v1-land-corner-sheet-terrain-map", "Land 7x5 | rivers 8x6"},
            {"released/v1-land-sheet", "Land 10x8 | island 30x19"},
            {"released/v1-terrain-map-breaks-rules", "island 6x4"},
            {"released/v1-terrain-no-map", "pipes 6x4"},
            {"released/v1-terrain-pins-edited-map-land", "island 12x9 | Land 7x5"},
            {"released/v1-terrain-source-missing", "gone 6x4"},
            {"released/v2-land-level-terrain-map", "Land 7x5 | " + village + " | island 9x7"},
            {"released/v2-land-pins-mix-sketch-goals", "Land 7x5 | island 16x12"},
            {"released/v2-level-unsaved-edits", village},
            {"released/v2-terrain-level-land", "island 9x7 | Land 7x5 | " + village},
            {"released/v2-terrain-level-rules-unsaved-edits", "village 9x7 | " + village},
            {"released/v2-terrain-pins-mix-sketch-goals", "island 16x12"},
            {"released/v2-terrain-pins-mix-sketch-goals-land", "island 16x12 | Land 7x5"},
            {"released/v3-land-kit-map", "Land 7x5 | voxel-kit 5x4"},
            {"released/v3-terrain-kit-land", "voxel-kit 5x4 | Land 7x5"},
            {"released/v3-terrain-town-land", "town 5x4 | Land 7x5"},
        };
    }

private slots:
    void initTestCase() { files_.takeFixtures(); }

    void noOldProjectIsLeftOut() {
        for (const QString folder : {"", "released/"})
            for (const QFileInfo& file : QDir(files_.path(folder)).entryInfoList({"*.tilewave"}))
                QVERIFY2(oldProjects().contains(folder + file.baseName()) ||
                             jsonAt(file.filePath())[u"version"].toInt() >= 4,
                         qPrintable(file.fileName()));
    }

    void everyPartOpensAsLayersAndSavesAsVersion4_data() {
        QTest::addColumn<QString>("layout");
        const QMap<QString, QString> projects = oldProjects();
        for (const auto& [name, layout] : projects.asKeyValueRange())
            QTest::newRow(qPrintable(name)) << layout;
    }

    void everyPartOpensAsLayersAndSavesAsVersion4() {
        QFETCH(const QString, layout);
        const QString path = files_.path(QTest::currentDataTag() + QString(".tilewave"));
        const QJsonObject root = jsonAt(path);
        const Project project = loadProject(path, unwatched());
        QCOMPARE(layoutOf(project), layout);
        QCOMPARE(faultIn(project).isEmpty(), !path.contains(u"breaks-rules"));
        for (const Project& part : partsOf(project)) {
            if (part.tiled)
                compareLevel(part, root);
            else if (const auto& land = part.layers.front().land)
                compareLand(*land, root);
            else
                compareGenerator(generatorOf(part), root);
        }

        const QString saved = files_.write("elsewhere/new.tilewave", QByteArray());
        saveProject(saved, project, unwatched());
        QCOMPARE(jsonAt(saved)[u"version"].toInt(), 4);
        const Project reopened = loadProject(saved, unwatched());
        QCOMPARE(contentOf(reopened), contentOf(project));
        const QByteArray bytes = files_.read(saved);
        saveProject(saved, reopened, unwatched());
        QCOMPARE(files_.read(saved), bytes);
    }

    void theFourthFormatOpensWhole() {
        const QString path = files_.path("layers-v4.tilewave");
        const Project project = loadProject(path, unwatched());
        QCOMPARE(
            layoutOf(project),
            "Notes, Over[Reef, Works], island 8x6 | Objects, Over[Pipes], Floor 4x4 | kit 4x3");
        QCOMPARE(faultIn(project), "");
        QCOMPARE(layerNamed(project, "Over").style,
                 (LayerStyle{.name = "Over", .opacity = 0.5, .offset = {2, -3}}));

        const Generator notes = *layerNamed(project, "Notes").generator;
        QVERIFY(notes.isDrawn() && notes.map.at({0, 0}) == TileId::None);
        QCOMPARE(notes.map.at({6, 1}), tileAt(5));
        const Land reef = *layerNamed(project, "Reef").land;
        QVERIFY(reef.cells.at({1, 1}) && !reef.cells.at({0, 0}) && !reef.tiles->hasWater);
        const Layer& works = layerNamed(project, "Works");
        QVERIFY(!works.style.isVisible && works.style.isLocked && !works.lacksMap());
        QCOMPARE(works.generator->source->request.location, "pipes");

        const Generator island = *layerNamed(project, "island").generator;
        QCOMPARE(island.settings.seed, 7U);
        QCOMPARE(island.settings.pins.at({4, 3}), Pin{tileAt(4)});
        QCOMPARE(island.map.at({4, 3}), tileAt(4));
        QCOMPARE(island.settings.sketch.at({1, 4}), Pin{tileAt(1)});
        QCOMPARE(island.settings.mix.at("sea"), 30);
        QVERIFY(island.settings.goals.at(0).type == &countGoal);

        const Project& level = project.setAside.at(0);
        QCOMPARE(level.tiled->path(), files_.path("paths.tmx"));
        QVERIFY(tiledLayerNamed(level, "땅") == &layerNamed(level, "Floor"));
        QCOMPARE(layerNamed(level, "Floor").gids->at({3, 0}), laidAs(2, 1));
        QCOMPARE(wordsOf(editedCells(level)).count("#"), 1);
        QCOMPARE(level.solvedWith(layerNamed(level, "Floor").id).size(), 2U);
        QVERIFY(project.setAside.at(1).is3d() && generatorOf(project.setAside.at(1)).hasMap());

        const QByteArray bytes = files_.read(path);
        saveProject(path, project, unwatched());
        // The fixture is without the layers' ids, which may be left out.
        QCOMPARE(QString(files_.read(path)).remove(QRegularExpression(R"( "ids": .*\n)")),
                 QString(bytes));
    }
};

REGISTER_TEST(MigrationTest)
#include "migration_test.moc"
