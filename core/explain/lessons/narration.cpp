#include "core/explain/lessons/narration.h"

#include <cmath>
#include <set>

#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

using Kind = Event::Kind;

QString rounded(double value) {
    return QLocale().toString(value, 'g', value < 1000 ? 3 : 9);
}

/// Only squares lie plainly left, right, above and below one another. Any other neighbour is named
/// by its place.
QString neighbourOf(const Replay& replay, const Event& refusal) {
    const Direction side = refusal.side();
    if (!isVertical(side) && replay.problem().lattice.topology.kind != GridKind::Square)
        return Text::tr("the cell %1")
            .arg(labelOf(replay.pointOf(neighbourIn(replay.problem(), refusal))));
    return QStringList{
        Text::tr("the cell to the right"), Text::tr("the cell to the left"),
        Text::tr("the cell below"),        Text::tr("the cell above"),
        Text::tr("the cell a floor up"),   Text::tr("the cell a floor down")}[qsizetype(
        index(side))];
}

/// The event that a step of one choice is about: the pick of its cell or, after a dead end, the
/// last remedy, which is the one that worked. Null for what the pins do before any choice.
const Event* leadOfChoice(const Replay& replay) {
    const std::deque<Event>& events = replay.trace().events;
    const std::size_t first = replay.previousStop(Stride::Choice);
    if (events[first].kind == Kind::PickCell) return &events[first];
    for (std::size_t i = replay.position(); i > first; --i)
        if (events[i - 1].isRemedy()) return &events[i - 1];
    return nullptr;
}

class Narrator {
public:
    Narrator(const Model& model, const Replay& replay) : model_(model), replay_(replay) {}

    QString ofStep(Stride stride) const {
        const Event* moment = replay_.moment();
        if (replay_.isAtEnd() && !replay_.trace().outcome)
            return Text::tr("The recording ends here, at its limit of %1 MB. Try a smaller map.")
                .arg(Trace::cap >> 20U);
        if (moment == nullptr)
            return Text::tr("Nothing is decided: every cell can be %1.")
                .arg(either(replay_.cells().at(0)));
        if ((stride == Stride::Wave && moment->kind == Kind::Remove) ||
            (stride >= Stride::Wave && moment->kind == Kind::Pin))
            return ofWave();
        if (stride == Stride::Choice && moment->kind == Kind::Rest) return ofChoice();
        return ofMoment(*moment);
    }

    /// The remedy that a step of one choice began with, unless ofStep() tells of it.
    QString firstRemedyOf(Stride stride) const {
        if (stride != Stride::Choice || replay_.position() == 0) return {};
        const Event& first = replay_.trace().events[replay_.previousStop(stride)];
        const Event* told =
            replay_.moment()->kind == Kind::Rest ? leadOfChoice(replay_) : replay_.moment();
        return first.isRemedy() && &first != told ? ofMoment(first) : QString();
    }

    /// What ofStep() leaves unsaid, or nothing.
    QString remarkOn(Stride stride) const {
        const Event* moment = replay_.moment();
        if (moment == nullptr || (moment->kind == Kind::Rest && replay_.choicesMade() == 0))
            return replay_.problem().guide
                       ? Text::tr(
                             "But a guide is steering, so the chances differ from cell to cell.")
                       : QString();
        if (moment->kind == Kind::PickCell && moment->picker() == Event::Picker::Order)
            return onOrder(moment->cell);
        const Event* pick =
            stride == Stride::Choice && moment->kind == Kind::Rest ? leadOfChoice(replay_) : moment;
        const bool isChoice =
            pick != nullptr && pick->kind == (pick == moment ? Kind::PickTile : Kind::PickCell);
        return isChoice ? onSteering(pick->cell) : QString();
    }

    /// `grounds` are the later steps of the same proof.
    QString ofCause(const Cause& cause, std::span<const Cause> grounds) const {
        const QString tiles = allOf(model_, cause.states);
        const QString cell = place(cause.cell);
        switch (cause.moment.kind) {
        case Kind::PickTile:
            return Text::tr("%3 was chosen for %2, which rules out %1 there.")
                .arg(tiles, cell, pictured(model_, cause.moment.state));
        case Kind::Pin:
            return Text::tr("%1 went from %2 because that cell is pinned.").arg(tiles, cell);
        case Kind::Strike: return ofMoment(cause.moment);
        case Kind::Remove:
        case Kind::DeadEnd: return ofLostSupport(cause, grounds);
        default: return Text::tr("%1 went from %2 when a search filled the map.").arg(tiles, cell);
        }
    }

private:
    QString place(Cell cell) const { return labelOf(replay_, cell); }
    QString either(StateView states) const { return eitherOf(model_, states); }

