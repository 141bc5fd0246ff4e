// Arranging and locking layers, and exports and commands on maps that have several.
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/document/arrange.h"
#include "core/document/binding.h"
#include "core/document/layer_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/export/exporting.h"
#include "core/files/input_file.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "core/render/autotile/sheet.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/models.h"
#include "tests/support/projects.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class LayersTest : public QObject {
    Q_OBJECT

    static constexpr Extent size{9, 7};
    /// The coast's foam is translucent, and Tiled rounds a blend in its own way.
    static constexpr int foamRounding = 1;

    static LayerId idOf(const Project& project, const QString& title) {
        return layerNamed(project, title).id;
    }

    /// "A, G[B, C], D", all of land.
    static Project nested() {
        Project project(landLayer(Region(size)));
        for (int i = 0; i < 3; ++i) addLayer(project, landLayer(Region(size)));
        for (int i = 0; i < 4; ++i) project.layers[i].style.name = QChar(u'A' + i);
        groupLayers(project, {idOf(project, "C"), idOf(project, "B")}, "G");
        return project;
    }

    /// "Land, pipes, island"
    static Project stacked(const Autotiles& coast = coastTiles()) {
        Project project = solvedProject({"island"}, size);
        addLayer(project, generatedLayer(solvedGenerator({"pipes"}, size)));
        addLayer(project, landLayer(rectangleOf(size, {2, 2}, {5, 4}), withWater(coast, false)));
        return project;
    }

    static QString reasonOf(const Edited& edited) {
        const auto* refusal = std::get_if<Refusal>(&edited);
        return refusal != nullptr ? refusal->reason : QString();
    }

    static QStringList contentOfLayer(const Project& project, const QString& title) {
        return contentOf(*layerNamed(project, title).generator);
    }

