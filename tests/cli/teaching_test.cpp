#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/engine/grid/lattice.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void theLogReplaysToTheMapAndThereIsAFrameAChoice() {
        const Scratch files;
        files.run("generate island --size 9x9 --frames f");
        QCOMPARE(files.run("generate island --size 5x4 -o plain.json").exit, 0);
        QCOMPARE(files.run("generate island --size 5x4 -o m.json --trace t.jsonl --frames f").exit,
                 0);
        QCOMPARE(files.read("m.json"), files.read("plain.json"));

        QList<int> cells(20, 0b111111);
        int choices = 0;
        for (const QByteArray& line : files.read("t.jsonl").trimmed().split('\n').mid(1)) {
            const QJsonObject event = QJsonDocument::fromJson(line).object();
            choices += int(event["event"] == "pick-tile");
            if (event["event"] == "remove" || event["event"] == "drop")
                cells[event["y"].toInt() * 5 + event["x"].toInt()] ^= 1 << event["state"].toInt();
        }
        const QJsonDocument map = QJsonDocument::fromJson(files.read("m.json"));
        for (int i = 0; i < 20; ++i) QCOMPARE(cells[i], 1 << map["cells"][i / 5][i % 5].toInt());
        QCOMPARE(QDir(files.path("f")).entryList({"frame-*.png"}).size(), choices);
        QVERIFY(QImage(files.path("f/frame-0001.png")) != QImage(files.path("f/frame-0002.png")));
    }

    void keepGoingMarksDeadEndsAndKeepsTheExitCode() {
        const Scratch files;
        const QString clash =
            "generate island --size 6x1 --pin 0,0=mountain --pin 2,0=sea -o m.json -o m.png";
        QCOMPARE(files.run(clash).exit, 3);
        QVERIFY(files.names().isEmpty());
        QCOMPARE(files.run(clash + " --keep-going").exit, 3);
        const QJsonDocument map = QJsonDocument::fromJson(files.read("m.json"));
        const int x = map["errors"][0][0].toInt(-1);
        QCOMPARE(map["errors"].toArray().size(), 1);
        QCOMPARE(map["cells"][0][x].toInt(), -1);
        QVERIFY(qRed(QImage(files.path("m.png")).pixel(x * 32 + 1, 1)) > 200);

        QCOMPARE(files.run("generate island --keep-going -o good.json").exit, 0);
        QVERIFY(!files.read("good.json").contains("errors"));
    }

    void handoutsDifferBySeedAndAreWrittenOnlyIfAskedForRightly() {
        const Scratch files;
        qputenv("QT_HASH_SEED", "0");  // Qt writes a PDF's fonts in the order of a hash
        const auto pagesOf = [&](const QString& name) {
            const QByteArray pdf = files.read(name);
            return pdf.mid(pdf.indexOf("stream"),
                           pdf.lastIndexOf("endstream") - pdf.indexOf("stream"));
        };
        QCOMPARE(files.run("handouts 1 --seed 1..2 --worksheet w{seed}.pdf --answers k{seed}.pdf")
                     .errors,
                 "");
        QCOMPARE(files.run("handouts 1 --seed 1 --worksheet again.pdf").errors, "");
        QVERIFY(files.read("w1.pdf").startsWith("%PDF"));
        QVERIFY(pagesOf("w1.pdf") == pagesOf("again.pdf"));
        QVERIFY(pagesOf("w1.pdf") != pagesOf("w2.pdf") && pagesOf("w1.pdf") != pagesOf("k1.pdf"));
        for (const char* wrong :
             {"1", "12 --answers k.pdf", "1 --answers k.png", "1 --answers k.pdf --worksheet k.pdf",
              "1 --answers k.pdf --size 200x9", "1 --answers k.pdf --seed 1..2"})
            QCOMPARE(files.run(QString("handouts ") + wrong).exit, 2);
        VERIFY_CONTAINS(files.run("handouts 7 --animation a.gif --answers k.pdf").errors,
                        "no run to show");
        QVERIFY(!files.names().contains("k.pdf") && !files.names().contains("a.gif"));
        for (const char* source :
             {"7", "6", "town --size 3x3x2", "rivers --size 4x4 --language ko"})
            QCOMPARE(files.run(QString("handouts --answers k.pdf ") + source).errors, "");
    }

    void theAnimationIsTheFrames() {
        const Scratch files;
        QCOMPARE(
            files.run("handouts 2 --size 5x3 --step choice --frames f --animation a.gif").errors,
            "");
        const QStringList frames = QDir(files.path("f")).entryList({"*.png"});
        QImageReader gif(files.path("a.gif"));
        QVERIFY(frames.size() > 3 && gif.imageCount() == frames.size());
        for (const QString& name : frames) {
            const QImage frame(files.path("f/" + name));
            const QImage shown = gif.read();
            qint64 error = 0;
            forEachPoint({1280, 720}, [&](Point at) {
                error += std::abs(qGray(frame.pixel(at.x, at.y)) - qGray(shown.pixel(at.x, at.y)));
            });
            QVERIFY(error < qint64(1280) * 720);
            QVERIFY(!frame.copy(640, 108, 640, 490).allGray());
        }
    }

    void aLessonKeepsTheClasssChoicesAndNamesAMisspeltField() {
        const Scratch files;
        files.write("my.lesson", files.read(sourcePath("tests/fixtures/lesson-v2.lesson"))
                                     .replace("\"view\"", "\"veiw\""));
        VERIFY_CONTAINS(files.run("generate my.lesson --trace t.jsonl").errors,
                        "Did you mean \"view\"?");
        VERIFY_CONTAINS(files.read("t.jsonl"), "The class chooses two for (2, 2).");
        files.run("generate my.lesson --seed 2 --trace t.jsonl");
        QVERIFY(!files.read("t.jsonl").contains("The class"));
    }

    void theLandscapeGuidesATextbookOrderOnlyWhenAskedTo() {
        const Scratch files;
        const auto mapOf = [&](const QString& options) {
            files.run("generate island -o m.json " + options);
            return files.read("m.json");
        };
        QCOMPARE(mapOf("--order fewest"), mapOf("--guide none"));
        QCOMPARE(mapOf("--order fewest --guide landscape"), mapOf(""));
        QVERIFY(mapOf("--order fewest") != mapOf(""));
    }

    void aLessonsFailingSeedFails() {
        const Scratch files;
        const QString lesson =
            "generate \"" + sourcePath("resources/lessons/5-dead-ends.lesson") + "\" -o m.png";
        const Ran stopped = files.run(lesson + " --remedy stop");
        QCOMPARE(stopped.exit, 4);
        VERIFY_CONTAINS(stopped.errors, "dead end");
        QCOMPARE(files.run(lesson).exit, 0);
    }
};

REGISTER_TEST(TeachingTest)
#include "teaching_test.moc"
