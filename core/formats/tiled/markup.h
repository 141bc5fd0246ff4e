// A Tiled file's text together with its tree, and changes to the text that leave the rest of it
// byte for byte as it was.
#pragma once

#include <QStringConverter>

#include "core/engine/work/job.h"
#include "core/formats/tiled/element.h"

namespace tilewave {

enum class Syntax : std::uint8_t { Xml, Json };

struct Splice {
    Span span;
    QString text;
};

class Markup {
public:
    /// Both throw InputError and Cancelled. The syntax goes by the content, not by the name.
    Markup(const QString& path, const QByteArray& bytes, Job& job);
    static Markup read(const QString& path, Job& job);

    const QString& path() const { return root_.place.file; }
    QDir folder() const { return QFileInfo(path()).absoluteDir(); }
    Syntax syntax() const { return syntax_; }
    const Element& root() const { return root_; }

    /// Gives the attribute another value.
    Splice replacing(const Attribute& attribute, const QString& value) const;

    /// Adds children, as text, after the parent's last of their kind.
    Splice adding(const Element& parent, const QString& kind, const QStringList& children) const;

    /// Keeps every relative path true for a file in that folder.
    std::vector<Splice> movingTo(const QDir& folder) const;

    /// The file's bytes with the splices made, which must not overlap.
    QByteArray bytesWith(std::vector<Splice> splices) const;

private:
    QString text_;
    std::optional<QStringConverter::Encoding> marked_;  // what a byte-order mark gave
    Syntax syntax_;
    Element root_;
};

inline constexpr qint64 maxTiledBytes = qint64(512) << 20U;

/// The element as text, on lines of its own, for a place that is `depth` levels in.
QString textOf(const Element& element, Syntax syntax, int depth);

/// As it stands between the quotes of a value.
QString escaped(const QString& text, Syntax syntax);

}  // namespace tilewave
