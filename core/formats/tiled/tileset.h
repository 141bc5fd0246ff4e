// A Tiled tileset, with its pictures: a sheet, or a collection of one picture a tile. It never
// changes once it is made.
//
// Another editor's tiles are held as an atlas, which Tiled does not have. It is a collection with
// `atlas="1"`, whose ids are places in a sheet of `columns`. Its pictures are centred on their
// cells, and a <tile> may have `originx`, `originy`, `variant` and `tint`.
#pragma once

#include <memory>
#include <optional>

#include <QImage>
#include <QMap>

#include "core/engine/grid/lattice.h"
#include "core/files/input_error.h"
#include "core/formats/tiled/markup.h"
#include "core/formats/tiled/wang_set.h"

namespace tilewave {

/// The picture that an <image> names, with its colour key applied. Throws InputError.
QImage readImageOf(const Element& image);

/// The <tileset> for a sheet, which it is named after.
Element sheetElement(const QString& sheet, QSize tileSize, int margin = 0, int spacing = 0,
                     std::optional<QRgb> key = {});

class Tileset {
public:
    /// Reads a map's <tileset>, which either embeds the tileset or names its file. Throws
    /// InputError and Cancelled.
    static std::shared_ptr<const Tileset> read(const Element& element, Job& job);

    /// As read(), but what cannot be read is left out, and faultOf() says why.
    static std::shared_ptr<const Tileset> readLeniently(const Element& element, Job& job);

    /// Reads a TSX or TSJ file. Throws InputError and Cancelled.
    static std::shared_ptr<const Tileset> read(const Markup& file, Job& job);

    /// `ownFile` is empty for an embedded tileset. `sheet` stands in for the element's picture,
    /// which need not be written yet.
    Tileset(Element element, QString ownFile, Job& job, const QImage& sheet = {});

    QString name() const { return element_.value(u"name"); }
    QSize tileSize() const { return tileSize_; }
    const Element& element() const { return element_; }

    /// The <tile> that describes a tile, or null if there is none.
    const Element* noteOn(int id) const;

    /// The same tileset, with its files read again. Throws InputError and Cancelled.
    std::shared_ptr<const Tileset> reread(Job& job) const;

    /// The size of the cells that it was drawn for.
    QSize gridSize() const;

    /// The files that were read for it: its pictures, and its own file if it has one.
    const QStringList& files() const { return files_; }

    /// The file that it is written in: its own, or a map.
    const QString& home() const { return element_.place.file; }
    bool hasOwnFile() const { return !ownFile_.isEmpty(); }

    /// Whether the two tilesets have the same tiles under the same ids.
    bool isSameAs(const Tileset& other) const { return identity_ == other.identity_; }

    /// One more than the highest id. A collection may lack some below it.
    int idCount() const { return idCount_; }
    bool has(int id) const;

    /// Why the tile could not be read, or null. With no id, why any could not.
    const InputError* faultOf(std::optional<int> id = {}) const;

    /// Whether it could not be read because it is a part of Tiled or of one of its extensions.
    bool isInsideTiled() const;

    bool isAtlas() const { return isAtlas_; }
    bool isSheet() const { return !sheet_.isNull(); }
    QSize sheetSize() const { return sheet_.size(); }

    /// The columns of a sheet or an atlas. A collection has none.
    int columns() const { return columns_; }

    /// The tile's picture, as ARGB32. It is blank if there is no such tile.
    QImage pictureOf(int id) const;

    /// Where a tile's picture is cut from.
    struct Cut {
        QString file;  // empty if the picture is embedded
        QRect rect;
    };
    Cut cutOf(int id) const;

    /// Whether every tile is an unchanged part of a picture file, so that any program can cut it
    /// out.
    bool isCutFromFiles() const;

    /// The tile's column and row in the sheet. A collection counts as one column.
    Point cellOf(int id) const {
        return columns_ > 0 ? Point{id % columns_, id / columns_} : Point{0, id};
    }

    /// The first frame of an animated tile, or else the tile itself.
    int firstFrameOf(int id) const;

    /// Where a tile is drawn in a cell, from the cell's bottom left corner.
    QRect placeOf(int id, QSize grid, bool isOnSide) const;

    /// Where a tile object of that size is drawn, from its position. An empty size is the tile's
    /// own.
    QRectF objectBoxOf(int id, QSizeF size, bool isIsometric) const;

    /// The most pixels by which a tile may reach past a cell of that size.
    int overhang(QSize grid) const;

    double probabilityOf(int id) const;

    /// The value of one of a tile's own properties.
    QString propertyOf(int id, QStringView property) const;

    const std::vector<WangSet>& wangSets() const { return wangSets_; }

    /// The variants that a Wang set may lay its tiles as. 0 is first.
    std::vector<int> allowedVariants() const;
    bool prefersUntransformed() const;

    /// The <tileset> for a map in that folder. It names the tileset's file, or embeds the tileset
    /// if it has no file or `embeds` is set.
    Element elementFor(const QDir& folder, quint32 firstGid, bool embeds = false) const;

private:
    struct Part {
        QImage picture;
        QRect rect;
        QPoint origin{};  // in an atlas: the point that lies on the middle of the cell, from its
                          // own middle
    };

    Tileset() = default;
    QRect rectOf(int id) const;

    void readParts(Job& job, const QImage& sheet);
    void collectTile(int id, const Element& tile, QMap<QString, QImage>& known, qint64& bytes);
    QImage readImage(const Element& image);
    void cutSheet(const Element& image, const QImage& given);
    void collect(Job& job);

    Element element_;
    QString ownFile_;
    QStringList files_;
    QString identity_;
    QSize tileSize_;
    QPoint offset_;
    bool isAtlas_ = false;
    int atlasSpan_ = 0;  // the side of a square, centred on a cell, that holds any tile of an atlas
    int idCount_ = 0;

    QImage sheet_;
    int columns_ = 0;
    int margin_ = 0;
    int spacing_ = 0;
    std::map<int, Part> collection_;

    std::map<int, std::size_t> notes_;  // by id, the position of a tile's <tile> child
    std::vector<WangSet> wangSets_;

    bool isLenient_ = false;
    std::optional<InputError> fault_;  // of all its tiles
    std::map<int, InputError> tileFaults_;
};

}  // namespace tilewave
