// A Tiled file as a tree. TMX and JSON both give the elements and attributes of TMX, so one reader
// serves both. Each part remembers where its text is, so that a file can be changed in place.
#pragma once

#include <optional>
#include <vector>

#include "core/files/input_error.h"

namespace tilewave {

/// Positions in a file's text.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct Attribute {
    QString name;
    QString value;
    Span span{};  // of the value, less its quotes or brackets; in TMX only of a path
};

struct Element {
    QString name;
    std::vector<Attribute> attributes{};
    std::vector<Element> children{};
    QString text{};

    Place place{};
    Span content{};  // of the text or the children; for <name/>, of the last two characters
    qsizetype end = 0;
    bool isSelfClosed = false;

    /// Both are null if there is none.
    const Attribute* find(QStringView key) const;
    const Element* child(QStringView kind) const;

    std::vector<const Element*> all(QStringView kind) const;

    /// The children of that kind which the child called `wrapper` has.
    std::vector<const Element*> all(QStringView wrapper, QStringView kind) const;

    /// Empty if there is none.
    QString value(QStringView key) const;

    /// These throw InputError for a value of another kind, or if there is none and no `usual` one.
    int integer(QStringView key, int least, int most, std::optional<int> usual = {}) const;
    double number(QStringView key, double least, double most, double usual) const;
    bool flag(QStringView key, bool usual) const;

    /// The file that the attribute names, which is relative to this element's.
    QString path(QStringView key) const;

    /// Null unless this is a kind of element that names a file.
    const Attribute* pathAttribute() const;

    void set(const QString& key, const QString& value);

    /// Removes the attribute, and returns it.
    std::optional<Attribute> take(QStringView key);

    /// `expected` completes the sentence "It should be ...".
    [[noreturn]] void reject(QStringView key, const QString& expected) const;
};

/// No file that Tiled writes comes near this, and it keeps recursion within the stack.
inline constexpr int deepestNesting = 200;

/// Throws InputError at a depth past that.
void requireShallow(int depth, const Place& place);

/// A path that a file in one folder holds, as a file in another must hold it.
QString rebased(const QString& path, const QDir& from, const QDir& to);

}  // namespace tilewave
