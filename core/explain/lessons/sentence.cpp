#include "core/explain/lessons/sentence.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

// A picture is its state's number between two code points that Unicode keeps out of all text.
constexpr QChar pictureOpens(0xFDD0);
constexpr QChar pictureCloses(0xFDD1);
constexpr std::size_t mostNamed = 5;

const QRegularExpression& pictureMark() {
    static const QRegularExpression mark(pictureOpens + QString(R"((\d+))") + pictureCloses);
    return mark;
}

/// `pair` joins all but the last name, as %1, to the last.
QString namesOf(const Model& model, StateView states, const QString& pair) {
    QStringList names;
    forEachState(states, [&](StateId state) { names << pictured(model, state); });
    const QString last = names.takeLast();
    return names.isEmpty() ? last : pair.arg(names.join(u", "), last);
}

/// A Korean particle has two forms, and a translation gives both, since it cannot know the name
/// that comes before. The first follows a word that ends in a consonant.
QString withParticlesChosen(QString text) {
    static const QRegularExpression both(R"(([가-힣\d])\)?(을\(를\)|이\(가\)|은\(는\)))");
    constexpr int endingsOfSyllable = 28;
    for (QRegularExpressionMatch match; (match = both.match(text)).hasMatch();) {
        const QChar last = match.captured(1).front();
        const bool endsInConsonant = last.isDigit()
                                         ? QStringView(u"013678").contains(last)
                                         : (last.unicode() - u'가') % endingsOfSyllable != 0;
        text.replace(match.capturedStart(2), match.capturedLength(2),
                     match.captured(2).at(endsInConsonant ? 0 : 2));
    }
    return text;
}

/// A sentence broken into lines. Each picture stands over a wide space that does not break, so it
/// stays with its name.
class Typeset {
public:
    Typeset(const Sentence& sentence, const QFont& type, qreal width,
            Qt::Alignment alignment = Qt::AlignLeft)
        : side_(QFontMetricsF(type).height() - 1) {
        static const QRegularExpression inCoordinates(R"((?<=\d), (?=\d))");
        // The picture of a sample's colour says more than its code.
        static const QRegularExpression colourCode(QString("(?<=") + pictureCloses +
                                                   ")#[0-9a-f]{6,8}");
        const QString marked = withParticlesChosen(sentence.marked)
                                   .remove(colourCode)
                                   .replace(inCoordinates, u',' + QString(QChar::Nbsp))
                                   .replace(u'\n', QChar::LineSeparator);
        QTextCharFormat wide;
        wide.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        wide.setFontLetterSpacing(side_);
        QString text;
        QList<QTextLayout::FormatRange> spaces;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : pictureMark().globalMatch(marked)) {
            text += marked.sliced(copied, match.capturedStart() - copied);
            copied = match.capturedEnd();
            spaces.append({int(text.size()), 1, wide});
            pictures_.emplace_back(int(text.size()), stateAt(match.captured(1).toUInt()));
            text += QChar::Nbsp;
        }
        layout_.setText(text + marked.sliced(copied));
        layout_.setFont(type);
        layout_.setFormats(spaces);
        layout_.setTextOption(QTextOption(alignment));
        breakLines(width);
    }

    qreal height() const { return height_; }

    void draw(QPainter& painter, QPointF corner, const StatePictures& pictures) const {
        layout_.draw(&painter, corner);
        for (const auto& [position, state] : pictures_) {
            const QTextLine line = layout_.lineForTextPosition(position);
            const QPointF place(line.cursorToX(position), line.y() + (line.height() - side_) / 2);
            const QRectF box(corner + place, QSizeF(side_, side_));
            painter.fillRect(box.adjusted(-0.7, -0.7, 0.7, 0.7), Qt::gray);
            if (pictures) painter.drawImage(box, pictures(state, qRound(3 * side_)));
        }
    }

private:
    void breakLines(qreal width) {
        layout_.beginLayout();
        for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
            const bool startsParagraph =
                line.textStart() > 0 &&
                layout_.text().at(line.textStart() - 1) == QChar::LineSeparator;
            line.setLineWidth(width);
            line.setPosition({0, height_ + (startsParagraph ? side_ / 3 : 0)});
            height_ = line.y() + line.height();
        }
        layout_.endLayout();
    }

    qreal side_;
    QTextLayout layout_;
    std::vector<std::pair<int, StateId>> pictures_;  // by position in the text
    qreal height_ = 0;
};

}  // namespace

QString Sentence::plain() const {
    return withParticlesChosen(marked).remove(pictureMark());
}

QString pictured(const Model& model, StateId state) {
    return pictureOpens + QString::number(index(state)) + pictureCloses +
           nameOf(model, state).remove(pictureOpens);
}

QString eitherOf(const Model& model, StateView states) {
    const std::size_t count = countStates(states);
    if (count > 0 && count <= mostNamed) return namesOf(model, states, Text::tr("%1 or %2"));
    return (model.window == 1 ? Text::tr("one of %1 tiles") : Text::tr("one of %1 patterns"))
        .arg(Text::count(count));
}

QString allOf(const Model& model, StateView states) {
    const std::size_t count = countStates(states);
    if (count > 0 && count <= mostNamed) return namesOf(model, states, Text::tr("%1 and %2"));
    return (model.window == 1 ? Text::tr("%1 tiles") : Text::tr("%1 patterns"))
        .arg(Text::count(count));
}

Sentence sentenceOf(QString marked) {
    const qsizetype first = marked.startsWith(pictureOpens) ? marked.indexOf(pictureCloses) + 1 : 0;
    return {marked.replace(first, 1, marked.mid(first, 1).toUpper())};
}

Sentence joined(const std::vector<Sentence>& sentences, const QString& between) {
    QStringList parts;
    for (const Sentence& sentence : sentences)
        if (!sentence.marked.isEmpty()) parts << sentence.marked;
    return {parts.join(between)};
}

qreal heightOfSentence(const Sentence& sentence, const QFont& type, qreal width) {
    return Typeset(sentence, type, width).height();
}

qreal drawSentence(QPainter& painter, const QRectF& box, Qt::Alignment alignment,
                   const Sentence& sentence, const StatePictures& pictures) {
    QFont type = painter.font();
    const int fullSize = QFontInfo(type).pixelSize();
    for (const qreal scale : {0.87, 0.75, 0.65, 0.55})
        if (heightOfSentence(sentence, type, box.width()) > box.height())
            type.setPixelSize(qRound(fullSize * scale));
    const Typeset lines(sentence, type, box.width(), alignment & Qt::AlignHorizontal_Mask);
    const qreal spare =
        alignment.testFlag(Qt::AlignVCenter) ? std::max(0.0, box.height() - lines.height()) : 0;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    lines.draw(painter, box.topLeft() + QPointF(0, spare / 2), pictures);
    painter.restore();
    return lines.height();
}

}  // namespace tilewave
