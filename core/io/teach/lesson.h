// What the classroom shows: a set-up, one run of it or two to compare, and the words to go with
// them.
#pragma once

#include "core/autotile/sum.h"
#include "core/io/project/project.h"
#include "core/io/teach/wave_painter.h"

namespace tilewave {

inline constexpr int maxLessonSide = 128;
inline constexpr int maxSolidLessonSide = 16;
inline constexpr int maxSketchSide = 32;
inline constexpr int maxSketchColours = 10;

/// What two runs of one seed may differ in.
struct Approach {
    Order order = Order::Auto;
    double coherence = minCoherence;
    Method method{};

    bool operator==(const Approach&) const = default;
};

struct Lesson {
    /// One run of the project as it is, with no words. A larger map is cut to the limits above.
    explicit Lesson(Project from);

    QString title;
    QStringList text;
    QString question;
    QString answer;

    Project project;
    QImage sketch;  // the sample, if the class can draw on it
    std::vector<Approach> runs;
    WaveView view = WaveView::Pictures;
    Stride stride = Stride::Choice;

    /// For a lesson on autotiling, whose project is in land mode: the cell that each step paints.
    std::vector<Point> dabs;
    Numbering numbering = Numbering::FourBit;

    /// The project, with that run's order and coherence.
    Project projectOf(std::size_t run) const;

    /// Takes the rules from the picture. Throws InputError and Cancelled.
    void learn(const QImage& picture, const PatternOptions& options, Job& job);
};

/// A lesson on the project, whose sample can be drawn on if it is small enough.
Lesson lessonOn(const Project& project);

}  // namespace tilewave
