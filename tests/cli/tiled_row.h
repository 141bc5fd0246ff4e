// The smallest Tiled map that tests can vary.
#pragma once

#include "tests/support/models.h"
#include "tests/support/scratch.h"
#include "tests/support/tiled_files.h"

namespace tilewave::test {

inline const QByteArray sheetSet =
    R"(<tileset firstgid="1" name="s" tilewidth="8" tileheight="8"><image source="s.png"/></tileset>)";

/// A map of one row, beside a sheet of four tiles.
inline QString writeRow(const Scratch& files, const QByteArray& cells,
                        const QByteArray& tilesets = sheetSet, const QByteArray& layer = "Ground") {
    files.write("s.png", noisePicture(16, 1));
    const QByteArray size =
        " width=\"" + QByteArray::number(cells.count(',') + 1) + R"(" height="1")";
    return files.write("m.tmx", R"(<map orientation="orthogonal" tilewidth="8" tileheight="8")" +
                                    size + '>' + tilesets + R"(<layer id="5" name=")" + layer +
                                    '"' + size + R"(><data encoding="csv">)" + cells +
                                    "</data></layer></map>");
}

}  // namespace tilewave::test
