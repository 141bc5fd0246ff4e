#include "core/sources/wfc/wfc_words.h"

#include <cfloat>
#include <cmath>

#include <QRegularExpression>

#include "core/files/input_file.h"
#include "core/text/text.h"

namespace tilewave {

WfcWords::WfcWords(const QString& path) : path_(path) {
    constexpr qint64 maxWfcBytes = qint64(16) << 20U;
    static const QRegularExpression word(R"re("([^"]*)"?|([^\s,<>"]+))re",
                                         QRegularExpression::UseUnicodePropertiesOption);
    qint64 number = 0;
    for (const QString& line : readText(path, maxWfcBytes).split(u'\n')) {
        ++number;
        for (const QRegularExpressionMatch& match : word.globalMatch(line))
            words_ << Word{match.captured(match.lastCapturedIndex()).trimmed(), number};
    }
}

bool WfcWords::takes(const QString& keyword) {
    if (atEnd() || words_[next_].text.simplified().compare(keyword, Qt::CaseInsensitive) != 0)
        return false;
    ++next_;
    return true;
}

void WfcWords::expect(const QString& keyword) {
    if (takes(keyword)) return;
    const QString quoted = u'"' + keyword + u'"';
    text(quoted);
    reject(quoted);
}

QString WfcWords::text(const QString& expected) {
    if (atEnd())
        throw InputError(place(), Text::tr("The file ends too soon."),
                         Text::tr("Next should come %1.").arg(expected));
    return words_[next_++].text;
}

int WfcWords::integer(int least, int most) {
    const QString expected = Text::tr("a whole number from %1 to %2").arg(least).arg(most);
    bool isNumber = false;
    const int number = text(expected).toInt(&isNumber);
    if (!isNumber || number < least || number > most) reject(expected);
    return number;
}

double WfcWords::weight() {
    return numberIn(0, DBL_MAX, Text::tr("a weight of 0 or more"));
}

double WfcWords::number(double least, double most) {
    static const QRegularExpression brackets("[()]");
    takes("(");
    if (!atEnd()) words_[next_].text.remove(brackets);
    const double number =
        numberIn(least, most, Text::tr("a number from %1 to %2").arg(least).arg(most));
    takes(")");
    return number;
}

double WfcWords::numberIn(double least, double most, const QString& expected) {
    bool isNumber = false;
    const double number = text(expected).toDouble(&isNumber);
    if (!isNumber || std::isnan(number) || number < least || number > most) reject(expected);
    return number;
}

void WfcWords::reject(const QString& expected) const {
    throw InputError(place(), Text::tr("\"%1\" is wrong.").arg(words_[next_ - 1].text.left(60)),
                     Text::tr("It should be %1.").arg(expected));
}

}  // namespace tilewave
