#include "core/explain/handouts/worksheet.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "core/engine/edit/shapes.h"
#include "core/engine/random/random.h"
#include "core/explain/handouts/handout_font.h"
#include "core/explain/handouts/paper_board.h"
#include "core/explain/lessons/ideas.h"
#include "core/files/output_file.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

// In pixels, at 150 to the inch. A page is short enough for Letter paper too.
constexpr int paperDpi = 150;
constexpr QRect paperRoom(80, 80, 1080, 1530);
constexpr int bodySize = 21;
constexpr int paperGap = 26;

/// Lays a lesson out from top to bottom, and never splits a question over two pages.
class PaperWriter {
public:
    /// The lesson and the PDF must outlive this.
    PaperWriter(const Lesson& lesson, Paper paper, QPdfWriter& pdf)
        : lesson_(lesson),
          isKey_(paper == Paper::AnswerKey),
          pdf_(pdf),
          painter_(&pdf),
          pictures_(paperPicturesOf(*lesson.generator.source)) {
        painter_.translate(paperRoom.topLeft());
        writeHeading();
    }

    void addText(const QString& text) { y_ += write({text}, 0, 400) + paperGap; }

    void addRules(const RulesInBrief& rules) {
        const int height = qRound(rules.height() * 30);
        painter_.setFont(handoutFont(bodySize));
        rules.draw(painter_, QRectF(0, y_, paperRoom.width(), height), pictures_);
        y_ += height + paperGap;
    }

    void addWords(const Question& question) {
        constexpr int lineSpacing = 50;
        makeRoom(isKey_ ? 130 : 170);
        y_ += write(numbered({question.text}), 0, 180) + 8;
        if (isKey_) return addText(question.answer);
        painter_.setPen(QPen(Qt::black, 1, Qt::DotLine));
        for (int line = 0; line < 2; ++line) {
            y_ += lineSpacing;
            painter_.drawLine(0, y_, paperRoom.width(), y_);
        }
        y_ += paperGap;
    }

    void addExercise(const Examiner& examiner) {
        const Exercise& exercise = examiner.exercise();
        const bool isOnLosses = exercise.kind == Task::Kind::Loses;
        const Sentence task = {isOnLosses ? Text::tr("Cross them out.")
                                          : Text::tr("Ring one such cell.")};
        besideBoard(
            [&] { return drawPaperBoard(painter_, *lesson_.generator.source, examiner, isKey_); },
            [&](int left, int bottom) {
                y_ += write(numbered(joined({examiner.question(), task}, " ")), left, 200) + 14;
                if (isOnLosses) drawChips(exercise, left);
                if (isKey_) y_ += write(examiner.answer(), left, bottom - y_);
            });
    }

    void addLand(const Region& land) {
        const QString bits =
            lesson_.numbering == Numbering::EightBit
                ? Text::tr(
                      "Up is 1, and each step clockwise doubles that: up right 2, right 4, and so "
                      "on. A corner counts only if both its sides are land.")
                : Text::tr("Up is 1, right 2, down 4 and left 8.");
        besideBoard(
            [&] {
                return drawPaperLand(painter_, land, isKey_ ? lesson_.numbering : Numbering::None);
            },
            [&](int left, int) {
                y_ += write(numbered({Text::tr("The grey cells are land. Write in each the sum of "
                                               "its land neighbours. %1")
                                          .arg(bits)}),
                            left, 400);
            });
    }

private:
    void writeHeading() {
        const QString seed = Text::tr("Seed %1").arg(lesson_.generator.settings.seed);
        painter_.setPen(Qt::black);
        painter_.setFont(handoutFont(34, true));
        drawSentence(painter_, {0, 0, 640, 50}, Qt::AlignVCenter,
                     {lesson_.title.isEmpty() ? Text::tr("Wave Function Collapse") : lesson_.title},
                     {});
        painter_.setFont(handoutFont(bodySize));
        painter_.drawText(
            QRect(0, 0, paperRoom.width(), 50), Qt::AlignRight | Qt::AlignVCenter,
            seed + " · " +
                (isKey_ ? Text::tr("Answer key") : Text::tr("Name: %1").arg(QString(20, u'_'))));
        painter_.drawLine(0, 58, paperRoom.width(), 58);
        y_ = 58 + paperGap;
    }

    void makeRoom(int height) {
        if (y_ + height <= paperRoom.height()) return;
        pdf_.newPage();
        writeHeading();
    }

    Sentence numbered(const Sentence& question) {
        return {QString::number(++number_) + ". " + question.marked};
    }

