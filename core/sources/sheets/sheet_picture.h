// A sheet with its grid. A folder of pictures is laid out as one.
#pragma once

#include <QImage>
#include <QStringList>

#include "core/engine/work/job.h"
#include "core/sources/recipe.h"

namespace tilewave {

class SheetPicture {
public:
    /// `number` is the sheet's place in its recipe. Throws InputError and Cancelled.
    SheetPicture(const SheetCut& cut, std::size_t number, Job& job);

    /// With the key made transparent.
    const QImage& picture() const { return picture_; }

    /// The picture, or a folder's pictures and the folder.
    const QStringList& files() const { return files_; }

    int tileSize() const { return cut_.tileSize; }
    Extent cells() const { return cells_; }
    QRect rectOf(Point cell) const;
    QImage tileAt(Point cell) const { return picture_.copy(rectOf(cell)); }

    /// "3,2", "2:3,2" in a second sheet, or a file's name. Empty for a transparent cell.
    const std::string& nameAt(Point cell) const { return names_.at(cell); }

    /// The tiles side by side, with no margin or spacing.
    QImage packed() const;

private:
    void readFolder(Job& job);

    SheetCut cut_;
    QImage picture_;
    QStringList files_;
    Extent cells_;
    Grid<std::string> names_;
};

/// Throws InputError and Cancelled.
std::vector<SheetPicture> readSheets(const Recipe& recipe, Job& job);

}  // namespace tilewave
