// Each lesson is played to its end, and what it claims is checked.
#include "core/engine/generation/generation.h"
#include "core/engine/replay/recording.h"
#include "core/explain/lessons/lesson_file.h"
#include "core/explain/lessons/narration.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

Lesson lessonNumber(int number) {
    return loadLesson(builtInLessons().at(number - 1), unwatched());
}

Replay replayOf(const Lesson& lesson, std::size_t run) {
    const Generator generator = lesson.generatorOf(run);
    return Replay(std::make_shared<const Trace>(
        recordRun(*generator.model, generator.settings, lesson.runs[run].method, {}, unwatched())));
}

std::size_t optionsAt(const Replay& replay, Point point) {
    return countStates(replay.cells().at(replay.problem().lattice.extent.cellAt(point)));
}

double shareOfEqualNeighbours(const Lesson& lesson, std::size_t run) {
    const TileMap map =
        generate(*lesson.generator.model, lesson.generatorOf(run).settings, unwatched()).map;
    int equal = 0;
    forEachPoint({map.width() - 1, map.height()},
                 [&](Point at) { equal += int(map.at(at) == map.at(at + Point{1, 0})); });
    return double(equal) / ((map.width() - 1) * map.height());
}

}  // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepOfEveryLessonHasASentence() {
        QCOMPARE(builtInLessons().size(), 7);
        for (const QString& path : builtInLessons()) {
            const Lesson lesson = loadLesson(path, unwatched());
            QVERIFY(lesson.text.size() > 1 && lesson.question.endsWith(u'?') &&
                    !lesson.answer.isEmpty());
            for (std::size_t run = 0; run < lesson.runs.size(); ++run) {
                for (const Stride stride : {Stride::Removal, Stride::Wave, Stride::Choice}) {
                    for (Replay replay = replayOf(lesson, run); replay.forward(stride);) {
                        const QString sentence = narrate(*lesson.generator.model, replay, stride);
                        QVERIFY2(sentence.endsWith(u'.') && !sentence.contains(u'%'),
                                 qPrintable(sentence));
                    }
                }
            }
        }
    }

    void fiveTiles() {
        const Lesson lesson = lessonNumber(1);
        Replay replay = replayOf(lesson, 0);
        QCOMPARE(optionsAt(replay, {5, 5}), 5U);
        QStringList sentences;
        for (int i = 0; i < 3 && replay.forward(Stride::Removal); ++i)
            sentences << narrate(*lesson.generator.model, replay, Stride::Removal);
        QCOMPARE(
            sentences,
            QStringList({"(2, 2) is next: no open cell has fewer options than its 5.",
                         "The dice choose deep sea for (2, 2).",
                         "Sand is gone from (3, 2): the cell to the left can only be deep sea."}));
        replay.forward(Stride::Choice);
        QCOMPARE(optionsAt(replay, {2, 1}), 2U);
        QCOMPARE(optionsAt(replay, {2, 0}), 3U);
        QCOMPARE(replay.trace().outcome, Outcome::Solved);
    }

    void propagation() {
        const Lesson lesson = lessonNumber(2);
        Replay full = replayOf(lesson, 0);
        full.seek(full.trace().choices.front());
        for (int x = 1; x < 4; ++x) QCOMPARE(onlyState(full.cells().at(10 + x)), stateAt(4 - x));
        QVERIFY(full.trace().outcome == Outcome::Solved && full.trace().deadEnds.empty());

        Replay lazy = replayOf(lesson, 1);
        QCOMPARE(lazy.trace().outcome, Outcome::Stuck);
        lazy.seek(lazy.trace().deadEnds.front());
        QCOMPARE(lazy.pointOf(lazy.moment()->cell).y, 2);
    }

    void entropy() {
        const Lesson lesson = lessonNumber(3);
        Replay fewest = replayOf(lesson, 0);
        const Replay surest = replayOf(lesson, 1);
        fewest.seek(fewest.trace().choices.front());
        QCOMPARE(optionsAt(fewest, {1, 0}), 2U);
        QCOMPARE(QString::number(fewest.cells().entropyAt(1), 'f', 2), "1.00");
        QCOMPARE(optionsAt(fewest, {4, 3}), 3U);
        QCOMPARE(QString::number(fewest.cells().entropyAt(22), 'f', 2), "0.53");
        QVERIFY(fewest.trace().events[fewest.position()].cell !=
                surest.trace().events[fewest.position()].cell);
        QVERIFY(fewest.trace().outcome == Outcome::Solved &&
                surest.trace().outcome == Outcome::Solved);
    }

    void coherence() {
        const Lesson lesson = lessonNumber(4);
        QVERIFY(shareOfEqualNeighbours(lesson, 0) < 0.5 && shareOfEqualNeighbours(lesson, 1) > 0.7);
        QStringList sums;
        for (Replay replay = replayOf(lesson, 1); replay.forward(Stride::Wave);)
            if (replay.moment()->kind == Event::Kind::PickCell)
                for (const Odds& odds : oddsAt(replay, replay.moment()->cell))
                    sums << arithmeticOf(odds, replay.problem());
        QVERIFY(sums.contains("3 × 10 × 10 = 300"));
    }

    void deadEnds() {
        const Lesson lesson = lessonNumber(5);
        const Replay restart = replayOf(lesson, 0);
        const Replay backtrack = replayOf(lesson, 1);
        QVERIFY(!restart.trace().deadEnds.empty());
        QCOMPARE(restart.trace().deadEnds.front(), backtrack.trace().deadEnds.front());
        QVERIFY(restart.trace().outcome == Outcome::Solved &&
                backtrack.trace().outcome == Outcome::Solved);
        QVERIFY(backtrack.trace().choices.size() < restart.trace().choices.size());
    }

    void patterns() {
        Lesson lesson = lessonNumber(6);
        const auto sideOfRooms = [&](int size) {
            lesson.learn(lesson.sample, {size, 1, true}, unwatched());
            const MapResult result =
                generate(*lesson.generator.model, lesson.generatorOf(0).settings, unwatched());
            QSet<int> widths;
            int width = 0;
            forEachPoint(result.map.extent(), [&](Point at) {
                if (result.map.at(at) == tileAt(2)) return void(++width);
                if (width > 0 && width < at.x) widths << width;
                width = 0;
            });
            return result.finished() ? widths : QSet<int>();
        };
        const std::size_t atThree = lesson.generator.model->rules.stateCount();
        QVERIFY(!sideOfRooms(3).isEmpty() && !sideOfRooms(3).contains(1));
        QVERIFY(sideOfRooms(2).contains(1));
        QVERIFY(lesson.generator.model->rules.stateCount() < atThree);
    }

    void aSavedLessonIsTheSameLesson() {
        const Scratch files;
        std::vector<Lesson> lessons;
        for (const QString& path : builtInLessons())
            lessons.push_back(loadLesson(path, unwatched()));
        Random random(3);
        Generator edited = solvedGenerator({"pipes"});
        for (int i = 0; i < 30; ++i) lessons.emplace_back(edited = randomlyEdited(edited, random));
        for (const Lesson& lesson : lessons) {
            saveLesson(files.path("my.lesson"), lesson, unwatched());
            const Lesson loaded = loadLesson(files.path("my.lesson"), unwatched());
            QVERIFY(loaded.text == lesson.text && loaded.answer == lesson.answer &&
                    loaded.dabs == lesson.dabs);
            QVERIFY(loaded.runs == lesson.runs && loaded.view == lesson.view &&
                    loaded.stride == lesson.stride);
            QVERIFY(replayOf(loaded, 0).trace().events == replayOf(lesson, 0).trace().events);
        }
    }

    void theFirstFormatOpensAndMistakesAreNamed() {
        const Scratch files;
        const QByteArray good = files.read(sourcePath("tests/fixtures/lesson-v1.lesson"));
        const auto load = [&](const char* before, const char* after) {
            return loadLesson(files.write("my.lesson", QByteArray(good).replace(before, after)),
                              unwatched());
        };
        QCOMPARE(load("title", "title").runs.back().method,
                 (Method{Remedy::Stop, Reach::Neighbours}));
        VERIFY_CONTAINS(errorOf([&] { load("\"forest\"", "\"lava\""); }), "pins[0].tile");
        VERIFY_CONTAINS(errorOf([&] { load("\"stop\"", "\"halt\""); }), "stop, restart, backtrack");
    }
};

REGISTER_TEST(LessonTest)
#include "lesson_test.moc"
