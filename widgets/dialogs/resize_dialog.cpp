#include "widgets/dialogs/resize_dialog.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QRadioButton>
#include <QSpinBox>

#include "widgets/controls/form.h"

namespace tilewave {

ResizeDialog::ResizeDialog(Extent size, QWidget* parent)
    : QDialog(parent),
      before_(size),
      width_(sideBox("resizeWidth", tr("Cells across"))),
      height_(sideBox("resizeHeight", tr("Cells down"))),
      anchors_(new QButtonGroup(this)) {
    setWindowTitle(tr("Resize the Map"));
    width_->setValue(size.width);
    height_->setValue(size.height);

    const QStringList places = {tr("Top left"),    tr("Top"),    tr("Top right"),
                                tr("Left"),        tr("Middle"), tr("Right"),
                                tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    auto* anchor = new QWidget;
    auto* grid = withoutMargins(new QGridLayout(anchor));
    for (int i = 0; i < places.size(); ++i) {
        auto* button = new QRadioButton(places[i]);
        anchors_->addButton(button, i);
        grid->addWidget(button, i / 3, i % 3);
    }
    anchors_->button(0)->setChecked(true);

    auto* form = new QFormLayout(this);
    addField(*form, tr("Size"), rowOf({width_, new QLabel(QChar(0xD7)), height_}));
    addField(*form, tr("Anchor"), anchor);
    form->addRow(
        wrappedLabel(tr("The cells stay at the anchor. New cells are empty, and those that do not "
                        "fit are cut off.")));
    form->addRow(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
}

Extent ResizeDialog::mapSize() const {
    width_->interpretText();
    height_->interpretText();
    return {width_->value(), height_->value(), before_.depth};
}

Point ResizeDialog::shift() const {
    const int anchor = anchors_->checkedId();
    return {(mapSize().width - before_.width) * (anchor % 3) / 2,
            (mapSize().height - before_.height) * (anchor / 3) / 2};
}

}  // namespace tilewave
