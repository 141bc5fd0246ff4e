// The cells of a layer, or of one of its chunks, in each of the ways that Tiled writes them.
#pragma once

#include "core/formats/tiled/gid.h"
#include "core/formats/tiled/markup.h"

namespace tilewave {

class CellCoding {
public:
    /// As a <data> element declares it. Throws InputError.
    explicit CellCoding(const Element& data);

    /// Exactly `count` gids, from the element's text. No more than that is ever inflated. Throws
    /// InputError, which names the layer.
    std::vector<Gid> read(const Element& holder, std::size_t count, const QString& layer) const;

    /// The text that read() took, for other gids. What it can keep of the text, it does.
    QString rewrite(const Element& holder, std::span<const Gid> gids) const;

    /// A new chunk, as text.
    QString chunkText(Point corner, int side, std::span<const Gid> gids, Syntax syntax) const;

private:
    enum class Kind : std::uint8_t { Elements, Csv, Base64, Zlib, Gzip, Zstd };

    QString packed(std::span<const Gid> gids) const;

    Kind kind_ = Kind::Elements;
};

}  // namespace tilewave
