#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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
