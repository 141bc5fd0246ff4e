#include "core/files/input_file.h"
#include "core/render/art/picture_art.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/sheets.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

const QByteArray wfcTiles = R"("WFC cfg file"
<"tiles" 2>
"grass", "art\grass.png", 2.5, "X"
"road", "art/road.png", 1, "i"
"Error", "art/road.png", "Unknown", "",
)";

Source wfcOf(const Scratch& files, const QByteArray& text) {
    files.write("art/grass.png", pathTile(0));
    files.write("art/road.png", pathTile(5));
    return loadSource({files.write("set.wfc", text)}, unwatched());
}

}  // namespace

class WfcTest : public QObject {
    Q_OBJECT

private slots:
    void autoEdgesGiveTheTablesIds() {
        const Scratch files;
        const Source table = wfcOf(
            files,
            wfcTiles + R"(<"edges", 3> "grass" 0 0 0 0 "roadRotatedA" 0 2 0 2 "road" 1 0 1 0)");
        const Source read = wfcOf(files, wfcTiles + R"(<"auto edges">)");
        QVERIFY(read.model == table.model && read.labels.at(1) == table.labels.at(1));
        QVERIFY(!read.model.rules.allows(stateAt(0), Direction::South, stateAt(1)));
        QVERIFY(!read.art->markFor(true).isNull() && read.art->markFor(false).isNull());
        const RuleSet special =
            wfcOf(files, wfcTiles + R"(<"auto edges"> <"special edges",1> 1 0)").model.rules;
        QVERIFY(special.allows(stateAt(0), Direction::South, stateAt(1)) &&
                special.allows(stateAt(1), Direction::South, stateAt(0)));
    }

    void mirroredVariantsAreMirroredFirst() {
        const Scratch files;
        const QImage picture = readPicture(files.write("p.png", noisePicture(4, 1)));
        const Source source =
            wfcOf(files, R"("wfc cfg file" "tiles" 1 "p" "p.png" 1 "P" "auto edges")");
        QCOMPARE(source.model.tiles.at(5).variant, 7);
        QCOMPARE(source.art->draw(tileAt(5), 0, 4), oriented(picture.mirrored(true, false), 1));
    }

    void mistakesAreNamedByLine() {
        const Scratch files;
        const auto errorIn = [&](const QByteArray& text) {
            return errorOf([&] { wfcOf(files, text); });
        };
        VERIFY_CONTAINS(errorIn(QByteArray(wfcTiles).replace("2.5", "many")),
                        "set.wfc:3: \"many\" is wrong");
        VERIFY_CONTAINS(errorIn(wfcTiles + "\"edges\" 3\n\"grass\" 0 0 0 0\n\"lava\" 0 0 0 0"),
                        "set.wfc:8: \"lava\"");
        VERIFY_CONTAINS(errorIn(wfcTiles + "\"edges\" 3 \"grass\" 0 0"), "ends too soon");
        VERIFY_CONTAINS(
            errorIn(QByteArray(wfcTiles).replace("grass.png", "gone.png") + "\"auto edges\""),
            "gone.png");
    }
};

REGISTER_TEST(WfcTest)
#include "wfc_test.moc"
