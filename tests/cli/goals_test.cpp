// Threads, batches, the mix and goals, on the command line.
#include "core/project/project_file.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave::test;

class GoalOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void threadsAndBatchesChangeNoMap() {
        const Scratch files;
        const QString words = "generate pipes --size 220x140 ";
        QCOMPARE(files.run(words + "--seed 1..5 --threads 3 -o {seed}.json").exit, 0);
        QCOMPARE(files.run(words + "--seed 4 --threads 1 -o a.json").exit, 0);
        QCOMPARE(files.run(words + "--seed 4 --threads 8 -o b.json").exit, 0);
        QCOMPARE(files.read("a.json"), files.read("4.json"));
        QCOMPARE(files.read("b.json"), files.read("4.json"));
    }

    void aBatchReportsInTheOrderOfItsSeeds() {
        const Scratch files;
        const QString words = "generate pipes --seed 1..12 --budget 5 -o {seed}.json --threads ";
        const Ran together = files.run(words + "4");
        QCOMPARE(together.exit, 4);
        QCOMPARE(together.errors, files.run(words + "1").errors);
        QCOMPARE(files.run("generate pipes --seed 1..12 -o gone/{seed}.json --threads 4")
                     .errors.count("tilewave:"),
                 1);
    }

    void aProjectKeepsItsWishesAndGoals() {
        const Scratch files;
        const QString wishes =
            " --mix sea=30,forest=9.5 --feature-size 6 --sketch 9,9,3=forest --connect "
            "sand,grass,forest --route 4,4:20,12=grass,sand --count mountain=5..9";
        QCOMPARE(files.run("generate island -o a.tilewave" + wishes).exit, 0);
        QCOMPARE(files.run("generate island --seed 2 -o a.json" + wishes).exit, 0);
        QCOMPARE(files.run("generate a.tilewave --seed 2 -o b.json").exit, 0);
        QCOMPARE(files.read("a.json"), files.read("b.json"));
    }

    void theSecondProjectFormatKeepsItsWishes() {
        const Scratch files;
        files.write("old.tilewave", files.read(sourcePath("tests/fixtures/wishes-v2.tilewave")));
        QCOMPARE(files.run("generate old.tilewave -o new.tilewave").exit, 0);
        QCOMPARE(contentOf(loadProject(files.path("new.tilewave"), unwatched())),
                 contentOf(loadProject(files.path("old.tilewave"), unwatched())));
    }

    void sharesAreReported() {
        const Scratch files;
        const Ran ran = files.run("generate pipes --mix blank=60 --shares -o a.json");
        VERIFY_CONTAINS(ran.output, "60.0%");
        QCOMPARE(ran.output.count(u'\n'), 6);
        VERIFY_CONTAINS(files.run("generate island --mix deep-sea=50,mountain=50 -o a.json").errors,
                        "away from the mix");
    }

    void anUnmetGoalIsNamedAndWritesNothing() {
        const Scratch files;
        const Ran ran = files.run(
            "generate island --border deep-sea --connect grass --count mountain=500..600 -o "
            "a.json");
        QCOMPARE(ran.exit, 3);
        VERIFY_CONTAINS(ran.errors, "mountain: 500 to 600 cells");
        for (const char* words :
             {"--mix sea", "--mix sea=80,sand=30", "--count sea=9..2", "--route 1,1=sea",
              "--feature-size 1", "--sketch 1,1,1=sea --order fewest"})
            QVERIFY2(files.run(QString("generate island -o a.json ") + words).exit == 2, words);
        for (const char* words :
             {"--mix lava=5", "--connect sea,lava", "--route 1,1:90,1=sea", "--road 1,1:9,1=sea"})
            QVERIFY2(files.run(QString("generate island -o a.json ") + words).exit == 1, words);
        QVERIFY(files.names().isEmpty());
    }
};

REGISTER_TEST(GoalOptionsTest)
#include "goals_test.moc"
