#include "widgets/dialogs/extend_dialog.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include "widgets/controls/form.h"
#include "widgets/session/extension.h"

namespace tilewave {

ExtendDialog::ExtendDialog(EditQueue& edits, Extent size, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Extend the Map"));
    auto* result = new QLabel;
    result->setAlignment(Qt::AlignCenter);
    result->setFrameShape(QFrame::StyledPanel);
    result->setMinimumSize(130, 80);
    auto* buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(tr("Extend"), QDialogButtonBox::AcceptRole);
    const auto showResult = [=, this] {
        const Margins more = margins();
        result->setText(tr("%1 × %2")
                            .arg(size.width + more.west + more.east)
                            .arg(size.height + more.north + more.south));
        accept->setEnabled(more.north + more.east + more.south + more.west > 0);
    };

    auto* grid = new QGridLayout(this);
    grid->addWidget(new QLabel(tr("The cells that are there stay, and new ones join them.")), 0, 0,
                    1, 3);
    grid->addWidget(result, 2, 1);
    grid->addWidget(buttons, 4, 0, 1, 3);
    const std::array<std::tuple<const char*, QString, QPoint>, 4> places = {
        {{"north", tr("Above: "), {1, 1}},
         {"east", tr("Right: "), {2, 2}},
         {"south", tr("Below: "), {1, 3}},
         {"west", tr("Left: "), {0, 2}}}};
    for (std::size_t i = 0; i < places.size(); ++i) {
        const auto& [name, label, place] = places[i];
        sides_[i] = sideBox(name, tr("Cells to add on this side"));
        sides_[i]->setMinimum(0);
        sides_[i]->setValue(0);
        sides_[i]->setPrefix(label);
        sides_[i]->setKeyboardTracking(true);
        grid->addWidget(sides_[i], place.y(), place.x());
        connect(sides_[i], &QSpinBox::valueChanged, this, showResult);
    }
    showResult();
    sides_.front()->setFocus();

    connect(this, &QDialog::accepted, &edits,
            [this, &edits] { submitExtension(edits, margins()); });
}

Margins ExtendDialog::margins() const {
    return {sides_[0]->value(), sides_[1]->value(), sides_[2]->value(), sides_[3]->value()};
}

}  // namespace tilewave
