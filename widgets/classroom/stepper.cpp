#include "widgets/classroom/stepper.h"

#include "core/explain/lessons/narration.h"
#include "core/sources/loading/load_source.h"

namespace tilewave {
namespace {

bool isAtDeadEnd(const Replay& replay) {
    return replay.moment() != nullptr && replay.moment()->kind == Event::Kind::DeadEnd;
}

std::size_t commonStart(const Stepper::Run& old, const Trace& now) {
    const std::deque<Event>& before = old.trace->events;
    const auto end = before.begin() + std::ptrdiff_t(old.replay.position());
    return std::mismatch(before.begin(), end, now.events.begin(), now.events.end()).first -
           before.begin();
}

}  // namespace

Stepper::Stepper(Lesson lesson, QObject* parent) : QObject(parent), lesson_(std::move(lesson)) {
    playing_.callOnTimeout(this, [this] {
        forward();
        const auto hasEnded = [](const Run& run) { return run.replay.isAtEnd(); };
        if (std::ranges::any_of(runs_, isAtDeadEnd, &Run::replay) ||
            (std::ranges::all_of(runs_, hasEnded) && dabsMade_ == lesson_.dabs.size()))
            setPlaying(false);
    });
}

void Stepper::open(Lesson lesson) {
    setPlaying(false);
    lesson_ = std::move(lesson);
    runs_.clear();
    dabsMade_ = 0;
    focus_ = {};
    emit recorded();
    emit opened();
    emit reworded();
    change(lesson_);
    arrive();
}

void Stepper::change(Lesson lesson) {
    lesson_ = std::move(lesson);
    emit lessonChanged();
    record(lesson_.runs.size() == runs_.size() ? commonStart : Placing());
}

/// The class's choices are kept if only the method changes.
void Stepper::setApproach(std::size_t run, const Approach& approach) {
    Lesson lesson = lesson_;
    lesson.runs[run] = approach;
    if (!lesson.generatorOf(run).asksTheSameAs(lesson_.generatorOf(run)))
        lesson.runs[run].choices.clear();
    if (lesson.runs != lesson_.runs) change(std::move(lesson));
}

void Stepper::setSettings(const Settings& settings) {
    Lesson lesson = lesson_;
    lesson.setSettings(settings);
    if (settings != lesson_.generator.settings) change(std::move(lesson));
}

void Stepper::reword(const Lesson& other) {
    lesson_.title = other.title;
    lesson_.text = other.text;
    lesson_.questions = other.questions;
    emit reworded();
}

void Stepper::learn(const QImage& sketch, const PatternOptions& options) {
    recording_.start(tr("Learning the sample"), [=, this, former = lesson_](Job& job) {
        Lesson lesson = former;
        if (sketch.isNull())
            lesson.generator.setSource(
                loadSource({lesson.generator.source->request.location, {}, options}, job));
        else
            lesson.learn(sketch, options, job);
        for (Approach& run : lesson.runs) run.choices.clear();
        return [this, lesson] { change(lesson); };
    });
}

void Stepper::record(const Placing& place) {
    if (lesson_.isOnLand) return recording_.abandon();
    recording_.start(tr("Recording the run"), [=, this, lesson = lesson_](Job& job) {
        const auto runs = std::make_shared<std::vector<Run>>();
        for (std::size_t i = 0; i < lesson.runs.size(); ++i) {
            const std::shared_ptr<const Trace> trace = lesson.record(i, job);
            Replay replay(trace);
            replay.seek(replay.afterPins());
            runs->push_back({lesson.generatorOf(i), lesson.runs[i], trace, std::move(replay)});
        }
        return [this, runs, place] {
            for (std::size_t i = 0; place && i < runs_.size(); ++i)
                (*runs)[i].replay.seek(place(runs_[i], *(*runs)[i].trace));
            runs_ = std::move(*runs);
            if (focus_.run >= runs_.size() ||
                focus_.cell >= runs_.front().trace->problem.lattice.extent.cellCount())
                focus_ = {};
            emit recorded();
            arrive();
        };
    });
}

void Stepper::setStride(Stride stride) {
    lesson_.stride = stride;
    emit moved();
}

void Stepper::setView(WaveView view) {
    lesson_.view = view;
    emit moved();
}

void Stepper::setShowsQueue(bool shown) {
    showsQueue_ = shown;
    emit moved();
}

void Stepper::setShowsGuide(bool shown) {
    showsGuide_ = shown;
    emit moved();
}

void Stepper::forward() {
    dabsMade_ = std::min(dabsMade_ + 1, lesson_.dabs.size());
    if (!std::ranges::all_of(runs_, &Replay::isAtEnd, &Run::replay))
        for (Run& run : runs_) run.overrun += int(!run.replay.forward(lesson_.stride));
    arrive();
}

void Stepper::back() {
    dabsMade_ -= std::size_t(dabsMade_ > 0);
    for (Run& run : runs_) {
        if (run.overrun == 0) run.replay.back(lesson_.stride);
        run.overrun = std::max(0, run.overrun - 1);
    }
    arrive();
}

void Stepper::toStart() {
    seek(0, runs_.empty() ? 0 : runs_.front().replay.afterPins());
}

void Stepper::toEnd() {
    dabsMade_ = lesson_.dabs.size();
    for (Run& run : runs_) run.replay.seek(SIZE_MAX);
    arrive();
}

void Stepper::toDeadEnd(bool later) {
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        const std::size_t number = (focus_.run + i) % runs_.size();
        const std::vector<std::size_t>& places = runs_[number].trace->deadEnds;
        const std::size_t now = runs_[number].replay.position();
        const auto next =
            later ? std::ranges::upper_bound(places, now) : std::ranges::lower_bound(places, now);
        if (next != (later ? places.end() : places.begin()))
            return seek(number, next[later ? 0 : -1]);
    }
}

