// Seeded runs of random edits to a project that is linked to a Tiled map.
#include "core/document/tiled_link.h"

#include <QRegularExpression>

#include "core/document/arrange.h"
#include "core/document/binding.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "tests/support/projects.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class TiledLinkTest : public QObject {
    Q_OBJECT

    static void addMaps() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("seed");
        int seed = 100 * qEnvironmentVariableIntValue("TILEWAVE_MONKEY_SEED");
        for (const char* name : {"level.tmx", "paths.tmx", "released/village.tmx",
                                 "released/village.tmj", "endless.tmj"})
            QTest::newRow(name) << name << ++seed;
    }

    static Project opened(const Scratch& files, const QString& name) {
        files.takeFixtures();
        meadowMap(files);
        return openTiled(files.path(name), unwatched());
    }

    /// The tree, and each cell that has a tile, in Tiled's coordinates. Namesakes are numbered when
    /// a file is read, and those numbers are left out.
    static QStringList tiledPartOf(const Project& project) {
        static const QRegularExpression number("( #\\d+)+$");
        QStringList lines;
        if (!project.tiled->file->isInfinite)
            lines << QString("%1 x %2").arg(project.size.width).arg(project.size.height);
        for (const Layer& layer : tiledLayersOf(project)) {
            const LayerStyle& style = layer.style;
            lines << QString::asprintf("kind %d, depth %d, visible %d, locked %d, %.3f at %g,%g: ",
                                       int(layer.kind), layer.depth, int(style.isVisible),
                                       int(style.isLocked), style.opacity, style.offset.x(),
                                       style.offset.y()) +
                         style.tint.name() + QString(style.name).remove(number);
            forEachPoint(layer.gids.value_or(GidCells()).extent(), [&](Point cell) {
                const Point place = cell + project.tiled->origin();
                if (const Gid gid = layer.gids->at(cell))
                    lines << QString("%1,%2: %3").arg(place.x).arg(place.y).arg(gid);
            });
        }
        return lines;
    }

    /// The meadow, under a generated layer with the rules of its "Ground" and "Trees".
    static Project meadowUnderItsOwnRules(const Scratch& files) {
        Project project = openTiled(meadowMap(files), unwatched());
        addLayer(project, generatedLayerFor(project, generatorOf(project)));
        return project;
    }

    static Project savedAndReopened(const Scratch& files, const Project& project) {
        const Project saved = saveTiled(project.tiled->path(), project, unwatched()).project;
        saveProject(files.path("p.tilewave"), saved, unwatched());
        return loadProject(files.path("p.tilewave"), unwatched());
    }

private slots:
    void rulesFollowTheRenamedLayerThatTheyWereLearnedFrom() {
        const Scratch files;
        Project project = meadowUnderItsOwnRules(files);
        layerNamed(project, "Trees").style.name = "Wood";
        const Project reopened = savedAndReopened(files, project);
        for (const char* title : {"level", "Wood"}) {
            const Source& source = *layerNamed(reopened, title).generator->source;
            QCOMPARE(source.request.tiled.layers, QStringList({"Ground", "Wood"}));
            QVERIFY(source.missingArt.isEmpty() && !source.isOutdated);
        }
    }

    void rulesKeepTheirArtWhenALayerThatTheyWereLearnedFromIsRemoved() {
        const Scratch files;
        Project project = meadowUnderItsOwnRules(files);
        removeLayers(project, {layerNamed(project, "Trees").id});
        const Project reopened = savedAndReopened(files, project);

        QCOMPARE(layerNamed(reopened, "level").missingArt(), "");
        QCOMPARE(generatorOf(reopened).art()->draw(tileAt(1), 0, 8),
                 generatorOf(project).art()->draw(tileAt(1), 0, 8));
    }

    void theSavedMapHasTheSameTreeAndGids_data() { addMaps(); }

    void theSavedMapHasTheSameTreeAndGids() {
        QFETCH(const QString, name);
        QFETCH(const int, seed);
        const Scratch files;
        Random random(seed);
        Project project = opened(files, name);
        QSet<QByteArray> versions;
        for (int save = 0; save < 30; ++save) {
            for (int i = 0; i <= save % 4; ++i) project = randomlyEdited(project, random);
            QCOMPARE(faultIn(project), "");
            const Project saved = saveTiled(files.path(name), project, unwatched()).project;
            QCOMPARE(tiledPartOf(levelAt(files.path(name))), tiledPartOf(project));
            QCOMPARE(tiledPartOf(saved), tiledPartOf(project));
            QVERIFY(std::ranges::equal(saved.layers, project.layers, {}, &Layer::id, &Layer::id));
            QVERIFY(
                std::ranges::equal(saved.layers, project.layers, {}, &Layer::depth, &Layer::depth));
            QCOMPARE(faultIn(saved), "");
            QVERIFY(!hasTiledEdits(saved));
            versions << files.read(name);
            project = saved;
        }
        QVERIFY(versions.size() > 4);
    }

    void aProjectFileHoldsWhatTheMapLacks_data() { addMaps(); }

    void aProjectFileHoldsWhatTheMapLacks() {
        QFETCH(const QString, name);
        QFETCH(const int, seed);
        const Scratch files;
        const QString path = files.path("p.tilewave");
        const QString copy = files.path("copy." + QFileInfo(name).suffix());
        Random random(seed + 50);
        Project project = opened(files, name);
        for (int i = 1; i <= 50; ++i) {
            project = randomlyEdited(project, random);
            // Under another name, so that the example which the rules came from stays as it was.
            if (i % 20 == 0) project = saveTiled(copy, project, unwatched()).project;
            saveProject(path, project, unwatched());
            QCOMPARE(contentOf(loadProject(path, unwatched())), contentOf(project));
        }
    }
};

REGISTER_TEST(TiledLinkTest)
#include "tiled_link_test.moc"
