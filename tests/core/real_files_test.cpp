// Files that other people made. They are not part of the project, so this is skipped unless
// TILEWAVE_TEST_DATA names their folder, or it is ../shared/data.

#include <QDirIterator>
#include <QProcess>

#include "core/engine/generation/generation.h"
#include "core/formats/ldtk/ldtk_level.h"
#include "core/project/tiled_file.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/sheets/recipe_edits.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;

class RealFilesTest : public QObject {
    Q_OBJECT

    QDir data_ = test::realFiles();
    Job job_;

    QFileInfoList filesIn(const QString& folder, const QString& pattern) const {
        return QDir(data_.filePath(folder)).entryInfoList({pattern});
    }

    bool solves(const SourceRequest& request) {
        return generate(loadSource(request, job_).model, {.size = {24, 24}}, job_).finished();
    }

private slots:
    void initTestCase() {
        if (!data_.exists()) QSKIP("the folder of real files is not there");
    }

    void ldtksRulesGiveTheTilesThatItSaved() {
        int layers = 0;
        for (const QFileInfo& file : filesIn("ldtk", "*.ldtk")) {
            for (const ForeignMap::Level& each : LdtkLevel({file.filePath()}, job_).levels) {
                const LdtkLevel level({file.filePath(), each.name}, job_);
                for (const auto& [uid, rules] : level.rules) {
                    const LdtkLayer& layer =
                        *std::ranges::find(level.ldtkLayers, uid, &LdtkLayer::uid);
                    QVERIFY2(
                        rules.tilesIn({0, 0, layer.size.width, layer.size.height},
                                      rules.savedInput(), true) == layer.autoTiles,
                        qPrintable(file.fileName() + u' ' + each.name + u' ' + layer.style.name));
                    ++layers;
                }
            }
        }
        qInfo("%d layers", layers);
        QCOMPARE_GT(layers, 10);
    }

    void exportsForLdtkPassItsSchema() {
        const test::Scratch files;
        for (const QString source : {"kingdom", "pipes --grid isometric"}) {
            QCOMPARE(files.run("generate " + source + " -o a.ldtk").exit, 0);
            QCOMPARE(
                QProcess::execute("/usr/bin/jsonschema", {"-i", files.path("a.ldtk"),
                                                          data_.filePath("ldtk/JSON_SCHEMA.json")}),
                0);
        }
    }

    void everyTilesetAndSubsetSolves() {
        const QFileInfoList tilesets = filesIn("mxgmn/tilesets", "*.xml");
        QVERIFY(!tilesets.isEmpty());
        for (const QFileInfo& file : tilesets) {
            const Source whole = loadSource({file.filePath()}, job_);
            for (const QString& subset : whole.subsets + QStringList(QString()))
                QVERIFY2(solves({file.filePath(), subset}), qPrintable(file.fileName() + subset));
        }
    }

    void everySheetSolvesUnderItsProposedRecipe() {
        int sheets = 0;
        for (const char* folder : {"cr31", "autotile", "plain-sheets"}) {
            for (QDirIterator files(data_.filePath(folder), {"*.png"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext(); ++sheets) {
                const QString path = files.next();
                QVERIFY2(solves({.location = path, .recipe = proposedRecipe(path, job_)}),
                         qPrintable(path));
            }
        }
        QVERIFY(sheets > 0);
    }

    void everyTiledMapOpensIsDrawnAsTiledDoesAndSavesUnchanged() {
        const test::Scratch scratch;
        int maps = 0;
        for (QDirIterator files(data_.filePath("tiled-maps"), {"*.tmx"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++maps) {
            const QString path = files.next();
            const Project level = openTiled(path, job_);
            QCOMPARE(level.tiled->file->markup.bytesWith({}), scratch.read(path));
            const QString copy = scratch.path("copy.tmx");
            QCOMPARE(test::drawnByUs(saveTiled(copy, level, job_).project), test::drawnByUs(level));
            QCOMPARE(test::drawnByTiled(copy), test::drawnByTiled(path));
            // Tiled 1.8 cannot cut a collection's tiles from one picture.
            // It also outlines objects, which we do only on screen.
            Project tiles = level;
            for (Layer& layer : tiles.layers)
                layer.style.isVisible = layer.style.isVisible && layer.title() != u"Objects";
            if (!path.contains("forest-collection"))
                QCOMPARE(test::drawnByUs(tiles), test::drawnByTiled(path, {"Objects"}));
        }
        QVERIFY(maps > 0);
    }

    void everyWangSetSolves() {
        const QFileInfoList tilesets =
            filesIn("wang-tilesets", "*.tsx") + filesIn("wang-tilesets/pre-1.5", "*.tsx");
        QVERIFY(!tilesets.isEmpty());
        for (const QFileInfo& file : tilesets) {
            const Source first = loadSource({file.filePath()}, job_);
            for (const QString& name : first.palette->offeredWangSets)
                QVERIFY2(solves({.location = file.filePath(), .tiled = {name}}),
                         qPrintable(file.fileName() + name));
        }
    }

    void every3dSourceSolves() {
        for (const char* name :
             {"vox-castle", "kenney-city", "kaykit-dungeon/gltf", "kaykit-dungeon/obj",
              "vox-example/columns.vox", "wfc/castle-3d.wfc", "wfc/towers-3d.wfc"}) {
            const Source source = loadSource(requestFor(data_.filePath(name)), job_);
            QVERIFY2(
                source.model.is3d() && generate(source.model, source.defaults, job_).finished(),
                name);
        }
    }

    void everySampleSolves() {
        const QFileInfoList samples = filesIn("mxgmn/samples", "*.png");
        QVERIFY(!samples.isEmpty());
        for (const QFileInfo& file : samples)
            QVERIFY2(solves({file.filePath(), {}, {3, 8, true}}), qPrintable(file.fileName()));
    }
};

REGISTER_TEST(RealFilesTest)
#include "real_files_test.moc"
