// The state that the tools share: the brush, the selection, and the outline under the pointer. None
// of it is saved in the project.
#pragma once

#include "core/document/stamp.h"
#include "widgets/session/edit_queue.h"
#include "widgets/session/figures.h"

namespace tilewave {

enum class Ink : std::uint8_t {
    Paint,     // land, or a pin of the brush's tile
    Erase,     // water, or no pin
    Demolish,  // as Erase, but in 3D a pin of the empty module
};

enum class Combine : std::uint8_t { Replace, Add, Subtract };

/// The selected cells, while the pointer carries them.
struct Lifted {
    Point by;                                  // from where they were picked up
    std::shared_ptr<const Drawing> drawing{};  // null until it is ready
    Point corner{};                            // of the drawing in the map, before it is moved
};

class ToolState : public QObject {
    Q_OBJECT

public:
    static constexpr int largestBrush = 32;

    /// The document must outlive this.
    explicit ToolState(Document& document, QObject* parent = nullptr);

    Document& document() const { return document_; }
    EditQueue& edits() { return edits_; }
    const EditQueue& edits() const { return edits_; }

    Pin pin() const { return pin_; }
    void setPin(Pin pin);
    Brush brush() const {
        return {document_.model().tiles[index(pin_.tile)], pin_.anyVariant, terrain_, strokes()};
    }

    /// The stamp that the brush paints instead of the pin, on layers that it suits. It may be null.
    const std::shared_ptr<const Stamp>& stamp() const { return stamp_; }
    void setStamp(Stamp stamp);
    bool paintsStamp() const;

    /// The gids of a stamp of one part, as far as the map has their tilesets.
    std::vector<Gid> stampedTiles() const;

    /// Sets the stamp, and makes a layer of gids active. It adds one if the map has none.
    void takeStamp(Stamp stamp);

    /// Makes a stamp of those cells of the chosen layers, or of all that are not locked.
    void captureStamp(const Region& cells, bool fromAllLayers);

    /// Turns or mirrors the stamp or the pin, as a variant of orientation.h.
    void turnBrush(int variant);

    /// Whether the brush takes any one of the stamp's tiles for each cell.
    bool isRandom() const { return isRandom_; }
    void setRandom(bool isRandom);

    /// A 3D map is always mended.
    Strokes strokes() const { return document_.project().is3d() ? Strokes::Mending : strokes_; }
    void setStrokes(Strokes strokes);

    /// The first gid of the tileset that the Sheet dock shows.
    Gid sheet() const { return sheet_; }
    void showSheet(Gid first);

    /// The Wang colour that the brush paints instead of the pin, if any. 0 means no terrain.
    std::optional<std::uint8_t> terrain() const { return terrain_; }
    void setTerrain(std::uint8_t colour);

    /// Whether the brush paints grid points instead of cells.
    bool paintsPoints() const;

    /// Sets the brush to the cell's tile. Where a layer of gids has none, it takes the tile that
    /// shows.
    void pickTileAt(Point cell);

    int brushSize() const { return brushSize_; }
    void setBrushSize(int size);

    /// The highest floor of a 3D map that is shown, or nothing if all are shown.
    std::optional<int> cut() const { return cut_; }
    void setCut(std::optional<int> floor);
    int shownFloors() const { return cut_ ? *cut_ + 1 : INT_MAX; }
    /// The floor that the 2D view shows.
    int floor() const { return cut_.value_or(0); }

    /// A figure as the brush would paint it. A stamp's first copy is centred on `anchor`.
    Figure figureOf(Figure::Kind kind, std::vector<Point> path, Ink ink, Point anchor) const;

    void paint(const Figure& figure, Ink ink, Document::Gesture gesture = {});
    void previewPaint(const Figure& figure, Ink ink) { edits_.preview(painting(figure, ink)); }

    /// The layers that are selected in the Layers dock, or else the active one.
    std::vector<LayerId> chosenLayers() const;
    void chooseLayers(std::vector<LayerId> layers);

    /// The selected cells. hasCells() is false while nothing is selected.
    const Region& selection() const { return selection_; }
    void select(const Figure& figure, Combine combine);
    void setSelection(const Region& cells);
    void deselect();

    const Lifted& lifted() const { return lifted_; }
    void setLifted(Lifted lifted) {
        lifted_ = std::move(lifted);
        emit liftedChanged();
    }

    /// The selected objects, as positions in the active layer's list.
    const QList<qsizetype>& selectedObjects() const { return objects_; }
    void selectObjects(QList<qsizetype> objects);

    const Region& cursor() const { return cursor_; }
    std::optional<Point> cursorCell() const { return cursorCell_; }
    void setCursor(const std::optional<Figure>& figure);

signals:
    void brushChanged();
    void strokesChanged();
    void sheetChanged();
    void selectedObjectsChanged();
    void selectionChanged();
    void liftedChanged();
    void cursorChanged();
    void cutChanged();
    void chosenLayersChanged();

private:
    EditQueue::Edit painting(Figure figure, Ink ink) const;
    void resetPin();
    void followBoard();
    void followMap();

    Document& document_;
    EditQueue edits_;
    Pin pin_;
    Tile tile_;  // the pin's tile by name, to find it again when the source changes
    std::optional<std::uint8_t> terrain_;
    std::shared_ptr<const Stamp> stamp_;
    bool isRandom_ = false;
    std::uint64_t dabs_ = 0;  // so far, which seeds the next random one
    Strokes strokes_ = Strokes::Mending;
    Gid sheet_ = 0;
    QList<qsizetype> objects_;
    qsizetype objectCount_ = 0;
    int brushSize_ = 1;
    std::optional<int> cut_;
    std::vector<LayerId> chosenLayers_;
    Region selection_;
    Lifted lifted_;
    Region cursor_;
    std::optional<Point> cursorCell_;
    BackgroundTask selecting_{this};
    BackgroundTask outlining_{this};
};

}  // namespace tilewave
