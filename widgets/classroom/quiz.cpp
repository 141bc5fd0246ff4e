#include "widgets/classroom/quiz.h"

namespace tilewave {

Quiz::Quiz(Stepper& stepper, QObject* parent)
    : QObject(parent), stepper_(stepper), generator_(stepper.lesson().generator) {
    connect(&stepper, &Stepper::reworded, this, [this] {
        number_ = 0;
        pose();
        showOnBoard();
    });
    connect(&stepper, &Stepper::lessonChanged, this, [this] { awaitsRun_ = true; });
    connect(&stepper, &Stepper::recorded, this,
            [this] { awaitsRun_ ? pose() : followClassChoice(); });
    connect(
        &stepper.task(), &BackgroundTask::stopped, this,
        [this] {
            if (std::exchange(awaitsRun_, false)) showOnBoard();
        },
        Qt::QueuedConnection);
}

const Question* Quiz::current() const {
    return number_ < count() ? &stepper_.lesson().questions[number_] : nullptr;
}

void Quiz::move(int questions) {
    if (count() == 0) return;
    number_ = std::size_t(std::clamp(int(number_) + questions, 0, int(count()) - 1));
    pose();
    showOnBoard();
}

/// The exercise moves on to the choice that the class has just made. The board stays where it is.
void Quiz::followClassChoice() {
    if (current() == nullptr || stepper_.runs().empty()) return pose();
    const Stepper::Run& asked = stepper_.runs()[run()];
    pose(asked.replay.choicesMade() - std::size_t(asked.replay.choicesMade() > 0));
    awaitsRun_ = examiner_ && exercise()->position == asked.replay.position();
}

void Quiz::pose(std::optional<std::size_t> choice) {
    examiner_.reset();
    marks_ = {};
    verdict_ = {};
    if (current() != nullptr && current()->task && !stepper_.runs().empty()) {
        const Stepper::Run& asked = stepper_.runs()[run()];
        generator_ = asked.generator;
        Task task = *current()->task;
        task.choice = choice.value_or(task.choice);
        if (const std::optional<Exercise> found = exerciseOn(asked.trace, task))
            examiner_.emplace(*generator_.model, asked.trace, *found);
    }
    emit posed();
    emit changed();
}

void Quiz::showOnBoard() {
    if (!examiner_) return;
    stepper_.setPlaying(false);
    stepper_.releaseFocus();
    stepper_.seek(run(), exercise()->position);
    if (exercise()->kind == Task::Kind::Loses) stepper_.inspect(run(), exercise()->cell);
}

Sentence Quiz::question() const {
    if (current() == nullptr) return {};
    if (!current()->task) return {current()->text};
    if (!examiner_) return {tr("This run has no step that suits the exercise. Try another seed.")};
    const QString which = stepper_.runs().size() == 1 ? QString()
                          : run() == 0                ? tr("Run A:")
                                                      : tr("Run B:");
    const QString how = exercise()->kind == Task::Kind::Loses ? tr("Mark them.") : tr("Click it.");
    return joined({{which}, examiner_->question(), {how}}, " ");
}

void Quiz::mark(StateId state, bool isMarked) {
    isMarked ? void(marks_.states.insert(state)) : void(marks_.states.erase(state));
    if (!std::exchange(verdict_, {}).marked.isEmpty()) showOnBoard();
    emit changed();
}

void Quiz::check() {
    if (current() == nullptr) return;
    if (!std::exchange(verdict_, {}).marked.isEmpty()) {
        showOnBoard();
    } else if (!examiner_) {
        verdict_ = {current()->answer};
    } else {
        const Stepper::Focus& focus = stepper_.focus();
        const bool marksCell = exercise()->kind == Task::Kind::Next && focus.isHeld;
        marks_.cell = marksCell ? std::optional(focus.cell) : std::nullopt;
        verdict_ = examiner_->verdictOn(marks_);
        if (exercise()->kind == Task::Kind::Loses) stepper_.seek(run(), exercise()->settled);
        stepper_.inspect(run(), exercise()->cell);
    }
    emit changed();
}

}  // namespace tilewave
