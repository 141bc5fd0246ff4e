// What the XML of an mxgmn tileset says, with every name checked and turned into a position.
#pragma once

#include <QStringList>

#include "core/engine/rules/neighbour_list.h"

namespace tilewave {

struct TilesetDocument {
    struct Subset {
        QString name;
        qint64 line = 0;
        std::vector<bool> includes;  // by tile
    };

    bool unique = false;  // each variant has a picture of its own
    std::vector<SymmetricTile> tiles;
    std::vector<qint64> tileLines;
    std::vector<NeighbourPair> pairs;
    std::vector<Subset> subsets;
    QStringList warnings;
};

/// Throws InputError.
TilesetDocument readTilesetDocument(const QString& path);

}  // namespace tilewave
