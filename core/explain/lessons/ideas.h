// The ideas that stand beside a board: the algorithm in a few lines, and the rules in brief.
#pragma once

#include "core/document/generator.h"
#include "core/engine/replay/replay.h"
#include "core/explain/lessons/sentence.h"

namespace tilewave {

struct AlgorithmLine {
    QString text;
    bool isLit = false;  // the last step carried it out
};

/// With the run's own order and remedy.
std::vector<AlgorithmLine> algorithmAt(const Replay& replay, Stride stride);

/// Draws the lines with the painter's font and pen, in smaller type if they would not fit the box.
void drawAlgorithm(QPainter& painter, const QRectF& box, const std::vector<AlgorithmLine>& lines);

/// The rules of a run: what may touch what, or each tile with the labels of its sides.
class RulesInBrief {
public:
    RulesInBrief(const Generator& generator, const Problem& problem);

    const Sentence& words() const { return words_; }

    /// In lines of text.
    qreal height() const { return cards_.empty() ? 2 : 6.6; }
    void draw(QPainter& painter, const QRectF& box, const StatePictures& pictures) const;

private:
    void drawCard(QPainter& painter, StateId state, qreal line,
                  const StatePictures& pictures) const;

    std::shared_ptr<const Source> source_;
    std::vector<StateId> cards_;
    Sentence words_;
};

/// The source must outlive the result.
StatePictures picturesOf(const Source& source);

}  // namespace tilewave