    QString ofLostSupport(const Cause& cause, std::span<const Cause> grounds) const {
        const QString tiles = allOf(model_, cause.states);
        const QString cell = place(cause.cell);
        const QString neighbour = neighbourOf(replay_, cause.moment);
        const StateSet partners = partnersOf(replay_.problem(), cause.states, cause.moment.side());
        if (countStates(partners) == 0)
            return Text::tr("%1 went from %2: the rules allow nothing in %3.")
                .arg(tiles, cell, neighbour);
        for (const Cause& ground : grounds)
            if (ground.cell == neighbourIn(replay_.problem(), cause.moment) &&
                ground.moment.kind == Kind::PickTile && !contains(partners, ground.moment.state))
                return Text::tr("%1 went from %2: %3 is %4, and they cannot touch.")
                    .arg(tiles, cell, neighbour, pictured(model_, ground.moment.state));
        return Text::tr("%1 went from %2: that needs %3 to be %4, which it could no longer be.")
            .arg(tiles, cell, neighbour, either(partners));
    }

    QString onOrder(Cell cell) const {
        QStringList remarks;
        if (const std::size_t tied = firstInOrder(replay_).size(); tied > 1)
            remarks << Text::tr("It is a tie among %1 cells, which the seed breaks.")
                           .arg(Text::count(tied));
        if (replay_.problem().order == CellOrder::Entropy &&
            bitsText(replay_.cells().entropyAt(cell)) != bitsText(entropyOf(oddsAt(replay_, cell))))
            remarks << Text::tr("The order counts the entropy of the weights alone.");
        return remarks.join(u' ');
    }

    QString onSteering(Cell cell) const {
        const Problem& problem = replay_.problem();
        if (plannedAt(problem, cell) != StateId::None)
            return Text::tr("This map was worked out first, and the steps lead to it.");
        if (!problem.guide)
            return problem.quota ? Text::tr("The mix is steering the dice.") : QString();
        const StateId wanted =
            favouritesOf(*problem.guide, problem.rules)[problem.guide->tableOf[cell]];
        return wanted == StateId::None ? QString()
                                       : Text::tr("The guide is steering that cell towards %1.")
                                             .arg(pictured(model_, wanted));
    }

    QString ofPickedTile(const Event& moment) const {
        const QString sentence = moment.picker() == Event::Picker::Class
                                     ? Text::tr("The class chooses %1 for %2.")
                                 : plannedAt(replay_.problem(), moment.cell) == moment.state
                                     ? Text::tr("The plan has %1 for %2.")
                                     : Text::tr("The dice choose %1 for %2.");
        return sentence.arg(pictured(model_, moment.state), place(moment.cell));
    }

    QString ofMoment(const Event& moment) const {
        const QString cell = place(moment.cell);
        const QString tile =
            moment.state == StateId::None ? QString() : pictured(model_, moment.state);
        switch (moment.kind) {
        case Kind::Pin:
            return Text::tr("%1 is pinned: it can only be %2.")
                .arg(cell, either(replay_.cells().at(moment.cell)));
        case Kind::PickCell: return ofPickedCell(moment);
        case Kind::PickTile: return ofPickedTile(moment);
        case Kind::Remove:
            return Text::tr("%1 is gone from %2: %3.").arg(tile, cell, reasonFor(moment));
        case Kind::DeadEnd:
            if (tile.isEmpty())
                return Text::tr("Dead end at %1: it had no option to begin with.").arg(cell);
            return Text::tr("Dead end at %1: its last option, %2, is gone, since %3.")
                .arg(cell, tile, reasonFor(moment));
        case Kind::Undo:
            return Text::tr(
                       "The choice of %1 for %2 is taken back, with all that followed from it.")
                .arg(tile, cell);
        case Kind::Strike:
            return Text::tr("%1 is ruled out at %2: choosing it led to a dead end.")
                .arg(tile, cell);
        case Kind::Reopen:
            return Text::tr("The cells up to %1 away from %2 are opened again; the rest stay.")
                .arg(moment.detail)
                .arg(cell);
        case Kind::Restart:
            return Text::tr("Everything is thrown away, and the run starts again with new dice.");
        case Kind::Abandon:
            return Text::tr("%1 gets the Error tile, and its neighbours ignore it from now on.")
                .arg(cell);
        case Kind::Search:
            return Text::tr("Repairs have stalled, so a complete search fills the map.");
        case Kind::End: return ofEnd();
        default:
            return Text::tr("Nothing more changes. Cells still open: %1.")
                .arg(Text::count(replay_.cells().openCount()));
        }
    }

    QString reasonFor(const Event& refusal) const {
        const StateView states = replay_.cells().at(neighbourIn(replay_.problem(), refusal));
        if (countStates(states) > 5)
            return Text::tr("none of the %1 options of %2 fits beside it")
                .arg(Text::count(countStates(states)), neighbourOf(replay_, refusal));
        return Text::tr("%1 can only be %2").arg(neighbourOf(replay_, refusal), either(states));
    }

