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

QString capitalised(const QString& sentence) {
    return sentence.left(1).toUpper() + sentence.mid(1);
}

QString neighbourOn(Direction side) {
    switch (side) {
    case Direction::East: return Text::tr("the cell to the right");
    case Direction::West: return Text::tr("the cell to the left");
    case Direction::South: return Text::tr("the cell below");
    case Direction::North: return Text::tr("the cell above");
    case Direction::Up: return Text::tr("the cell a floor up");
    case Direction::Down: break;
    }
    return Text::tr("the cell a floor down");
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
        if (stride == Stride::Wave && (moment->kind == Kind::Remove || moment->kind == Kind::Pin))
            return ofWave();
        if (stride == Stride::Choice && moment->kind == Kind::Rest) return ofChoice();
        return ofMoment(*moment);
    }

    QString ofCause(const Cause& cause) const {
        const QString tile = nameOf(model_, cause.state);
        const QString cell = place(cause.cell);
        switch (cause.moment.kind) {
        case Kind::PickTile:
            return Text::tr("%1 went from %2 when %3 was chosen there.")
                .arg(tile, cell, nameOf(model_, cause.moment.state));
        case Kind::Pin:
            return Text::tr("%1 went from %2 because that cell is pinned.").arg(tile, cell);
        case Kind::Strike: return ofMoment(cause.moment);
        case Kind::Remove:
        case Kind::DeadEnd: break;
        default: return Text::tr("%1 went from %2 when a search filled the map.").arg(tile, cell);
        }
        const Direction side = cause.moment.side();
        StateSet partners = statesInPlay(replay_.problem());
        for (std::size_t i = 0; i < partners.size(); ++i)
            partners[i] &= model_.rules.side(side).allowed(cause.state)[i];
        if (countStates(partners) == 0)
            return Text::tr("%1 went from %2: the rules allow it nothing in %3.")
                .arg(tile, cell, neighbourOn(side));
        return Text::tr("%1 went from %2: it needs %3 to be %4, which it could no longer be.")
            .arg(tile, cell, neighbourOn(side), either(partners));
    }

private:
    QString place(Cell cell) const { return labelOf(replay_.pointOf(cell)); }

    QString either(StateView states) const {
        constexpr std::size_t mostNamed = 5;
        const std::size_t count = countStates(states);
        if (count > mostNamed || count == 0)
            return (model_.window == 1 ? Text::tr("one of %1 tiles")
                                       : Text::tr("one of %1 patterns"))
                .arg(Text::count(count));
        QStringList names;
        forEachState(states, [&](StateId state) { names << nameOf(model_, state); });
        const QString last = names.takeLast();
        return names.isEmpty() ? last : Text::tr("%1 or %2").arg(names.join(u", "), last);
    }

    QString ofMoment(const Event& moment) const {
        const QString cell = place(moment.cell);
        const QString tile =
            moment.state == StateId::None ? QString() : nameOf(model_, moment.state);
        switch (moment.kind) {
        case Kind::Pin:
            return Text::tr("%1 is pinned: it can only be %2.")
                .arg(cell, either(replay_.cells().at(moment.cell)));
        case Kind::PickCell: return ofPickedCell(moment);
        case Kind::PickTile:
            return (moment.picker() == Event::Picker::Class
                        ? Text::tr("The class chooses %1 for %2.")
                        : Text::tr("The dice choose %1 for %2."))
                .arg(tile, cell);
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
                .arg(Text::count(countStates(states)), neighbourOn(refusal.side()));
        return Text::tr("%1 can only be %2").arg(neighbourOn(refusal.side()), either(states));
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
                .arg(cell, QLocale().toString(replay_.cells().entropyAt(moment.cell), 'f', 2));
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
        const std::deque<Event>& events = replay_.trace().events;
        if (events[first].kind == Kind::PickCell)
            return Text::tr("%1 is chosen for %2, and %3.")
                .arg(nameOf(model_, events[first + 1].state), place(events[first].cell),
                     tallySince(first));
        if (first == 0)
            return Text::tr("Before any choice, the pins and the rules spread, and %1.")
                .arg(tallySince(0));
        // After a dead end, the last remedy is the one that worked.
        std::size_t remedy = replay_.position() - 1;
        while (!events[remedy].isRemedy()) --remedy;
        return ofMoment(events[remedy]);
    }

    const Model& model_;
    const Replay& replay_;
};

}  // namespace

QString narrate(const Model& model, const Replay& replay, Stride stride) {
    return capitalised(Narrator(model, replay).ofStep(stride));
}

QString narrate(const Model& model, const Replay& replay, const Cause& cause) {
    return capitalised(Narrator(model, replay).ofCause(cause));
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