private slots:
    void aLayerIsRaisedAndLoweredThroughAGroup() {
        Project project = nested();
        const LayerId id = idOf(project, "D");
        const QStringList steps = {"A, G[B, C], D", "A, G[B, C, D]", "A, G[B, D, C]",
                                   "A, G[D, B, C]", "A, D, G[B, C]", "D, A, G[B, C]"};
        for (const QString& step : steps) {
            QCOMPARE(treeOf(project), step);
            raiseLayer(project, id);
        }
        for (qsizetype i = steps.size() - 1; i >= 0; --i) {
            QCOMPARE(treeOf(project), steps[i]);
            lowerLayer(project, id);
        }
        QCOMPARE(treeOf(project), steps.front());
    }

    void aGroupTakesItsLayersAlong() {
        Project project = nested();
        const LayerId group = idOf(project, "G");
        raiseLayer(project, group);
        QCOMPARE(treeOf(project), "G[B, C], A, D");
        moveLayers(project, {group}, project.layers.size(), 0);
        QCOMPARE(treeOf(project), "A, D, G[B, C]");
        moveLayers(project, {group}, project.rowOf(idOf(project, "C")), 1);
        QCOMPARE(treeOf(project), "A, D, G[B, C]");
        groupLayers(project, {group, idOf(project, "A")}, "H");
        QCOMPARE(treeOf(project), "H[A, G[B, C]], D");
        addLayer(project, landLayer(Region(size)), group);
        QCOMPARE(treeOf(project), "H[A, G[Land, B, C]], D");
        removeLayers(project, {group});
        QCOMPARE(treeOf(project), "H[A], D");
    }

    void ungroupingKeepsHowTheLayersLook() {
        Project project = nested();
        layerNamed(project, "G").style = {"G", false, true, 0.5, {1, 2}};
        const LayerStyle before = project.effectiveStyles()[project.rowOf(idOf(project, "B"))];
        ungroup(project, idOf(project, "G"));
        QCOMPARE(treeOf(project), "A, B, C, D");
        QCOMPARE(layerNamed(project, "B").style, before);
        QCOMPARE(layerNamed(project, "D").style, LayerStyle{"D"});
    }

    void theLastTileLayerStays() {
        const Project project = nested();
        VERIFY_CONTAINS(reasonOf(withoutLayers(
                            project, {idOf(project, "A"), idOf(project, "G"), idOf(project, "D")})),
                        "needs a tile layer");
    }

    void flatLayersAreSetAsideForA3dMapAndBroughtBack() {
        const Scratch files;
        const Project flat = stacked();
        Project project = flat;
        const Layer kit =
            generatedLayer(Generator(loadSource(requestFor(writePillarKit(files)), unwatched())));
        addLayer(project, kit);
        QVERIFY(project.is3d() && project.setAside == std::vector{flat});
        VERIFY_CONTAINS(errorOf([&] { mergeSetAside(project, idOf(flat, "Land")); }), "one layer");
        QCOMPARE(bringUp(project, [](const Layer& layer) { return layer.land.has_value(); }),
                 idOf(flat, "Land"));
        QVERIFY(project.layers == flat.layers && project.setAside == std::vector{Project(kit)});
    }

    void anEmptyLayerBesideA3dMapIsFlat() {
        const Scratch files;
        const Generator kit(loadSource(requestFor(writePillarKit(files)), unwatched()));
        const Project project =
            withEmptyLayer(Project(kit), Layer(), kit, LayerId::None, unwatched());
        QCOMPARE(faultIn(project), "");
        QVERIFY(project.setAside.at(0).is3d());
    }

    void aMapThatWasSetAsideIsBroughtInWhole() {
        Project project = solvedProject({"island"}, size);
        const Generator island = generatorOf(project);
        const Layer wide = landLayer(rectangleOf({12, 4}, {10, 1}, {11, 3}));
        project.setAside.emplace_back(wide);
        mergeSetAside(project, wide.id);
        QCOMPARE(treeOf(project), "Land, island");
        QCOMPARE(faultIn(project), "");
        QVERIFY(project.setAside.empty());
        QVERIFY(project.at(wide.id).land->cells == rectangleOf({12, 7}, {10, 1}, {11, 3}));
        QVERIFY(generatorOf(project).map.reframed(size) == island.map);
    }

    void aLockRefusesEveryEdit_data() {
        QTest::addColumn<QString>("locked");
        QTest::addColumn<QString>("edited");
        QTest::newRow("generated") << "pipes" << "pipes";
        QTest::newRow("land") << "Land" << "Land";
        QTest::newRow("generated, in a group") << "Outer" << "pipes";
        QTest::newRow("land, in a group") << "Outer" << "Land";
    }

    void aLockRefusesEveryEdit() {
        QFETCH(const QString, locked);
        QFETCH(const QString, edited);
        Project project = stacked();
        groupLayers(project, {idOf(project, "Land"), idOf(project, "pipes")}, "Inner");
        groupLayers(project, {idOf(project, "Inner")}, "Outer");
        layerNamed(project, locked).style.isLocked = true;
        const LayerId id = idOf(project, edited);
        const Region cells = rectangleOf(size, {1, 1}, {3, 3});
        const Brush brush{generatorOf(project).model->tiles.front()};
        for (const Edited& result :
             {paintLayer(project, id, cells, brush, unwatched()),
              sketchLayer(project, id, cells, brush), eraseLayer(project, id, cells, unwatched()),
              clearLayer(project, id, cells), fillLayer(project, id, cells, 1, unwatched()),
              withoutLayers(project, {id}), withoutLayers(project, {idOf(project, "Outer")})})
            VERIFY_CONTAINS(reasonOf(result), "is locked");
        QCOMPARE(reasonOf(fillLayer(project, idOf(project, "island"), cells, 1, unwatched())), "");
    }

    void aLockedLayerKeepsItsCellsWhenTheSizeChanges() {
        Project project = stacked();
        layerNamed(project, "pipes").style.isLocked = true;
        const TileCells pipes = generatorOf(project).map;
        const auto grown = std::get<Project>(extendMap(
            project, idOf(project, "island"), {1, 0, 0, 2}, Growth::JoinOldCells, unwatched()));
        QVERIFY(generatorOf(grown).map == pipes.reframed({11, 8}, {2, 1}));
        QVERIFY(layerNamed(grown, "island").generator->map.at({0, 0}) != TileId::None);
        QVERIFY(layerNamed(grown, "Land").land->cells == rectangleOf({11, 8}, {4, 3}, {7, 5}));

        VERIFY_CONTAINS(errorOf([&] { project.resize({12, 5}); }), "which is locked");
        project.resize({12, 8});
        QVERIFY(generatorOf(project).map == pipes.reframed({12, 8}));
        QVERIFY(layerNamed(project, "island").lacksMap());
        QCOMPARE(faultIn(project), "");
    }

    void landInALockedGroupGetsItsTerrainOutside() {
        Project project = nested();
        layerNamed(project, "G").style.isLocked = true;
        QCOMPARE(treeOf(outlinedByLand(project, idOf(project, "B"))), "island, A, G[B, C], D");
    }

    void aLockHoldsTheLayersThatAreSolvedWithIt() {
        const Scratch files;
        Project project = openTiled(meadowMap(files), unwatched());
        layerNamed(project, "Trees").style.isLocked = true;
        VERIFY_CONTAINS(
            reasonOf(clearLayer(project, idOf(project, "Ground"), Region(project.size))),
            "together with \"Trees\"");
    }

    void fillLeavesALockedLayerAlone() {
        const Scratch files;
        const QString path = meadowMap(files);
        const QByteArray open = files.read(path).replace("17,17\n</data>", "17,2\n</data>");
        const QString fill = "fill level.tmx --region 0,0,12,12 --pattern 1 -o new.tmx";
        const auto filledWith = [&](const QByteArray& text, const QString& words) {
            files.write(path, text);
            return files.run(words).exit == 0 ? gidsOf(levelAt(files.path("new.tmx")))
                                              : std::vector<GidCells>();
        };
        const std::vector<GidCells> before = gidsOf(levelAt(files.write(path, open)));
        QVERIFY(filledWith(open, fill).at(1) != before[1]);
        for (const QByteArray& text :
             {QByteArray(open).replace("name=\"Trees\"", "name=\"Trees\" locked=\"1\""),
              QByteArray(open)
                  .replace("<layer name=\"Trees\"", "<group locked=\"1\"><layer name=\"Trees\"")
                  .replace(" <objectgroup", "</group> <objectgroup")}) {
            const std::vector<GidCells> after = filledWith(text, fill);
            QVERIFY(after.at(0) != before[0] && after.at(1) == before[1]);
            QVERIFY(QFile::remove(files.path("new.tmx")));
            const Ran named = files.run(fill + " --layer Trees");
            QCOMPARE(named.exit, 1);
            VERIFY_CONTAINS(named.errors, "is locked, so it stays as it is");
            QVERIFY(!files.names().contains("new.tmx"));
        }
    }

    void tiledDrawsLandOverAGeneratedLayerAsThePictureHasIt_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<int>("tileSide");
        QTest::newRow("the coast") << "" << 0;
        QTest::newRow("a blob sheet") << "blob-7x7" << 32;
        QTest::newRow("a sheet of smaller tiles") << "edge-4x4" << 8;
        QTest::newRow("a corner sheet, which lies between the cells") << "corner-4x4" << 32;
    }

    void tiledDrawsLandOverAGeneratedLayerAsThePictureHasIt() {
        QFETCH(const QString, layout);
        QFETCH(const int, tileSide);
        const Scratch files;
        const QString sheet = files.write("sheet.png", noisePicture(7 * 32, 1));
        Project project = stacked(
            layout.isEmpty() ? coastTiles()
                             : loadSheet({sheet, layoutNamed(layout.toStdString()), tileSide}));
        groupLayers(project, {idOf(project, "pipes")}, "Off");
        layerNamed(project, "Off").style.isVisible = false;
        exportProject({files.path("a.png"), files.path("a.tmx"), files.path("a.tmj")}, {project},
                      unwatched());
        const QImage picture = readPicture(files.path("a.png"));
        for (const char* name : {"a.tmx", "a.tmj"}) {
            QCOMPARE(treeOf(levelAt(files.path(name))), "Land, Off[pipes], island");
            // Tiled makes room for a layer's offset, even where no tile reaches.
            const QImage tiled = drawnByTiled(files.path(name));
            QCOMPARE(tiled.size(), picture.size() + QSize(16, 16) * int(layout == u"corner-4x4"));
            QCOMPARE_LE(differenceOf(tiled, picture.copy(tiled.rect())),
                        layout.isEmpty() ? foamRounding : 0);
        }
        const QImage island = drawnByUs(solvedProject({"island"}, size));
        QCOMPARE(picture.copy(0, 0, 32, 32), island.copy(0, 0, 32, 32));
        QVERIFY(picture.copy(96, 96, 32, 32) != island.copy(96, 96, 32, 32));
    }

    void aTiledMapIsExportedWithTheLayersThatItLacks() {
        const Scratch files;
        Project project = openTiled(meadowMap(files), unwatched());
        addLayer(
            project,
            landLayer(rectangleOf(project.size, {2, 2}, {7, 8}), withWater(coastTiles(), false)),
            idOf(project, "Ground"));
        exportProject({files.path("a.tmx")}, {project}, unwatched());
        QCOMPARE(treeOf(levelAt(files.path("a.tmx"))), "Things, Trees, Land, Ground");
        QCOMPARE_LE(differenceOf(drawnByTiled(files.path("a.tmx"), {"Things"}), drawnByUs(project)),
                    foamRounding);
        VERIFY_CONTAINS(files.read("a.tmx"), "<!-- a note -->");
    }

    void jsonAndCsvHoldEveryLayerAsItWouldBeAlone() {
        const Scratch files;
        Project project = stacked();
        layerNamed(project, "pipes").style.isVisible = false;
        exportProject({files.path("all.json"), files.path("all.csv")}, {project}, unwatched());
        QCOMPARE(files.names(),
                 QStringList({"all.json", "all_island.csv", "all_Land.csv", "all_pipes.csv"}));
        const QJsonDocument all = QJsonDocument::fromJson(files.read("all.json"));
        const QJsonArray layers = all[u"layers"].toArray();
        QCOMPARE(layers.size(), 3);
        QCOMPARE(all[u"cells"], layers[0][u"cells"]);
        qsizetype height = 0;
        for (const QString name : {"island", "pipes", "Land"}) {
            exportProject({files.path("one.json"), files.path("one.csv")},
                          {Project(layerNamed(project, name))}, unwatched());
            QCOMPARE(files.read("all_" + name + ".csv"), files.read("one.csv"));
            QJsonObject due = QJsonDocument::fromJson(files.read("one.json")).object();
            for (const char* key : {"format", "version"}) due.remove(key);
            due.insert("name", name);
            due.insert("visible", name != u"pipes");
            QCOMPARE(layers[height++].toObject(), due);
        }
    }

    void aTiledMapConvertsAndIsRefusedWhereItCannotGo() {
        const Scratch files;
        const Project level = levelAt(meadowMap(files));
        files.write("plain.tmx",
                    files.read("level.tmx")
                        .replace(" <future kind=\"unknown\"><![CDATA[<&>]]></future>\n", ""));
        QCOMPARE(files.run("export plain.tmx -o b.tmj").exit, 0);
        QVERIFY(files.read("b.tmj").startsWith('{'));
        QCOMPARE(files.run("export b.tmj -o c.tmx").exit, 0);
        QVERIFY(files.read("c.tmx").startsWith("<?xml"));
        QCOMPARE(treeOf(levelAt(files.path("c.tmx"))), treeOf(level));
        QVERIFY(gidsOf(levelAt(files.path("c.tmx"))) == gidsOf(level));

        const QStringList names = files.names();
        for (const auto& [name, reason] : {std::pair("x.glb", "for 3D maps"),
                                           {"x.vox", "for 3D maps"},
                                           {"x.twrules", "has rules"}}) {
            const Ran ran = files.run(QString("export level.tmx -o x.png -o ") + name);
            QCOMPARE(ran.exit, 1);
            VERIFY_CONTAINS(ran.errors, name);
            VERIFY_CONTAINS(ran.errors, reason);
            QCOMPARE(files.names(), names);
        }
    }

    void generateWorksOnTheLayerThatIsNamed() {
        const Scratch files;
        Project project = stacked();
        saveProject(files.path("p.tilewave"), project, unwatched());
        const QString words = "generate p.tilewave --seed 9 -o q.tilewave";
        for (const auto& [option, changed, kept] :
             {std::tuple("", "pipes", "island"), {" --on-layer island", "island", "pipes"}}) {
            QCOMPARE(files.run(words + option).exit, 0);
            const Project made = loadProject(files.path("q.tilewave"), unwatched());
            QCOMPARE(treeOf(made), treeOf(project));
            QCOMPARE(faultIn(made), "");
            QCOMPARE(contentOfLayer(made, kept), contentOfLayer(project, kept));
            const Generator generator = *layerNamed(made, changed).generator;
            QCOMPARE(generator.settings.seed, 9U);
            QVERIFY(generator.hasMap() &&
                    generator.map != layerNamed(project, changed).generator->map);
        }

        const Ran unruled = files.run(words + " --on-layer Land");
        QCOMPARE(unruled.exit, 1);
        VERIFY_CONTAINS(unruled.errors, "Choose one of: pipes, island");
        QCOMPARE(files.run("generate island --on-layer island -o a.png").exit, 2);
        layerNamed(project, "island").style.isLocked = true;
        saveProject(files.path("p.tilewave"), project, unwatched());
        const Ran locked = files.run(words + " --on-layer island");
        QCOMPARE(locked.exit, 1);
        VERIFY_CONTAINS(locked.errors, "\"island\" is locked");
    }

    void anotherSizeGivesEveryGeneratedLayerItsMap() {
        const Scratch files;
        saveProject(files.path("p.tilewave"), stacked(), unwatched());
        QCOMPARE(files.run("generate p.tilewave --size 12x5 -o q.tilewave").exit, 0);
        const Project made = loadProject(files.path("q.tilewave"), unwatched());
        QCOMPARE(made.size, (Extent{12, 5}));
        QCOMPARE(faultIn(made), "");
        QVERIFY(std::ranges::none_of(made.layers, &Layer::lacksMap));
    }
};

REGISTER_TEST(LayersTest)
#include "layers_test.moc"
