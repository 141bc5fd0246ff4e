#include <QStringEncoder>

#include "core/sources/loading/load_source.h"
#include "core/sources/loading/source_types.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

const QByteArray roads = R"(<set>
  <tiles>
    <tile name="field" weight="2.5"/>
    <tile name="bend" symmetry="L"/>
  </tiles>
  <neighbors>
    <neighbor left="field" right="field"/>
    <neighbor left="field" right="bend"/>
    <neighbor left="bend" right="bend 1"/>
  </neighbors>
  <subsets><subset name="Plain"><tile name="field"/></subset></subsets>
</set>
)";

Source load(const SourceRequest& request) {
    Job job;
    return loadSource(request, job);
}

}  // namespace

class SourcesTest : public QObject {
    Q_OBJECT

    Scratch files_;

    QString tileset(const QByteArray& xml) const {
        return files_.writeTileset("Roads", xml, {"field", "bend"});
    }

private slots:
    void eachTypeHasItsOwnIdAndRecognisesItsFiles() {
        QSet<QString> ids;
        for (const SourceType& type : sourceTypes()) {
            ids << type.id;
            for (const QString& suffix : type.suffixes) {
                QVERIFY(sourcePatterns().contains("*." + suffix));
                if (type.recognises == nullptr)
                    QCOMPARE(sourceTypeOf({"a." + suffix.toUpper()}).id, type.id);
            }
        }
        QCOMPARE(ids.size(), std::ssize(sourceTypes()));
        QCOMPARE(sourceTypeOf({"a.bmp"}).id, "sample");
        QCOMPARE(sourceTypeOf({"weave"}).id, "sample");
        QCOMPARE(sourceTypeOf({"town"}).id, "kit");
        QCOMPARE(sourceTypeOf({"pipes"}).id, "built-in");
    }

    void readsATileset() {
        const Source source = load({tileset(roads)});
        QCOMPARE(source.model.tiles.size(), 5);
        QCOMPARE(source.model.rules.givenWeight(stateAt(0)), 2.5);
        QVERIFY(source.model.rules.allows(stateAt(1), Direction::East, stateAt(2)));
        QVERIFY(!source.model.rules.allows(stateAt(1), Direction::East, stateAt(0)));
        // A quarter turn anticlockwise takes the top right pixel to the top left.
        QCOMPARE(source.art->draw(tileAt(2), 0, 4).pixel(0, 0), noisePicture(4, 1).pixel(3, 0));
    }

    void aSubsetDropsTheOtherTiles() {
        QCOMPARE(load({tileset(roads), "Plain"}).model.tiles.size(), 1);
        VERIFY_CONTAINS(errorOf([&] { load({tileset(roads), "Fancy"}); }), "Choose one of: Plain.");
    }

    void uniqueVariantsHavePicturesOfTheirOwn() {
        const Source source = load({files_.writeTileset(
            "Own", R"(<set unique="True"><tiles><tile name="a" symmetry="I"/></tiles></set>)",
            {"a 0", "a 1"})});
        QCOMPARE(source.art->draw(tileAt(1), 0, 4), noisePicture(4, 1));
    }

    void readsXmlAsPeopleSaveIt() {
        const std::vector<Tile> tiles = load({tileset(roads)}).model.tiles;
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(roads));
        for (const QByteArray& xml :
             {QByteArray("\xEF\xBB\xBF" + roads), QByteArray(roads).replace("\n", "\r\n"), utf16,
              QByteArray(roads).replace("\"bend\"", "\" bend \"")})
            QVERIFY(load({tileset(xml)}).model.tiles == tiles);
    }

    void namesThePlaceOfAFault_data() {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("message");
        QTest::newRow("malformed")
            << "</tiles>" << "</tile>" << "Roads.xml:5: The XML is malformed";
        QTest::newRow("comma") << "2.5" << "2,5" << R"(Roads.xml:3: "2,5" is not a weight)";
        QTest::newRow("negative") << "2.5" << "-1" << R"(Roads.xml:3: "-1" is not a weight)";
        QTest::newRow("unknown") << "bend 1" << "bent 1" << "Roads.xml:9: There is no tile called";
        QTest::newRow("variant") << "bend 1" << "bend 8" << "from 0 to 7";
        QTest::newRow("twice") << R"(name="bend")" << R"(name="field")" << "already a tile";
        QTest::newRow("no picture") << "bend" << "curve" << "Roads.xml:4: This tile's picture";
        QTest::newRow("other XML") << "set>" << "map>" << "not a tileset";
    }

    void namesThePlaceOfAFault() {
        QFETCH(const QString, good);
        QFETCH(const QString, bad);
        QFETCH(const QString, message);
        const QString path = tileset(QString(roads).replace(good, bad).toUtf8());
        VERIFY_CONTAINS(errorOf([&] { load({path}); }), message);
    }

    void tilesAreAllOneSize() {
        const QString path = tileset(roads);
        files_.write("Roads/bend.png", noisePicture(5, 0));
        VERIFY_CONTAINS(errorOf([&] { load({path}); }), "Make it 4 x 4");
    }

    void aSampleReadsAlikeInEveryPixelFormat() {
        const QImage picture = pictureOf({"....", ".##.", "....", "...."});
        const Model clean = load({files_.write("dots.png", picture)}).model;
        QCOMPARE(clean.rules.stateCount(), 4);
        for (const auto format : {QImage::Format_Indexed8, QImage::Format_Grayscale8,
                                  QImage::Format_Mono, QImage::Format_RGBA64}) {
            const Model other =
                load({files_.write("Dots.PNG", picture.convertToFormat(format))}).model;
            QVERIFY(other.tiles == clean.tiles && other.patterns == clean.patterns);
        }
    }

    void refusesWhatIsNoSample() {
        const auto refusal = [&](const QString& path) { return errorOf([&] { load({path}); }); };
        VERIFY_CONTAINS(refusal(files_.write("photo.png", noisePicture(200, 1))), "photograph");
        VERIFY_CONTAINS(refusal(files_.write("tiny.png", noisePicture(2, 1))), "smaller than one");
        VERIFY_CONTAINS(refusal(files_.write("text.png", QByteArray("text"))), "cannot be read");
        VERIFY_CONTAINS(refusal(files_.path("gone.png")), "no such file");
        VERIFY_CONTAINS(refusal("notes.txt"), "island, rivers");
    }
};

REGISTER_TEST(SourcesTest)
#include "sources_test.moc"
