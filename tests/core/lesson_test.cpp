// Each lesson is played to its end, and what it claims is checked.
#include "core/engine/generation/generation.h"
#include "core/engine/replay/recording.h"
#include "core/explain/lessons/lesson_file.h"
#include "core/explain/lessons/marking.h"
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
    return Replay(lesson.record(run, unwatched()));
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
        QCOMPARE(builtInLessons().size(), 9);
        for (const QString& path : builtInLessons()) {
            const Lesson lesson = loadLesson(path, unwatched());
            QVERIFY(lesson.text.size() > 1 && lesson.questions.size() > 1 &&
                    lesson.warnings.isEmpty());
            for (std::size_t run = 0; run < lesson.runs.size(); ++run) {
                for (const Stride stride : {Stride::Removal, Stride::Wave, Stride::Choice}) {
                    for (Replay replay = replayOf(lesson, run); replay.forward(stride);) {
                        const QString sentence =
                            narrateInFull(*lesson.generator.model, replay, stride).plain();
                        QVERIFY2(sentence.endsWith(u'.') && !sentence.contains(u'%'),
                                 qPrintable(sentence));
                        if (const auto cell = subjectOf(replay); cell && stride == Stride::Choice)
                            QVERIFY2(sentence.contains(labelOf(replay, *cell)) ||
                                         replay.moment()->kind == Event::Kind::Pin,
                                     qPrintable(sentence));
                    }
                }
            }
        }
    }

    void aKoreanParticleSuitsTheWordBeforeIt() {
        QCOMPARE(Sentence{"바다을(를) 숲을(를) (2, 3)이(가) (3, 2)은(는)"}.plain(),
                 "바다를 숲을 (2, 3)이 (3, 2)는");
    }

    void fiveTiles() {
        const Lesson lesson = lessonNumber(1);
        Replay replay = replayOf(lesson, 0);
        QCOMPARE(optionsAt(replay, {5, 5}), 5U);
        QStringList sentences;
        for (int i = 0; i < 3 && replay.forward(Stride::Removal); ++i)
            sentences << narrateInFull(*lesson.generator.model, replay, Stride::Removal).plain();
        QCOMPARE(
            sentences,
            QStringList({"(2, 2) is next: no open cell has fewer options than its 5. It is a tie "
                         "among 36 cells, which the seed breaks.",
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
        QSet<int> sides;
        for (std::uint64_t& seed = lesson.generator.settings.seed; seed < 12; ++seed)
            sides |= sideOfRooms(3);
        QVERIFY(!sides.contains(1) && sides.contains(2) && sides.contains(5));
        lesson.generator.settings.seed = 3;
        QVERIFY(sideOfRooms(2).contains(1));
        QVERIFY(lesson.generator.model->rules.stateCount() < atThree);
    }

    void sudoku() {
        Replay replay = replayOf(lessonNumber(8), 0);
        replay.seek(replay.trace().choices.at(1));
        QCOMPARE(optionsAt(replay, {2, 2}), 3U);
        QVERIFY(!replay.trace().deadEnds.empty());
        replay.seek(SIZE_MAX);
        QCOMPARE(onlyState(replay.cells().at(8)), stateAt(0));
        for (Cell line = 0; line < 3; ++line) {
            std::set<StateId> row;
            std::set<StateId> column;
            for (Cell i = 0; i < 3; ++i) {
                row.insert(onlyState(replay.cells().at(3 * line + i)));
                column.insert(onlyState(replay.cells().at(3 * i + line)));
            }
            QVERIFY(row.size() == 3 && column.size() == 3);
        }
    }

    void edgeStrings() {
        const Lesson lesson = lessonNumber(9);
        const std::vector<StateId> states = listOf(statesInPlay(replayOf(lesson, 0).problem()));
        const std::vector<SideLabels>& labels = lesson.generator.source->labels;
        QCOMPARE(states.size(), 10U);
        for (const StateId left : states) {
            QString reversed = labels[index(left)][index(Direction::East)];
            std::reverse(reversed.begin(), reversed.end());
            for (const StateId right : states)
                QCOMPARE(lesson.generator.model->rules.allows(left, Direction::East, right),
                         labels[index(right)][index(Direction::West)] == reversed);
        }
    }

    void aGuideIsOwnedUpToAndItsChancesHaveTheirOwnEntropy() {
        Lesson lesson = lessonOn(solvedGenerator({"island"}, {30, 19}));
        lesson.generator.settings.guide = GuideKind::Landscape;
        lesson.runs.front().order = Order::Entropy;
        Replay replay = replayOf(lesson, 0);
        const auto said = [&] {
            return narrateInFull(*lesson.generator.model, replay, Stride::Wave).plain();
        };
        VERIFY_CONTAINS(said(), "a guide is steering");
        replay.forward(Stride::Wave);
        VERIFY_CONTAINS(said(), "the weights alone");
        const Cell cell = replay.moment()->cell;
        QVERIFY(entropyOf(oddsAt(replay, cell)) < 1 && replay.cells().entropyAt(cell) > 2);
        replay.forward(Stride::Wave);
        VERIFY_CONTAINS(said(), "The guide is steering that cell towards");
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
            QVERIFY(loaded.text == lesson.text && loaded.questions == lesson.questions &&
                    loaded.warnings.isEmpty() && loaded.dabs == lesson.dabs);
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
        QCOMPARE(load("title", "title").questions.at(0).text,
                 "Which run will get stuck, and where?");
        VERIFY_CONTAINS(
            load("neighboursOnly", "neighborsOnly").warnings.value(0),
            "\"runs[1].neighborsOnly\", so it is ignored. Did you mean \"neighboursOnly\"?");
    }

    void theSecondFormatOpens() {
        const Lesson lesson =
            loadLesson(sourcePath("tests/fixtures/lesson-v2.lesson"), unwatched());
        QCOMPARE(lesson.questions.at(1).task, Task{Task::Kind::Loses});
        QCOMPARE(lesson.runs.at(0).choices.at(1), (ForcedChoice{8, stateAt(1)}));
    }
};

REGISTER_TEST(LessonTest)
#include "lesson_test.moc"
