#include "core/explain/handouts/slides.h"

#include <QPainter>

#include "core/explain/handouts/handout_font.h"
#include "core/explain/handouts/run_files.h"
#include "core/explain/lessons/ideas.h"
#include "core/explain/lessons/narration.h"
#include "core/explain/lessons/wave_marks.h"
#include "core/files/gif_file.h"
#include "core/files/input_error.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr QSize slideSize(1280, 720);
constexpr QSize boardRoom(560, 490);

/// Plays a lesson's runs together, and draws each step.
class SlideShow {
public:
    /// The lesson and the job must outlive this. `place` is named in errors.
    SlideShow(const Lesson& lesson, Stride stride, const QString& place, Job& job)
        : lesson_(lesson),
          stride_(stride),
          sheet_(lesson.generator.settings.size),
          board_(emptyBoardFor(lesson.generator.settings, *lesson.generator.source->art)),
          job_(job) {
        if (lesson.isOnLand)
            throw InputError({place}, Text::tr("A lesson on autotiling has no run to show."),
                             Text::tr("It has a worksheet and an answer key."));
        for (std::size_t run = 0; run < lesson.runs.size(); ++run) {
            Replay& replay = runs_.emplace_back(lesson.record(run, job));
            replay.seek(replay.afterPins());
            const std::deque<Event>& events = replay.trace().events;
            const auto stops =
                std::count_if(events.begin() + std::ptrdiff_t(replay.position()), events.end(),
                              [&](const Event& event) { return event.ends >= stride; });
            count_ = std::max(count_, std::size_t(stops) + 1);
        }
        if (count_ > maxFrames)
            throw InputError({place},
                             Text::tr("The run has %1 steps, and the limit is %2 frames.")
                                 .arg(Text::count(count_), Text::count(maxFrames)),
                             Text::tr("Choose a smaller size."));
        const Generator& generator = lesson.generator;
        const int side =
            std::max(1, int(std::min(boardRoom.width() / board_.proportions().width(),
                                     boardRoom.height() / board_.proportions().height())));
        cells_.emplace(generator.model, generator.source->art, runs_.front().problem(),
                       generator.settings.size, lesson.view, side);
    }

    bool hasEnded() const { return shown_ == count_; }

    /// A null picture after the last.
    QImage next() {
        if (hasEnded()) return {};
        job_.report(shown_, count_);
        QImage slide(slideSize, QImage::Format_RGB32);
        slide.fill(Qt::white);
        QPainter painter(&slide);
        painter.setFont(handoutFont(22, true));
        painter.drawText(QRect(24, 10, 1100, 36), Qt::AlignVCenter, lesson_.title);
        painter.setFont(handoutFont(18));
        painter.drawText(QRect(1100, 10, 156, 36), Qt::AlignVCenter | Qt::AlignRight,
                         QString::number(++shown_));
        for (std::size_t run = 0; run < runs_.size(); ++run) {
            drawRun(painter, run);
            runs_[run].forward(stride_);
        }
        painter.end();
        return slide;
    }

private:
    /// A single run has the algorithm where a second would be.
    void drawRun(QPainter& painter, std::size_t run) {
        const Replay& replay = runs_[run];
        const Generator& generator = lesson_.generator;
        const QRectF half(20 + 630 * qreal(run), 50, 610, 30);
        painter.setFont(handoutFont(18));
        drawSentence(painter, half, Qt::AlignCenter,
                     {captionOfRun(lesson_.runs, run, generator.settings.seed)}, {});
        const QSize board = (board_.proportions() * cells_->cellPixels()).toSize();
        painter.save();
        painter.translate(QPoint(int(half.center().x()) - board.width() / 2,
                                 108 + (boardRoom.height() - board.height()) / 2));
        drawBoard(painter, replay);
        painter.restore();
        painter.setFont(handoutFont(24));
        drawSentence(painter, {half.left(), 606, runs_.size() == 1 ? 1240 : half.width(), 104},
                     Qt::AlignCenter, narrateInFull(*generator.model, replay, stride_),
                     picturesOf(*generator.source));
        if (runs_.size() == 1)
            drawAlgorithm(painter, {680, 200, 570, 380}, algorithmAt(replay, stride_));
    }

    void drawBoard(QPainter& painter, const Replay& replay) {
        const int side = cells_->cellPixels();
        const CellGeometry geometry = board_.geometryAt(side);
        const Extent size = lesson_.generator.settings.size;
        painter.setFont(handoutFont(15));
        const int step = (25 + side) / side;
        for (int i = 0; i < std::max(size.width, size.height); i += step) {
            const auto write = [&](QPointF centre) {
                painter.drawText(
                    QRectF(geometry.toPixels().map(centre) - QPointF(20, 20), QSizeF(40, 40)),
                    Qt::AlignCenter, QString::number(i));
            };
            if (i < size.width)
                write(geometry.layout().besideEdge({i, 0}, Direction::North, 14.0 / side));
            if (i < size.height)
                write(geometry.layout().besideEdge({0, i}, Direction::West, 14.0 / side));
        }
        painter.setClipRect(geometry.pixelsOf({0, 0, board_.size.width, board_.size.height}));
        cells_->paintAll(painter, geometry, replay);
        WaveMarks(replay, sheet_, geometry, 1).paint(painter, stride_, whyStuck(replay), true);
    }

    const Lesson& lesson_;
    Stride stride_;
    FloorSheet sheet_;
    Drawing board_;
    Job& job_;
    std::vector<Replay> runs_;
    std::optional<WavePainter> cells_;
    std::size_t count_ = 0;
    std::size_t shown_ = 0;
};

}  // namespace

void writeSlides(const QString& folder, const Lesson& lesson, Stride stride, Job& job) {
    SlideShow show(lesson, stride, folder, job);
    writeNumberedFrames(folder, [&] { return show.next(); });
}

void writeAnimation(const QString& path, const Lesson& lesson, Stride stride, Job& job) {
    constexpr int stepHundredths = 80;
    SlideShow show(lesson, stride, path, job);
    OutputFile file(path);
    GifWriter gif(file, slideSize);
    while (!show.hasEnded()) {
        const QImage slide = show.next();
        gif.add(slide, show.hasEnded() ? 5 * stepHundredths : stepHundredths);
    }
    gif.finish();
    file.commit();
}

}  // namespace tilewave
