#include "core/explain/lessons/ideas.h"

#include <QPainter>

#include "core/engine/replay/inspection.h"
#include "core/render/cell_pictures.h"
#include "core/render/shaped_cells.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

enum Line : std::uint8_t { Begin, Pick, Collapse, Propagate, Recover, Repeat };

std::pair<Line, Line> linesOfStep(const Replay& replay, Stride stride) {
    using Kind = Event::Kind;
    const Event* moment = replay.moment();
    if (moment == nullptr || moment->kind == Kind::Pin) return {Begin, Begin};
    if (moment->kind == Kind::PickCell) return {Pick, Pick};
    if (moment->kind == Kind::PickTile) return {Collapse, Collapse};
    if (moment->kind == Kind::Remove) return {Propagate, Propagate};
    if (moment->kind == Kind::DeadEnd || moment->isRemedy()) return {Recover, Recover};
    if (moment->kind == Kind::End && replay.trace().outcome != Outcome::Solved)
        return {Recover, Recover};
    if (moment->kind == Kind::End || stride != Stride::Choice) return {Repeat, Repeat};
    const std::size_t first = replay.previousStop(Stride::Choice);
    if (replay.trace().events[first].kind == Kind::PickCell) return {Pick, Propagate};
    return {Propagate, first == 0 ? Propagate : Recover};
}

/// Whether each of the states may touch only itself and those beside it in the list.
bool formLadder(const RuleSet& rules, const std::vector<StateId>& states) {
    for (std::size_t i = 0; i < states.size(); ++i)
        for (std::size_t j = i; j < states.size(); ++j)
            if (rules.allows(states[i], Direction::East, states[j]) != (j - i <= 1)) return false;
    return true;
}

QString whatTouches(const Model& model, const Problem& problem,
                    const std::vector<StateId>& states) {
    constexpr std::size_t mostListed = 8;
    if (model.window > 1)
        return Text::tr("Two patterns may be neighbours if they agree where they overlap.");
    if (states.size() > mostListed || !model.rules.sameOnEverySide())
        return Text::
            tr("Each of the %1 tiles has a list, for each side, of those that may touch it there.")
                .arg(Text::count(states.size()));
    QStringList parts;
    if (formLadder(model.rules, states)) {
        for (const StateId state : states) parts << pictured(model, state);
        return Text::tr("A tile may touch itself, and those beside it here: %1.")
            .arg(parts.join(u" ↔ "));
    }
    for (const StateId state : states) {
        StateSet own(model.rules.wordCount());
        insert(own, state);
        parts << sentenceOf(Text::tr("%1 may touch %2.")
                                .arg(pictured(model, state),
                                     eitherOf(model, partnersOf(problem, own, Direction::East))))
                     .marked;
    }
    return parts.join(u' ');
}

}  // namespace

std::vector<AlgorithmLine> algorithmAt(const Replay& replay, Stride stride) {
    const Problem& problem = replay.problem();
    const QStringList picks = {Text::tr("Pick the open cell with the least entropy."),
                               Text::tr("Pick the open cell with the fewest options."),
                               Text::tr("Pick the first open cell.")};
    const QStringList remedies = {Text::tr("At a dead end, stop."),
                                  Text::tr("At a dead end, start again."),
                                  Text::tr("At a dead end, take a choice back."),
                                  Text::tr("At a dead end, redo the cells round it."),
                                  Text::tr("At a dead end, give that cell up.")};
    std::vector<AlgorithmLine> lines = {
        {Text::tr("Give every cell every option.")},
        {picks[int(problem.order)]},
        {Text::tr("Collapse it to one option.")},
        {problem.method.reach == Reach::Full
             ? Text::tr("Propagate: strike out all that no longer fits.")
             : Text::tr("Strike out what does not fit beside it.")},
        {remedies[int(problem.method.remedy)]},
        {Text::tr("Repeat from 2 until no cell is open.")}};
    const auto [first, last] = linesOfStep(replay, stride);
    for (int line = first; line <= last; ++line) lines[line].isLit = true;
    return lines;
}

void drawAlgorithm(QPainter& painter, const QRectF& box, const std::vector<AlgorithmLine>& lines) {
    painter.save();
    QFont type = painter.font();
    const int fullSize = QFontInfo(type).pixelSize();
    std::vector<QRectF> rows;
    qreal em = 0;
    for (const qreal scale : {1.0, 0.9, 0.8, 0.7}) {
        type.setPixelSize(qRound(em = fullSize * scale));
        painter.setFont(type);
        rows.clear();
        for (const AlgorithmLine& line : lines) {
            const qreal height =
                painter.boundingRect(box.adjusted(2 * em, 0, 0, 0), Qt::TextWordWrap, line.text)
                    .height();
            rows.emplace_back(box.left(), rows.empty() ? box.top() : rows.back().bottom(),
                              box.width(), height + em / 3);
        }
        if (rows.back().bottom() <= box.bottom()) break;
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].isLit) {
            painter.fillRect(rows[i], QColor(255, 200, 40, 90));
            painter.fillRect(QRectF(rows[i].topLeft(), QSizeF(em / 4, rows[i].height())),
                             QColor(0xf0a818));
        }
        painter.drawText(rows[i].adjusted(0.7 * em, em / 6, 0, 0), QString::number(i + 1));
        painter.drawText(rows[i].adjusted(2 * em, em / 6, 0, 0), Qt::TextWordWrap, lines[i].text);
    }
    painter.restore();
}

