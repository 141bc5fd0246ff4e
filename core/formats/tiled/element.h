// A Tiled file as a tree. TMX and JSON both give the elements and attributes of TMX, so one reader
// serves both. Each part remembers where its text is, so that a file can be changed in place.
#pragma once

#include <optional>
#include <vector>

#include "core/files/input_error.h"
#include "core/files/spliced_text.h"

namespace tilewave {

struct Attribute {
    QString name;
    QString value;
    Span span{};            // in JSON, of the value less its quotes or brackets
    bool isQuoted = false;  // in JSON, whether the value is a string
};

struct Element {
    QString name;
    std::vector<Attribute> attributes{};
    std::vector<Element> children{};
    QString text{};

    Place place{};
    Span content{};  // of the text or the children; for <name/>, of the last two characters
    qsizetype begin = 0;
    qsizetype end = 0;
    bool isSelfClosed = false;
    bool hasRawText = false;  // whether the text is written to TMX as it is, with no escaping
    bool isList = false;      // whether JSON has its children, or its cells, in square brackets
    bool isUntyped = false;   // whether it is a property whose type was told from its value

    Span span() const { return {begin, end}; }

    /// Whether it is a layer of any kind: tiles, objects, a picture or a group.
    bool isLayer() const;

    /// The attribute with that key and the first child of that kind, or null if there is none.
    const Attribute* find(QStringView key) const;
    const Element* child(QStringView kind) const;

    std::vector<const Element*> all(QStringView kind) const;

    /// The children of that kind which the child called `wrapper` has.
    std::vector<const Element*> all(QStringView wrapper, QStringView kind) const;

    /// The attribute's value, which is empty if there is no such attribute.
    QString value(QStringView key) const;

    /// An attribute's value, or `usual` if it is missing. Throws InputError for a number that is
    /// malformed or out of range, and for a missing one that has no `usual` value.
    int integer(QStringView key, int least, int most, std::optional<int> usual = {}) const;
    double number(QStringView key, double least, double most, double usual) const;
    bool flag(QStringView key, bool usual) const;

    /// The file that the attribute names, which is relative to this element's.
    QString path(QStringView key) const;

    /// The attribute that names a file, or null if this kind of element has none.
    const Attribute* pathAttribute() const;

    void set(const QString& key, const QString& value);

    /// Removes the attribute, and returns it.
    std::optional<Attribute> take(QStringView key);

    /// Throws InputError for a wrong or missing attribute. `expected` completes the sentence "It
    /// should be ...".
    [[noreturn]] void reject(QStringView key, const QString& expected) const;
};

/// Whether the child is in a map's tree of layers. A tile's collision shapes are not, though they
/// are an <objectgroup> too.
bool isLayerIn(const Element& parent, const Element& child);

/// A limit on nesting that keeps recursion within the stack. No file of Tiled's comes near it.
inline constexpr int deepestNesting = 200;

/// Throws InputError if the depth is past deepestNesting.
void requireShallow(int depth, const Place& place);

/// A path that a file in one folder holds, as a file in another must hold it.
QString rebased(const QString& path, const QDir& from, const QDir& to);

/// The element with all its paths rebased, and without JSON's empty lists, which TMX has no element
/// for.
Element movedElement(Element element, const QDir& from, const QDir& to);

}  // namespace tilewave