    /// Returns the height that it took.
    int write(const Sentence& sentence, int left, int room) {
        painter_.setPen(Qt::black);
        painter_.setFont(handoutFont(bodySize));
        return qRound(drawSentence(painter_, QRectF(left, y_, paperRoom.width() - left, room),
                                   Qt::AlignLeft, sentence, pictures_));
    }

    template <typename DrawBoard, typename WriteWords>
    void besideBoard(const DrawBoard& drawBoard, const WriteWords& writeWords) {
        makeRoom(paperBoardSide);
        const int top = y_;
        painter_.save();
        painter_.translate(0, top);
        const int height = drawBoard();
        painter_.restore();
        writeWords(paperBoardSide + paperGap, top + paperBoardSide);
        y_ = std::max(y_, top + height) + paperGap;
    }

    /// The cell's options, of which the key crosses out those that go.
    void drawChips(const Exercise& exercise, int left) {
        constexpr int pitch = 72;
        constexpr int columns = 6;
        const int count = int(exercise.options.size());
        for (int i = 0; i < count; ++i) {
            const QRect chip(left + i % columns * pitch, y_ + i / columns * pitch, 58, 58);
            painter_.drawImage(chip, pictures_(exercise.options[i], 3 * chip.width()));
            if (!isKey_ || !std::ranges::binary_search(exercise.lost, exercise.options[i]))
                continue;
            for (const QPen& pen : {QPen(Qt::white, 8), QPen(Qt::black, 4)}) {
                painter_.setPen(pen);
                painter_.drawLine(chip.bottomLeft() + QPoint(-4, 4),
                                  chip.topRight() + QPoint(4, -4));
            }
        }
        y_ += (count + columns - 1) / columns * pitch;
    }

    const Lesson& lesson_;
    bool isKey_;
    QPdfWriter& pdf_;
    QPainter painter_;
    StatePictures pictures_;
    int y_ = 0;
    int number_ = 0;
};

void addLandExercises(PaperWriter& writer, const Lesson& lesson) {
    Random random(lesson.generator.settings.seed);
    for (const unsigned percent : {45U, 70U})
        writer.addLand(regionWhere({7, 5}, [&](Point) { return random.below(100) < percent; }));
    for (const Question& question : lesson.questions)
        if (!question.task) writer.addWords(question);
}

void addRunExercises(PaperWriter& writer, const Lesson& lesson, Job& job) {
    writer.addRules(RulesInBrief(lesson.generator, lesson.record(0, job)->problem));
    writer.addText(Text::tr(
        "A decided cell has one large tile. An open one shows its options, or their number."));
    std::vector<Question> questions = lesson.questions;
    if (std::ranges::none_of(questions,
                             [](const Question& question) { return question.task.has_value(); }))
        for (const Task task : {Task{Task::Kind::Loses, 0, 1},
                                {Task::Kind::Next, 2},
                                {Task::Kind::Loses, 4, 2},
                                {Task::Kind::Next, 8}})
            questions.push_back({.task = task});
    // The exercises come first, near the rules that they need. Each has a run of its own, so that
    // no board shows another's answer.
    Lesson other = lesson;
    for (const Question& question : questions) {
        constexpr int mostSeeds = 5;
        for (int tried = 0; question.task && tried < mostSeeds; ++tried) {
            Settings settings = other.generator.settings;
            settings.seed = Random(settings.seed).next();
            other.setSettings(settings);
            const auto trace = other.record(question.run % other.runs.size(), job);
            const std::optional<Exercise> exercise = exerciseOn(trace, *question.task);
            if (!exercise) continue;
            writer.addExercise({*lesson.generator.model, trace, *exercise});
            break;
        }
    }
    for (const Question& question : questions)
        if (!question.task) writer.addWords(question);
}

}  // namespace

void writePaper(const QString& path, const Lesson& lesson, Paper paper, Job& job) {
    if (!lesson.generator.settings.topology.isPlain())
        throw InputError({path}, Text::tr("A worksheet's cells are squares."),
                         Text::tr("Choose the square grid, or export frames."));
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    pdf.setResolution(paperDpi);
    pdf.setTitle(lesson.title);
    pdf.setCreator("Tilewave");
    // The PDF is complete once its writer is gone.
    if (PaperWriter writer(lesson, paper, pdf); lesson.isOnLand)
        addLandExercises(writer, lesson);
    else
        addRunExercises(writer, lesson, job);
    OutputFile file(path);
    file.write({bytes.data().constData(), std::size_t(bytes.size())});
    file.commit();
}

}  // namespace tilewave
