// The elements of an mxgmn tileset's XML, before their names and numbers are checked.
#pragma once

#include <vector>

#include <QXmlStreamReader>

#include "core/files/input_error.h"

namespace tilewave {

struct TilesetElement {
    QString tag;
    QXmlStreamAttributes attributes;
    Place place;

    /// The attribute's value, trimmed; empty if there is none.
    QString optional(const QString& name) const {
        return attributes.value(name).trimmed().toString();
    }
    /// Throws InputError if the attribute is missing or empty.
    QString required(const QString& name) const;
};

struct TilesetDocument {
    struct Subset {
        TilesetElement element;
        std::vector<TilesetElement> tiles{};
    };

    bool unique = false;  // each variant has a picture of its own
    std::vector<TilesetElement> tiles;
    std::vector<TilesetElement> neighbours;
    std::vector<Subset> subsets;
};

/// Unknown elements are skipped. Throws InputError, also if there are no tiles.
TilesetDocument readTilesetDocument(const QString& path);

}  // namespace tilewave
