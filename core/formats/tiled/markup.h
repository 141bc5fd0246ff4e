// A Tiled file's text together with its tree, and the splices that change its elements.
#pragma once

#include "core/engine/work/job.h"
#include "core/formats/tiled/element.h"

namespace tilewave {

enum class Syntax : std::uint8_t { Xml, Json };

class Markup : public SplicedText {
public:
    /// Parses the bytes of the file at `path`. The syntax goes by the content, not by the name.
    /// Throws InputError and Cancelled.
    Markup(const QString& path, const QByteArray& bytes, Job& job);

    /// A map with no text, which stands for a file that is not Tiled's.
    explicit Markup(const QString& path) : root_{.name = "map", .place = {path}} {}

    /// Reads and parses a file. Throws InputError and Cancelled.
    static Markup read(const QString& path, Job& job);

    const QString& path() const { return root_.place.file; }
    QDir folder() const { return QFileInfo(path()).absoluteDir(); }
    Syntax syntax() const { return syntax_; }
    const Element& root() const { return root_; }

    /// Gives the element's attribute another value, and adds the attribute if it is missing.
    Splice setting(const Element& element, const QString& key, const QString& value) const;

    /// Adds children, as text, after the parent's last of their kind.
    Splice adding(const Element& parent, const QString& kind, const QStringList& children) const;

    /// Puts one or more elements, as text, in the place of one.
    Splice replacing(const Element& element, const QStringList& others) const;

    /// Puts another element in the place of one, indented as that was.
    Splice replacing(const Element& element, const Element& other) const;

    /// Removes some of the parent's children of one kind, and adds others after the rest.
    std::vector<Splice> exchanging(const Element& parent, const QString& kind,
                                   std::vector<const Element*> gone,
                                   const std::vector<Element>& added) const;

    /// Removes children of one parent, which are given in the order of the text.
    std::vector<Splice> removing(const std::vector<const Element*>& elements) const;

    /// Keeps the relative paths in the element true for a file in that folder. The layers inside
    /// it are left out, since each may move or go.
    std::vector<Splice> movingTo(const QDir& folder, const Element& element) const;

private:
    /// How many levels in the element's first line is.
    int depthOf(const Element& element) const;

    Syntax syntax_ = Syntax::Xml;
    Element root_;
};

inline constexpr qint64 maxTiledBytes = qint64(512) << 20U;

inline constexpr const char* xmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// The spaces that begin a line which is `depth` levels in.
QString indentOf(Syntax syntax, int depth);

/// The element as text, on lines of its own, for a place that is `depth` levels in.
QString textOf(const Element& element, Syntax syntax, int depth);

/// The text of an element that has only attributes, left open for what it is to hold.
QString openingOf(const Element& element, Syntax syntax, int depth);

}  // namespace tilewave
