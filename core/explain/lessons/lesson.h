// What the classroom shows: a set-up, one run of it or two to compare, and the words to go with
// them.
#pragma once

#include "core/document/generator.h"
#include "core/engine/autotile/sum.h"
#include "core/engine/replay/exercise.h"
#include "core/engine/replay/recording.h"
#include "core/explain/lessons/wave_painter.h"

namespace tilewave {

inline constexpr int maxLessonSide = 128;
inline constexpr int maxLessonSide3d = 16;
inline constexpr int maxDrawnSide = 32;
inline constexpr int maxDrawnColours = 10;
inline constexpr int latestChoice = 1'000'000;  // that a lesson can name

/// What two runs of one seed may differ in.
struct Approach {
    Order order = Order::Auto;
    double coherence = minCoherence;
    Method method{};
    Script choices{};  // those that the class has made

    bool operator==(const Approach&) const = default;
};

/// A question in words, which the students answer among themselves, or an exercise that is marked.
struct Question {
    QString text{};
    QString answer{};
    std::optional<Task> task{};
    std::size_t run = 0;  // that the task is set on

    bool operator==(const Question&) const = default;
};

struct Lesson {
    /// A lesson with one run of the generator and no text. A larger map is cut to the limits above.
    explicit Lesson(Generator from);

    QString title;
    QStringList text;
    std::vector<Question> questions;
    QStringList warnings;  // about the file that it was read from

    Generator generator;
    QImage sample;  // the sample, if the class can draw on it
    std::vector<Approach> runs;
    WaveView view = WaveView::Pictures;
    Stride stride = Stride::Choice;

    /// A lesson on land teaches autotiling instead of the solver. Each step paints the next cell of
    /// `dabs`.
    bool isOnLand = false;
    std::vector<Point> dabs;
    Numbering numbering = Numbering::FourBit;

    /// The generator, with that run's order and coherence.
    Generator generatorOf(std::size_t run) const;

    /// The class's choices are dropped if the settings differ, since they were made on another
    /// board.
    void setSettings(const Settings& settings);

    /// Throws Cancelled.
    std::shared_ptr<const Trace> record(std::size_t run, Job& job) const;

    /// Takes the rules from the picture. Throws InputError and Cancelled.
    void learn(const QImage& picture, const PatternOptions& options, Job& job);
};

/// The size, cut to the limits above.
Extent sizeForLesson(Extent size, const Model& model);

/// A lesson on the generator, whose sample can be drawn on if it is small enough.
Lesson lessonOn(const Generator& generator);

/// A lesson on autotiling, which paints the land's cells in reading order.
Lesson lessonOn(const Region& land);

/// The titles of the remedies for a dead end, in the order of Remedy.
QStringList remedyTitles();

/// The run's settings. When two runs are compared, only those that differ.
QString captionOfRun(const std::vector<Approach>& runs, std::size_t run, std::uint64_t seed);

}  // namespace tilewave
