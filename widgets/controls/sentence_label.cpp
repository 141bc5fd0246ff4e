#include "widgets/controls/sentence_label.h"

#include <QPainter>
#include <QtMath>

#include "core/explain/lessons/ideas.h"

namespace tilewave {

SentenceLabel::SentenceLabel(const char* name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SentenceLabel::setSentence(Sentence sentence, std::shared_ptr<const Source> source) {
    sentence_ = std::move(sentence);
    source_ = std::move(source);
    setText(sentence_.plain());
    update();
}

StatePictures SentenceLabel::pictures() const {
    return source_ ? picturesOf(*source_) : StatePictures();
}

void SentenceLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont type = font();
    type.setPixelSize(qRound(fontInfo().pixelSize() * 1.35));
    painter.setFont(type);
    drawSentence(painter, rect().adjusted(8, 0, -8, 0), Qt::AlignCenter, sentence_, pictures());
}

ParagraphLabel::ParagraphLabel(const char* name) : SentenceLabel(name) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWordWrap(true);
}

int ParagraphLabel::heightForWidth(int width) const {
    return qCeil(heightOfSentence(sentence(), font(), width));
}

void ParagraphLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawSentence(painter, rect(), Qt::AlignLeft, sentence(), pictures());
}

}  // namespace tilewave
