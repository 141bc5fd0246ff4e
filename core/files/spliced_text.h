// A file's text, and changes to it that leave the rest byte for byte as it was.
#pragma once

#include <algorithm>
#include <iterator>
#include <optional>
#include <vector>

#include <QString>
#include <QStringConverter>

namespace tilewave {

/// Positions in a file's text.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct Splice {
    Span span;
    QString text;
};

using Splices = std::vector<Splice>;

inline void append(Splices& splices, Splices more) {
    std::ranges::move(more, std::back_inserter(splices));
}

/// Those of the splices that lie in a part of the text.
Splices splicesWithin(Span part, Splices splices);

class SplicedText {
public:
    SplicedText() = default;

    /// Decodes the bytes of the file at `path`. Throws InputError.
    SplicedText(const QString& path, const QByteArray& bytes);

    const QString& text() const { return text_; }

    /// The text with the line ends that this file uses.
    QString withOwnNewlines(QString text) const;

    /// A part of the text with the splices made, which must lie in it. A splice that is inside
    /// another is dropped.
    QString textWith(Span part, Splices splices = {}) const;

    /// The file's bytes with the splices made.
    QByteArray bytesWith(Splices splices) const;

    /// The white space that ends at a position.
    Span spaceBefore(qsizetype position) const;

    /// The white space that starts at a position.
    Span spaceAfter(qsizetype position) const;

private:
    QString text_;
    bool hasCarriageReturns_ = false;
    /// The encoding, if a byte-order mark gave it.
    std::optional<QStringConverter::Encoding> marked_;
};

}  // namespace tilewave
