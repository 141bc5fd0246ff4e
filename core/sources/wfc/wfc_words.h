// The tokenizer for .wfc files. Commas, angle brackets and white space all separate words. Errors
// are InputErrors that name the line.
#pragma once

#include "core/files/input_error.h"

namespace tilewave {

class WfcWords {
public:
    explicit WfcWords(const QString& path);

    bool atEnd() const { return next_ == words_.size(); }

    /// The file and line of the word that was last taken.
    Place place() const { return {path_, next_ == 0 ? 1 : words_[next_ - 1].line}; }

    /// Takes the next word if it is this keyword, in any case.
    bool takes(const QString& keyword);
    void expect(const QString& keyword);

    /// `expected` completes the sentence "It should be ...".
    QString text(const QString& expected);
    int integer(int least, int most);
    double weight();
    /// Reads a number, which may have a round bracket on either side.
    double number(double least, double most);
    [[noreturn]] void reject(const QString& expected) const;

private:
    struct Word {
        QString text;
        qint64 line;
    };

    double numberIn(double least, double most, const QString& expected);

    QString path_;
    QList<Word> words_;
    qsizetype next_ = 0;
};

}  // namespace tilewave
