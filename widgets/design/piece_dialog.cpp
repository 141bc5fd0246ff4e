#include "widgets/design/piece_dialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "core/document/site_reading.h"
#include "core/engine/design/placer_fields.h"
#include "widgets/controls/form.h"
#include "widgets/design/door_view.h"
#include "widgets/design/names_field.h"
#include "widgets/design/sheet_picker.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

PieceDialog::PieceDialog(const ToolState& toolState, const Piece& piece, const Stamp& stamp,
                         QWidget* parent)
    : QDialog(parent),
      door_(new DoorView),
      name_(control<QLineEdit>("pieceName", tr("Other layers can ask to be near it by this name"))),
      on_(new NamesField(toolState.document(), "pieceGround",
                         tr("The ground that it needs under every cell"), tr("Any open ground"),
                         NamesField::Takes::Several)),
      weight_(control<QSpinBox>("pieceWeight",
                                tr("How often it comes, against the layer's other pieces"))),
      turns_(control<QCheckBox>("pieceTurns", tr("Copies may lie any of four ways round"),
                                tr("May be turned"))),
      solid_(control<QCheckBox>("pieceSolid",
                                tr("Markers are placed so that it is in nobody's way"),
                                tr("Blocks the way"))) {
    setWindowTitle(tr("Piece"));
    on_->setMinimumContentsLength(int(on_->itemText(0).size()));
    const Document& document = toolState.document();
    door_->showPiece(stamp, piece.door);
    name_->setText(QString::fromStdString(piece.name));
    on_->showNames(namesBeneath(document.project(), document.active().id).grounds, piece.on);
    weight_->setRange(0, mostCopies);
    weight_->setValue(piece.weight);
    turns_->setChecked(piece.turns);
    solid_->setChecked(piece.isSolid);

    auto* form = new QFormLayout;
    addField(*form, tr("Name"), name_);
    addField(*form, tr("Stands on"), on_);
    addField(*form, tr("Weight"), weight_);
    addField(*form, {}, turns_);
    addField(*form, {}, solid_);
    auto* details = new QWidget;
    QDialogButtonBox* buttons =
        dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    withoutMargins(
        boxLayout<QVBoxLayout>(
            details,
            {wrappedLabel(tr("If a road should lead to it, click its door.")), door_, buttons},
            {door_}))
        ->insertLayout(2, form);
    auto* picker = new SheetPicker(toolState, tr("Drag over the tiles of one piece."));
    boxLayout<QHBoxLayout>(this, {picker, details}, {picker});

    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(!stamp.parts.empty());
    connect(picker, &SheetPicker::picked, this, [this, ok](const Stamp& tiles) {
        picked_ = tiles;
        door_->showPiece(tiles, {});
        ok->setEnabled(true);
    });
}

Piece PieceDialog::piece() const {
    return {.name = name_->text().toStdString(),
            .weight = weight_->value(),
            .turns = turns_->isChecked(),
            .isSolid = solid_->isChecked(),
            .door = door_->door(),
            .on = on_->names()};
}

}  // namespace tilewave