void Stepper::seek(std::size_t run, std::size_t position) {
    dabsMade_ = 0;
    if (run >= runs_.size()) return arrive();
    const Run& leader = runs_[run];
    runs_[run].replay.seek(position);
    const std::size_t made = leader.replay.choicesMade();
    for (Run& other : runs_) {
        other.overrun = 0;
        const std::deque<Event>& events = other.trace->events;
        const std::vector<std::size_t>& choices = other.trace->choices;
        if (commonStart(leader, *other.trace) == leader.replay.position())
            other.replay.seek(leader.replay.position());
        else
            other.replay.seek(made < choices.size() ? choices[made] : events.size());
    }
    if (!focus_.isHeld) focus_.run = run;
    arrive();
}

void Stepper::setPlaying(bool playing) {
    playing ? playing_.start() : playing_.stop();
    emit playingChanged();
}

void Stepper::inspect(std::size_t run, Cell cell) {
    focus_ = {run, cell, true};
    arrive();
}

void Stepper::moveFocus(Direction direction) {
    if (runs_.empty()) return;
    const Lattice& lattice = runs_.front().trace->problem.lattice;
    const Point here = lattice.extent.pointOf(focus_.cell);
    inspect(focus_.run, lattice.extent.cellAt(lattice.neighbour(here, direction).value_or(here)));
}

void Stepper::releaseFocus() {
    focus_.isHeld = false;
    arrive();
}

void Stepper::askWhy(StateId state) {
    runs_[focus_.run].proof = whyGone(runs_[focus_.run].replay, focus_.cell, state);
    emit moved();
}

bool Stepper::canChoose() const {
    if (runs_.empty()) return false;
    const Replay& replay = runs_[focus_.run].replay;
    return replay.openChoice() && countStates(replay.cells().at(focus_.cell)) > 1;
}

void Stepper::choose(StateId state) {
    if (!canChoose() || recording_.isRunning()) return;
    const Run& chosen = runs_[focus_.run];
    const std::size_t number = *chosen.replay.openChoice();
    Script& script = lesson_.runs[focus_.run].choices;
    script.erase(script.lower_bound(number), script.end());
    script[number] = {focus_.cell, state};
    // Skips the event that picks the cell and, if a tile was chosen too, the events that pick it
    // and drop the cell's other states.
    const std::size_t events =
        1 + (state == StateId::None ? 0 : countStates(chosen.replay.cells().at(focus_.cell)));
    focus_.isHeld = false;
    record([=, trace = chosen.trace](const Run& old, const Trace& now) {
        return old.trace == trace ? now.choices[number] + events : old.replay.position();
    });
}

void Stepper::arrive() {
    for (Run& run : runs_) {
        run.seen = std::max(run.seen, run.replay.position());
        run.proof = whyStuck(run.replay);
    }
    if (!focus_.isHeld && !runs_.empty())
        focus_.cell = subjectOf(runs_[focus_.run].replay).value_or(focus_.cell);
    emit moved();
}

}  // namespace tilewave
