// Labels for sentences whose tiles have pictures. Their text() is the sentence without them.
#pragma once

#include <QLabel>

#include "core/explain/lessons/sentence.h"
#include "core/sources/source.h"

namespace tilewave {

/// Narrates a step. Its height is fixed at three lines, so that the board above it keeps its size;
/// a long sentence gets a smaller font.
class SentenceLabel : public QLabel {
public:
    explicit SentenceLabel(const char* name);

    /// The source may be null if the sentence has no pictures.
    void setSentence(Sentence sentence, std::shared_ptr<const Source> source = {});

    QSize sizeHint() const override { return {200, fontMetrics().lineSpacing() * 7 / 2}; }
    QSize minimumSizeHint() const override { return {1, sizeHint().height()}; }
    int heightForWidth(int /*width*/) const override { return sizeHint().height(); }

protected:
    void paintEvent(QPaintEvent* event) override;

    const Sentence& sentence() const { return sentence_; }
    StatePictures pictures() const;

private:
    Sentence sentence_;
    std::shared_ptr<const Source> source_;
};

/// Is as high as its sentences need, at the usual size of type.
class ParagraphLabel : public SentenceLabel {
public:
    explicit ParagraphLabel(const char* name);

    QSize minimumSizeHint() const override { return {1, 1}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace tilewave
