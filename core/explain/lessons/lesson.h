// What the classroom shows: a set-up, one run of it or two to compare, and the words to go with
// them.
#pragma once

#include "core/document/generator.h"
#include "core/engine/autotile/sum.h"
#include "core/explain/lessons/wave_painter.h"

namespace tilewave {

inline constexpr int maxLessonSide = 128;
inline constexpr int maxLessonSide3d = 16;
inline constexpr int maxDrawnSide = 32;
inline constexpr int maxDrawnColours = 10;

/// What two runs of one seed may differ in.
struct Approach {
    Order order = Order::Auto;
    double coherence = minCoherence;
    Method method{};

    bool operator==(const Approach&) const = default;
};

struct Lesson {
    /// A lesson with one run of the generator and no text. A larger map is cut to the limits above.
    explicit Lesson(Generator from);

    QString title;
    QStringList text;
    QString question;
    QString answer;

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

    /// Takes the rules from the picture. Throws InputError and Cancelled.
    void learn(const QImage& picture, const PatternOptions& options, Job& job);
};

/// A lesson on the generator, whose sample can be drawn on if it is small enough.
Lesson lessonOn(const Generator& generator);

}  // namespace tilewave
