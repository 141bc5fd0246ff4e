// Asks how a sheet is cut into tiles and, for a new map, how many cells that has.
#pragma once

#include <QDialog>

#include "core/formats/tiled/scene.h"
#include "core/formats/tiled/tileset.h"
#include "core/sources/recipe.h"

class QCheckBox;
class QLabel;
class QSpinBox;

class QComboBox;

namespace tilewave {

class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    /// `corner` is the sheet, or its top left part, and `size` the whole sheet's. For a Tiled
    /// tileset it is null, and the guess has only a cell's size.
    struct Sheet {
        QImage corner;
        QSize size;
        SheetCut guess;
        QSize tileSize;
    };

    NewMapDialog(Sheet sheet, bool asksMapSize, QWidget* parent);

    Extent mapSize() const;
    QSize tileSize() const;

    /// The new map's grid and cells.
    Scene cells() const;

    /// The tileset of a picture, as it is cut.
    Element tileset() const;

private:
    QSpinBox* pixelBox(const char* name, const QString& label, int least, int value);
    void showCut();

    Sheet sheet_;
    QComboBox* grid_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* tileWidth_;
    QSpinBox* tileHeight_;
    QSpinBox* margin_;
    QSpinBox* spacing_;
    QCheckBox* key_;
    QLabel* preview_;
    QLabel* count_;
    QPushButton* accept_ = nullptr;
};

}  // namespace tilewave
