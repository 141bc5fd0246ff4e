// Asks for one piece of a scatter: its tiles, its door, and how it may stand.
#pragma once

#include <QDialog>

#include "core/document/stamp.h"
#include "core/engine/design/piece.h"

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace tilewave {

class DoorView;
class NamesField;
class ToolState;

class PieceDialog : public QDialog {
    Q_OBJECT

public:
    /// The stamp has the piece's tiles, or no parts if there are none yet.
    PieceDialog(const ToolState& toolState, const Piece& piece, const Stamp& stamp,
                QWidget* parent);

    /// All but its tiles, objects and size.
    Piece piece() const;
    /// The tiles that were picked in the sheet, if any were.
    const std::optional<Stamp>& picked() const { return picked_; }

private:
    std::optional<Stamp> picked_;
    DoorView* door_;
    QLineEdit* name_;
    NamesField* on_;
    QSpinBox* weight_;
    QCheckBox* turns_;
    QCheckBox* solid_;
};

}  // namespace tilewave
