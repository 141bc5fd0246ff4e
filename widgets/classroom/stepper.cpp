#include "widgets/classroom/stepper.h"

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
    change(lesson_);
    arrive();
}

void Stepper::change(Lesson lesson) {
    lesson_ = std::move(lesson);
    emit lessonChanged();
    std::vector<Script> scripts(lesson_.runs.size());
    // The class's choices are kept if the problem is the same, and only the method has changed.
    for (std::size_t i = 0; i < std::min(scripts.size(), runs_.size()); ++i)
        if (runs_[i].generator.asksTheSameAs(lesson_.generatorOf(i))) scripts[i] = runs_[i].script;
    record(scripts, scripts.size() == runs_.size() ? commonStart : Placing());
}

void Stepper::setApproach(std::size_t run, const Approach& approach) {
    Lesson lesson = lesson_;
    if (std::exchange(lesson.runs[run], approach) != approach) change(std::move(lesson));
}

void Stepper::learn(const QImage& sketch, const PatternOptions& options) {
    recording_.start(tr("Learning the sample"), [=, this, former = lesson_](Job& job) {
        Lesson lesson = former;
        if (sketch.isNull())
            lesson.generator.setSource(
                loadSource({lesson.generator.source->request.location, {}, options}, job));
        else
            lesson.learn(sketch, options, job);
        return [this, lesson] { change(lesson); };
    });
}

void Stepper::record(const std::vector<Script>& scripts, const Placing& place) {
    if (lesson_.isOnLand) return recording_.abandon();
    recording_.start(tr("Recording the run"), [=, this, lesson = lesson_](Job& job) {
        const auto runs = std::make_shared<std::vector<Run>>();
        for (std::size_t i = 0; i < scripts.size(); ++i) {
            const Generator generator = lesson.generatorOf(i);
            const auto trace = std::make_shared<const Trace>(recordRun(
                *generator.model, generator.settings, lesson.runs[i].method, scripts[i], job));
            runs->push_back({generator, lesson.runs[i], scripts[i], trace, Replay(trace)});
        }
        return [this, runs, place] {
            for (std::size_t i = 0; place && i < runs_.size(); ++i)
                (*runs)[i].replay.seek(place(runs_[i], *(*runs)[i].trace));
            runs_ = std::move(*runs);
            if (focus_.run >= runs_.size() ||
                focus_.cell >= runs_.front().trace->problem.lattice.extent.cellCount())
                focus_ = {};
            asked_ = StateId::None;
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
    asked_ = state;
    emit moved();
}

bool Stepper::canChoose() const {
    if (runs_.empty()) return false;
    const Replay& replay = runs_[focus_.run].replay;
    return replay.openChoice() && countStates(replay.cells().at(focus_.cell)) > 1;
}

void Stepper::choose(StateId state) {
    if (!canChoose() || recording_.isRunning()) return;
    std::vector<Script> scripts;
    std::ranges::transform(runs_, std::back_inserter(scripts), &Run::script);
    const Run& chosen = runs_[focus_.run];
    const std::size_t number = *chosen.replay.openChoice();
    Script& script = scripts[focus_.run];
    script.erase(script.lower_bound(number), script.end());
    script[number] = {focus_.cell, state};
    // Skips the event that picks the cell and, if a tile was chosen too, the events that pick it
    // and drop the cell's other states.
    const std::size_t events =
        1 + (state == StateId::None ? 0 : countStates(chosen.replay.cells().at(focus_.cell)));
    focus_.isHeld = false;
    record(scripts, [=, trace = chosen.trace](const Run& old, const Trace& now) {
        return old.trace == trace ? now.choices[number] + events : old.replay.position();
    });
}

std::vector<Cause> Stepper::chainIn(std::size_t run) const {
    const Replay& replay = runs_[run].replay;
    if (run == focus_.run && asked_ != StateId::None) return whyGone(replay, focus_.cell, asked_);
    if (isAtDeadEnd(replay) && replay.moment()->isRefusal())
        return whyGone(replay, replay.moment()->cell, replay.moment()->state);
    return {};
}

void Stepper::arrive() {
    asked_ = StateId::None;
    if (!focus_.isHeld && !runs_.empty()) {
        const Replay& replay = runs_[focus_.run].replay;
        const std::size_t made = replay.choicesMade();
        if (replay.moment() != nullptr && replay.moment()->isAboutCell())
            focus_.cell = replay.moment()->cell;
        else if (made > 0)
            focus_.cell = replay.trace().events[replay.trace().choices[made - 1]].cell;
    }
    emit moved();
}

}  // namespace tilewave
