// An exercise in words: its question, its answer, and the verdict on a student's marks.
#pragma once

#include <set>

#include "core/engine/replay/exercise.h"
#include "core/explain/lessons/sentence.h"

namespace tilewave {

/// What a student has marked: the options that go, or the cell that is next.
struct StudentMarks {
    std::set<StateId> states{};
    std::optional<Cell> cell{};
};

class Examiner {
public:
    /// The model must outlive this.
    Examiner(const Model& model, std::shared_ptr<const Trace> trace, Exercise exercise);

    const Exercise& exercise() const { return exercise_; }

    /// The run where the question is asked.
    const Replay& board() const { return asked_; }

    Sentence question() const;
    /// With its reason.
    Sentence answer() const;

    bool isRight(const StudentMarks& marks) const;
    /// Right or wrong, what is wrong and why, and then the answer.
    Sentence verdictOn(const StudentMarks& marks) const;

private:
    QString standingOf(Cell cell) const;
    std::vector<Sentence> mistakesIn(const std::set<StateId>& marked) const;

    const Model& model_;
    Exercise exercise_;
    Replay asked_;
    Replay settled_;
};

}  // namespace tilewave
