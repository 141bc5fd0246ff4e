#include "core/files/spliced_text.h"

#include "core/files/input_file.h"

namespace tilewave {

Splices splicesWithin(Span part, Splices splices) {
    std::erase_if(splices, [part](const Splice& splice) {
        return splice.span.begin < part.begin || splice.span.end > part.end;
    });
    return splices;
}

SplicedText::SplicedText(const QString& path, const QByteArray& bytes)
    : text_(decodeText(bytes, path)),
      hasCarriageReturns_(text_.contains(u"\r\n")),
      marked_(QStringConverter::encodingForData(bytes)) {}

QString SplicedText::withOwnNewlines(QString text) const {
    if (hasCarriageReturns_) text.replace("\r\n", "\n").replace(u'\n', "\r\n");
    return text;
}

QString SplicedText::textWith(Span part, Splices splices) const {
    // What is inserted at a position comes before what replaces the text that starts there.
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) {
        return std::pair(splice.span.begin, splice.span.end);
    });
    QString text;
    qsizetype copied = part.begin;
    for (const Splice& splice : splices) {
        if (splice.span.begin < copied) continue;
        text.append(QStringView(text_).sliced(copied, splice.span.begin - copied))
            .append(splice.text);
        copied = splice.span.end;
    }
    return text.append(QStringView(text_).sliced(copied, part.end - copied));
}

QByteArray SplicedText::bytesWith(Splices splices) const {
    return QStringEncoder(
        marked_.value_or(QStringConverter::Utf8),
        marked_ ? QStringConverter::Flag::WriteBom
                : QStringConverter::Flag::Default)(textWith({0, text_.size()}, std::move(splices)));
}

Span SplicedText::spaceBefore(qsizetype position) const {
    Span space{position, position};
    while (space.begin > 0 && text_[space.begin - 1].isSpace()) --space.begin;
    return space;
}

Span SplicedText::spaceAfter(qsizetype position) const {
    Span space{position, position};
    while (space.end < text_.size() && text_[space.end].isSpace()) ++space.end;
    return space;
}

}  // namespace tilewave
