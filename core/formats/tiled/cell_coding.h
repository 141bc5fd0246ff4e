// The cells of a layer, or of one of its chunks, in each of the ways that Tiled writes them.
#pragma once

#include <span>

#include <QRect>

#include "core/formats/tiled/element.h"
#include "core/formats/tiled/gid.h"

namespace tilewave {

/// The side of the chunks that Tiled holds an infinite map in, unless the map says otherwise.
inline constexpr int chunkSide = 16;

class CellCoding {
public:
    /// The encoding and compression that a <data> element declares. Throws InputError.
    explicit CellCoding(const Element& data);

    /// Exactly `count` gids, from the text of a <data> or a <chunk>. No more than that is ever
    /// inflated. Throws InputError, which names the layer.
    std::vector<Gid> read(const Element& holder, std::size_t count, const QString& layer) const;

    /// The holder's text with other gids in place of its own. Cells that are the same, and the
    /// white space round them, keep their text.
    QString rewrite(const Element& holder, std::span<const Gid> gids) const;

    /// Gives a <data> or a <chunk> a new text, with `width` cells on a line.
    void write(Element& holder, std::span<const Gid> gids, int width) const;

private:
    enum class Kind : std::uint8_t { Elements, Csv, Base64, Zlib, Gzip, Zstd };

    QString packed(std::span<const Gid> gids) const;

    Kind kind_ = Kind::Elements;
};

/// The cells that a layer or a chunk covers, in Tiled's coordinates. Throws InputError.
QRect cellRectOf(const Element& element, QSize usual = {chunkSide, chunkSide});

}  // namespace tilewave
