#include "core/explain/lessons/marking.h"

#include "core/explain/lessons/narration.h"
#include "core/text/text.h"

namespace tilewave {

Examiner::Examiner(const Model& model, std::shared_ptr<const Trace> trace, Exercise exercise)
    : model_(model), exercise_(std::move(exercise)), asked_(trace), settled_(std::move(trace)) {
    asked_.seek(exercise_.position);
    settled_.seek(exercise_.settled);
}

Sentence Examiner::question() const {
    if (exercise_.kind == Task::Kind::Loses)
        return sentenceOf(Text::tr("%1 has just been chosen for %2. Which options will %3 have "
                                   "lost when nothing more changes?")
                              .arg(pictured(model_, exercise_.choice.state),
                                   labelOf(asked_, exercise_.choice.cell),
                                   labelOf(asked_, exercise_.cell)));
    switch (asked_.problem().order) {
    case CellOrder::Fewest:
        return {Text::tr(
            "The open cell with the fewest options is decided next. Which could that be?")};
    case CellOrder::Entropy:
        return {
            Text::tr("The open cell whose weights have the least entropy is decided next. Which "
                     "could that be?")};
    case CellOrder::Scanline: break;
    }
    return {Text::tr("The first open cell in reading order is decided next. Which is that?")};
}

Sentence Examiner::answer() const {
    const QString cell = labelOf(asked_, exercise_.cell);
    if (exercise_.kind == Task::Kind::Next) {
        constexpr std::size_t mostListed = 8;
        QStringList tied;
        for (const Cell one : exercise_.tied) tied << labelOf(asked_, one);
        if (exercise_.tied.size() > mostListed)
            tied = tied.first(mostListed) << QString(QChar(0x2026));
        const QString pick =
            Text::tr("%1 No open cell comes before it.").arg(standingOf(exercise_.cell));
        if (tied.size() == 1) return {pick};
        return {pick + u' ' +
                Text::tr("It is a tie, so any of these is right: %1. The seed picks %2.")
                    .arg(tied.join(u", "), cell)};
    }
    StateSet lost(asked_.problem().rules.wordCount());
    for (const StateId state : exercise_.lost) insert(lost, state);
    std::vector<Sentence> lines =
        narrate(model_, settled_,
                whyGone(settled_, exercise_.cell, lost, asked_.previousStop(Stride::Choice)));
    lines.insert(lines.begin(), {Text::tr("%1 loses %2.").arg(cell, allOf(model_, lost))});
    return joined(lines, "\n");
}

bool Examiner::isRight(const StudentMarks& marks) const {
    return exercise_.kind == Task::Kind::Loses
               ? std::ranges::equal(marks.states, exercise_.lost)
               : marks.cell && std::ranges::binary_search(exercise_.tied, *marks.cell);
}

Sentence Examiner::verdictOn(const StudentMarks& marks) const {
    if (marks.states.empty() && !marks.cell) return answer();
    if (isRight(marks)) return joined({{Text::tr("Right.")}, answer()}, "\n");
    const std::vector<Sentence> mistakes =
        marks.cell ? std::vector{Sentence{standingOf(*marks.cell)}} : mistakesIn(marks.states);
    return joined({joined({{Text::tr("Not quite.")}, joined(mistakes, " ")}, " "), answer()}, "\n");
}

/// What the order sees in the cell.
QString Examiner::standingOf(Cell cell) const {
    const QString place = labelOf(asked_, cell);
    const std::size_t options = countStates(asked_.cells().at(cell));
    if (options < 2) return Text::tr("%1 is not open.").arg(place);
    switch (asked_.problem().order) {
    case CellOrder::Fewest: return Text::tr("%1 has %2 options.").arg(place, Text::count(options));
    case CellOrder::Entropy:
        return Text::tr("%1 has %2 bits.").arg(place, bitsText(asked_.cells().entropyAt(cell)));
    case CellOrder::Scanline: break;
    }
    return Text::tr("%1 is open.").arg(place);
}

std::vector<Sentence> Examiner::mistakesIn(const std::set<StateId>& marked) const {
    std::vector<Sentence> mistakes;
    for (const StateId state : exercise_.options) {
        const bool goes = std::ranges::binary_search(exercise_.lost, state);
        if (goes == marked.contains(state)) continue;
        mistakes.push_back(sentenceOf(
            (goes ? Text::tr("%1 goes too.") : Text::tr("%1 stays: no neighbour rules it out."))
                .arg(pictured(model_, state))));
    }
    return mistakes;
}

}  // namespace tilewave
