// The lesson's question that is being asked, and what the class has marked. Going to an exercise
// takes the board to its place.
#pragma once

#include "core/explain/lessons/marking.h"
#include "widgets/classroom/stepper.h"

namespace tilewave {

class Quiz : public QObject {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    Quiz(Stepper& stepper, QObject* parent);

    std::size_t number() const { return number_; }
    std::size_t count() const { return stepper_.lesson().questions.size(); }
    /// Moves by that many questions, as far as there are any.
    void move(int questions);

    Sentence question() const;
    /// Null unless the question is an exercise that this run can set.
    const Exercise* exercise() const { return examiner_ ? &examiner_->exercise() : nullptr; }
    /// What the sentences' pictures are of.
    const std::shared_ptr<const Source>& source() const { return generator_.source; }

    const StudentMarks& marks() const { return marks_; }
    void mark(StateId state, bool isMarked);

    /// Shows the answer, with the verdict on any marks, or hides it again. The inspected cell is
    /// the mark for "which cell is next?".
    void check();
    /// Empty until check().
    const Sentence& verdict() const { return verdict_; }

signals:
    /// There is another question, or another run for it.
    void posed();
    void changed();

private:
    const Question* current() const;
    std::size_t run() const { return current()->run % stepper_.runs().size(); }
    /// `choice` takes the place of the task's own.
    void pose(std::optional<std::size_t> choice = {});
    void followClassChoice();
    void showOnBoard();

    Stepper& stepper_;
    std::size_t number_ = 0;
    Generator generator_;  // keeps the examiner's model
    std::optional<Examiner> examiner_;
    StudentMarks marks_;
    Sentence verdict_;
    bool awaitsRun_ = false;  // the board is to go to the exercise once it is recorded
};

}  // namespace tilewave
