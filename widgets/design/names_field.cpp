#include "widgets/design/names_field.h"

#include "core/text/wording.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {

NamesField::NamesField(const Document& document, const char* name, const QString& toolTip,
                       QString none, Takes takes)
    : document_(document), none_(std::move(none)), takes_(takes) {
    setObjectName(name);
    setToolTip(toolTip);
    setAccessibleName(toolTip);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addItem(none_);
    connect(this, &QComboBox::activated, this, &NamesField::choose);
}

void NamesField::showNames(Names offered, Names chosen) {
    std::erase(chosen, "");
    for (const std::string& name : chosen)
        if (std::ranges::count(offered, name) == 0) offered.push_back(name);
    chosen_ = std::move(chosen);
    if (offered != offered_) {
        offered_ = std::move(offered);
        while (count() > 1) removeItem(count() - 1);
        for (const std::string& name : offered_) {
            const std::optional<Pin> pin =
                pinNamed(QString::fromStdString(name), document_.model());
            addItem(
                pin ? tilePicture(document_.source(), pin->tile, 16, devicePixelRatioF()) : QIcon(),
                captionOf(document_.source(), name));
        }
    }
    showChosen();
}

void NamesField::choose(int row) {
    if (takes_ == Takes::Several && row == 0) return;
    if (takes_ == Takes::One) chosen_.clear();
    if (row > 0 && std::erase(chosen_, offered_[row - 1]) == 0)
        chosen_.push_back(offered_[row - 1]);
    showChosen();
    emit edited();
}

/// With several names, the first row sums them up and the others are ticked.
void NamesField::showChosen() {
    QStringList ticked;
    int last = 0;
    for (int row = 1; row < count(); ++row) {
        const bool isChosen = std::ranges::count(chosen_, offered_[row - 1]) > 0;
        if (takes_ == Takes::Several)
            setItemData(row, isChosen ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
        if (!isChosen) continue;
        ticked << itemText(row);
        last = row;
    }
    if (takes_ == Takes::Several) setItemText(0, ticked.isEmpty() ? none_ : ticked.join(", "));
    setCurrentIndex(takes_ == Takes::Several ? 0 : last);
}

}  // namespace tilewave