    QString ofPickedCell(const Event& moment) const {
        const QString cell = place(moment.cell);
        if (moment.picker() == Event::Picker::Class)
            return Text::tr("The class picks the cell at %1.").arg(cell);
        if (moment.picker() == Event::Picker::Repair)
            return Text::tr("%1 is next: cells that were opened again go first, in reading order.")
                .arg(cell);
        switch (replay_.problem().order) {
        case CellOrder::Entropy:
            return Text::tr("%1 is next: no open cell has less entropy than its %2 bits.")
                .arg(cell, bitsText(replay_.cells().entropyAt(moment.cell)));
        case CellOrder::Fewest:
            return Text::tr("%1 is next: no open cell has fewer options than its %2.")
                .arg(cell, Text::count(countStates(replay_.cells().at(moment.cell))));
        case CellOrder::Scanline: break;
        }
        return Text::tr("%1 is next: it is the first open cell in reading order.").arg(cell);
    }

    QString ofEnd() const {
        switch (*replay_.trace().outcome) {
        case Outcome::Solved: return Text::tr("Every cell is decided, and no seam breaks a rule.");
        case Outcome::Impossible:
            return Text::tr("There is no other way left to try, so no map is possible.");
        case Outcome::Stuck:
            if (replay_.problem().method.remedy == Remedy::Stop)
                return Text::tr("The run stops at its dead end.");
            return Text::tr("The run has ended, with holes. Error tiles: %1.")
                .arg(replay_.trace().deadEnds.size());
        default: return Text::tr("The solver gives up: its budget of choices is spent.");
        }
    }

    /// "Options removed: 7; cells changed: 4", of the events since the position.
    QString tallySince(std::size_t first) const {
        std::size_t removals = 0;
        std::set<Cell> cells;
        for (std::size_t i = first; i < replay_.position(); ++i) {
            const Event& event = replay_.trace().events[i];
            if (event.kind != Kind::Remove) continue;
            ++removals;
            cells.insert(event.cell);
        }
        if (removals == 0) return Text::tr("no other cell changes");
        if (removals == 1) return Text::tr("one option goes from %1").arg(place(*cells.begin()));
        if (cells.size() == 1)
            return Text::tr("%1 options go from %2")
                .arg(Text::count(removals), place(*cells.begin()));
        return Text::tr("%1 options go from %2 cells")
            .arg(Text::count(removals), Text::count(cells.size()));
    }

    QString ofWave() const {
        if (replay_.moment()->kind == Kind::Pin)
            return Text::tr("The pinned cells keep only what was asked of them.");
        return Text::tr("The cells that changed tell their neighbours, and %1.")
            .arg(tallySince(replay_.previousStop(Stride::Wave)));
    }

    QString ofChoice() const {
        const std::size_t first = replay_.previousStop(Stride::Choice);
        const Event* lead = leadOfChoice(replay_);
        if (lead == nullptr)
            return Text::tr("Before any choice, the pins and the rules spread, and %1.")
                .arg(tallySince(0));
        if (lead->isRemedy()) return ofMoment(*lead);
        return Text::tr("%1 is chosen for %2, and %3.")
            .arg(pictured(model_, replay_.trace().events[first + 1].state), place(lead->cell),
                 tallySince(first));
    }

    const Model& model_;
    const Replay& replay_;
};

}  // namespace

Sentence narrate(const Model& model, const Replay& replay, Stride stride) {
    return sentenceOf(Narrator(model, replay).ofStep(stride));
}

Sentence narrateInFull(const Model& model, const Replay& replay, Stride stride) {
    const Narrator narrator(model, replay);
    return joined({sentenceOf(narrator.firstRemedyOf(stride)),
                   narrate(model, replay, stride),
                   {narrator.remarkOn(stride)}},
                  " ");
}

std::optional<Cell> subjectOf(const Replay& replay) {
    const Event* event = replay.moment();
    if (event != nullptr && event->kind == Kind::Rest) event = leadOfChoice(replay);
    return event != nullptr && event->isAboutCell() ? std::optional(event->cell) : std::nullopt;
}

std::vector<Sentence> narrate(const Model& model, const Replay& replay,
                              const std::vector<Cause>& proof) {
    constexpr std::size_t mostSteps = 99;
    std::vector<Sentence> sentences;
    for (std::size_t i = 0; i < std::min(proof.size(), mostSteps); ++i) {
        const QString step =
            Narrator(model, replay).ofCause(proof[i], std::span(proof).subspan(i + 1));
        sentences.push_back({QString::number(i + 1) + ". " + sentenceOf(step).marked});
    }
    if (proof.size() > mostSteps)
        sentences.push_back(
            {Text::tr("Further steps: %1.").arg(Text::count(proof.size() - mostSteps))});
    return sentences;
}

QString labelOf(const Replay& replay, Cell cell) {
    return labelOf(replay.pointOf(cell));
}

QString bitsText(double entropy) {
    return QLocale().toString(entropy, 'f', 2);
}

QString arithmeticOf(const Odds& odds, const Problem& problem) {
    const double coherence = double(problem.coherence) / noCoherence;
    QStringList factors(rounded(odds.weight));
    if (problem.guide) factors << rounded(odds.landscape);
    for (int i = 0; i < odds.alike && coherence != 1; ++i) factors << rounded(coherence);
    if (factors.size() == 1) return factors.front();
    return factors.join(u" × ") + " = " +
           rounded(odds.weight * odds.landscape * std::pow(coherence, odds.alike));
}

}  // namespace tilewave
