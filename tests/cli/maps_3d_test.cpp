#include <QTest>

#include "core/formats/map_json/map_json.h"
#include "tests/support/models.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

class Maps3dTest : public QObject {
    Q_OBJECT

private slots:
    void theTownIsWrittenInEveryFormatAndChecked() {
        const Scratch files;
        QCOMPARE(files
                     .run("generate town --size 5x4 --pin 2,2,3=tower-spire -o a.json -o a.glb -o "
                          "a.png -o a.csv -o a.tilewave")
                     .exit,
                 0);
        QCOMPARE(readMapJson(files.path("a.json")).cells.extent(), (Extent{5, 4, 6}));
        VERIFY_CONTAINS(files.read("a.csv"), "\n2,2,3,\"tower-spire\",0\n");
        QCOMPARE(files.run("check a.json --from town").exit, 0);
        QCOMPARE(files.run("export a.tilewave -o b.glb").exit, 0);
        QCOMPARE(files.read("b.glb"), files.read("a.glb"));
        QVERIFY(!QImage(files.path("a.png")).isNull());
        VERIFY_CONTAINS(files.run("generate town -o a.vox").errors, "not made of voxels");
        VERIFY_CONTAINS(files.run("generate town -o a.tmx").errors, "for flat maps");
        VERIFY_CONTAINS(files.run("generate island -o a.glb").errors, "for 3D maps");
        QCOMPARE(files.run("generate town --pin 0,0,5=tower-floor -o a.json").exit, 3);
    }

    void aFolderOfKitsNamesThem() {
        const Scratch files;
        writePillarKit(files);
        VERIFY_CONTAINS(files.run("generate . -o a.json").errors, "Choose one of: kit");
    }

    void aKitIsCorrectedByOptions() {
        const Scratch files;
        writePillarKit(files);
        VERIFY_CONTAINS(files.run("rules kit").output, "No problems");
        const QString pinned =
            "generate kit --size 3x3x2 --above empty --pin 1,1,0=pillar -o a.json ";
        QCOMPARE(files.run(pinned).exit, 3);
        QCOMPARE(files.run(pinned + "--socket pillar.top=air").exit, 0);
        QCOMPARE(files.run(pinned + "--allow pillar.top=empty").exit, 0);
        QCOMPARE(files.run(pinned + "--cell 1x2").exit, 0);
        VERIFY_CONTAINS(files.run(pinned + "--socket post.top=air").errors,
                        "no module of that name");
        QCOMPARE(files.run(pinned + "--pivot 2,0,0").exit, 2);
        QCOMPARE(files.run("generate island --up z -o a.json").exit, 2);
    }

    void aVoxelExampleIsLearnedAndWrittenAsVoxels() {
        const Scratch files;
        files.write("post.vox",
                    voxOf({{"111", "111", "111"}, {"...", ".2.", "..."}, {"...", "...", "..."}}));
        QCOMPARE(files
                     .run("generate post.vox --pattern 2 --wrap-input --size 9x9x3 -o a.vox -o "
                          "a.tilewave --trace a.jsonl --frames frames")
                     .exit,
                 0);
        QCOMPARE(files.run("export a.tilewave -o b.vox").exit, 0);
        QCOMPARE(files.read("b.vox"), files.read("a.vox"));
        VERIFY_CONTAINS(files.read("a.jsonl"), "\"z\": 0");
        VERIFY_CONTAINS(files.run("generate post.vox --pattern 4 -o a.json").errors,
                        "smaller than a cube");
    }
};

REGISTER_TEST(Maps3dTest)
#include "maps_3d_test.moc"
