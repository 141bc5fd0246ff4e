// The look of a layer that is not its own cells one for one, such as the tiles that LDtk's rules
// lay over a grid of values. It follows the edits to the layers that it reads.
#pragma once

#include <functional>
#include <map>

#include <QRectF>

#include "core/formats/tiled/gid.h"

class QPainter;

namespace tilewave {

/// Some of a file's layers as they are now.
struct EditedCells {
    Extent size;
    Point shift;                                               // where the file's first cell lies
    std::map<std::size_t, std::function<Gid(Point)>> byRow{};  // less those that have been removed
};

class DerivedArt {
public:
    DerivedArt() = default;
    DerivedArt(const DerivedArt&) = delete;
    DerivedArt& operator=(const DerivedArt&) = delete;
    virtual ~DerivedArt() = default;

    /// The file's rows whose cells it reads.
    virtual std::vector<std::size_t> sourceRows() const = 0;

    /// The most pixels from a cell at which a change to it may show.
    virtual int reach() const = 0;

    /// The painter's unit is a pixel of the layer, and so is that of the area that is wanted.
    virtual void paint(QPainter& painter, const QRectF& area, const EditedCells& cells) const = 0;
};

}  // namespace tilewave
