
#include "tests/support/scratch.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void theSameRequestGivesTheSameBytes() {
        const Scratch files;
        QCOMPARE(files.run("generate island --size 9x5 --seed 3 -o a.json -o a.png").exit, 0);
        QCOMPARE(
            files.run("generate island --size 9x5 --seed 2..3 -o {seed}.json -o {seed}.png").exit,
            0);
        QCOMPARE(files.read("3.json"), files.read("a.json"));
        QCOMPARE(files.read("3.png"), files.read("a.png"));
        QVERIFY(files.read("2.png") != files.read("a.png"));
        QCOMPARE(QImage(files.path("a.png")).size(), QSize(9 * 32, 5 * 32));
    }

    void eachEndHasItsExitCode_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("message");
        QTest::newRow("size 0") << "island --size 0x5" << 1 << "at least one cell";
        QTest::newRow("billions") << "island --size 9000000000x9" << 1 << "at most 32,768";
        QTest::newRow("no file") << "gone.xml" << 1 << "gone.xml: There is no such file";
        QTest::newRow("no folder") << "island -o no/map.png" << 1 << "cannot be written";
        QTest::newRow("bad value") << "island --coherence 11" << 2 << "from 1 to 10";
        QTest::newRow("unknown option") << "island --colour red" << 2 << "--help";
        QTest::newRow("wrong source") << "island --subset A" << 2 << "--subset is for";
        QTest::newRow("batch") << "island --seed 1..2" << 2 << "{seed}";
        QTest::newRow("impossible") << "pair.png --pattern 1 --size 3x1" << 3 << "proved";
        QTest::newRow("budget") << "free.png --pattern 1 --size 8x8 --budget 5" << 4 << "open: 59";
    }

    void eachEndHasItsExitCode() {
        QFETCH(const QString, words);
        QFETCH(const QString, message);
        const Scratch files;
        files.write("pair.png", pictureOf({".#"}));
        files.write("free.png", pictureOf({"..##.", "..##.", "##..#"}));
        files.write("map.json", QByteArray("old"));
        const Ran ran = files.run("generate -o map.json " + words);
        QTEST(ran.exit, "exit");
        VERIFY_CONTAINS(ran.errors, message);
        QCOMPARE(files.read("map.json"), "old");
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFile() {
        const Scratch files;
        files.write("map.json", QByteArray("old"));
        rlimit former{};
        getrlimit(RLIMIT_FSIZE, &former);
        const rlimit small{512, former.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const Ran ran = files.run("generate island -o map.json");
        setrlimit(RLIMIT_FSIZE, &former);
        QCOMPARE(ran.exit, 1);
        QCOMPARE(files.read("map.json"), "old");
        QCOMPARE(files.names(), QStringList("map.json"));
    }
#endif

    void checkListsBrokenSeams() {
        const Scratch files;
        QCOMPARE(files.run("generate pipes --wrap xy -o good.json").exit, 0);
        QCOMPARE(files.run("check good.json --from pipes").exit, 0);
        VERIFY_CONTAINS(files.run("check good.json --from island").errors, "not among");

        files.write("bad.json", files.read(sourcePath("tests/fixtures/map-v1.json")));
        const Ran ran = files.run("check bad.json --from pipes");
        QCOMPARE(ran.exit, 3);
        VERIFY_CONTAINS(ran.output, R"("blank" at (1, 0) may not have "L" below it, at (1, 1).)");
        QCOMPARE(ran.output.count(u'\n'), 2);
    }

    void helpNamesTheCommandsAndOptions() {
        const Scratch files;
        VERIFY_CONTAINS(files.run("--help").output, "tilewave check MAP");
        VERIFY_CONTAINS(files.run("generate --help").output, "--coherence");
        VERIFY_CONTAINS(files.run("").errors, "no display");
    }
};

REGISTER_TEST(GenerateTest)
#include "generate_test.moc"