RulesInBrief::RulesInBrief(const Generator& generator, const Problem& problem)
    : source_(generator.source) {
    constexpr std::size_t mostCards = 16;
    const Model& model = *generator.model;
    const std::vector<StateId> states = listOf(statesInPlay(problem));
    const bool goesByLabels = !source_->labels.empty() && !model.is3d() && model.window == 1 &&
                              generator.ruleEdits.pairs.empty();
    if (goesByLabels && states.size() <= mostCards) cards_ = states;
    const QString words =
        !goesByLabels ? whatTouches(model, problem, states)
        : source_->kind == SourceKind::BuiltIn
            ? Text::tr(
                  "Each side has a label, read clockwise. Two sides fit if one label is the other "
                  "reversed.")
            : Text::tr("Each side has a label, and the labels say which sides fit.");
    const bool wraps = problem.lattice.wrap.x || problem.lattice.wrap.y;
    words_ = joined(
        {{words}, {wraps ? Text::tr("The board wraps, so opposite edges touch.") : QString()}},
        " ");
}

void RulesInBrief::draw(QPainter& painter, const QRectF& box, const StatePictures& pictures) const {
    const qreal line = box.height() / height();
    const QRectF text(box.topLeft(),
                      QSizeF(box.width(), cards_.empty() ? box.height() : 1.2 * line));
    drawSentence(painter, text, Qt::AlignCenter, words_, pictures);
    if (cards_.empty()) return;
    constexpr qreal cardWidth = 4.7;  // in lines
    const qreal scale = std::min(1.0, box.width() / (cardWidth * line * qreal(cards_.size())));
    painter.save();
    QFont type = painter.font();
    type.setPixelSize(qRound(0.66 * line));
    painter.setFont(type);
    painter.translate(box.center().x(), text.bottom() + 2.2 * line * scale);
    painter.scale(scale, scale);
    painter.translate(-cardWidth * line * qreal(cards_.size() - 1) / 2, 0);
    for (const StateId state : cards_) {
        drawCard(painter, state, line, pictures);
        painter.translate(cardWidth * line, 0);
    }
    painter.restore();
}

/// The tile lies round the painter's origin.
void RulesInBrief::drawCard(QPainter& painter, StateId state, qreal line,
                            const StatePictures& pictures) const {
    const qreal side = 2.4 * line;
    const auto write = [&](QPointF centre, qreal width, const QString& text) {
        painter.drawText(QRectF(centre - QPointF(width, line) / 2, QSizeF(width, line)),
                         Qt::AlignCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, int(width)));
    };
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(-side / 2, -side / 2, side, side), pictures(state, qRound(2 * side)));
    write({0, 2.55 * line}, 4.6 * line, nameOf(source_->model, state));
    const CellLayout layout =
        sceneOf(*source_->art,
                source_->model.rules.isHexagonal() ? source_->defaults.topology : Topology())
            .layoutOf({});
    for (const Direction direction : sidesOf(source_->model.rules.shape())) {
        const QString& label = source_->labels[index(state)][index(direction)];
        const QPointF step = (layout.sideOf({}, direction).center() - layout.centreOf({})) * 2;
        const QPointF middle = step * (side / 2 + 0.45 * line);
        // A built-in label has a letter for each part of the side, which is written beside that
        // part.
        const QPointF clockwise = QPointF(-step.y(), step.x()) * side *
                                  layout.sideOf({}, direction).length() / qreal(label.size());
        if (source_->kind == SourceKind::BuiltIn) {
            for (qsizetype i = 0; i < label.size(); ++i)
                write(middle + clockwise * (qreal(i) - qreal(label.size() - 1) / 2), line,
                      label[i]);
            continue;
        }
        painter.save();
        painter.translate(middle);
        painter.rotate(layout.isSquare() ? 90 * step.x() : 0);
        write({}, side + line, label);
        painter.restore();
    }
}

StatePictures picturesOf(const Source& source) {
    return [&source](StateId state, int pixels) {
        return pictureOfState(source.model, *source.art, state, pixels);
    };
}

}  // namespace tilewave
