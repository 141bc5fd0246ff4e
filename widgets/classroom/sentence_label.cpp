#include "widgets/classroom/sentence_label.h"

#include <QPainter>

namespace tilewave {

SentenceLabel::SentenceLabel() {
    setObjectName("sentence");
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SentenceLabel::paintEvent(QPaintEvent* /*event*/) {
    constexpr int flags = Qt::AlignCenter | int(Qt::TextWordWrap);
    const QRect room = rect().adjusted(8, 0, -8, 0);
    QFont style = font();
    for (const qreal scale : {1.35, 1.15, 1.0, 0.85, 0.7}) {
        style.setPointSizeF(fontInfo().pointSizeF() * scale);
        if (QFontMetrics(style).boundingRect(room, flags, text()).height() <= room.height()) break;
    }
    QPainter painter(this);
    painter.setFont(style);
    painter.drawText(room, flags, text());
}

}  // namespace tilewave
