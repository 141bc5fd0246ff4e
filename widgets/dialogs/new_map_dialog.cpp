#include "widgets/dialogs/new_map_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

#include "core/files/size_limits.h"
#include "core/text/wording.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"

namespace tilewave {

NewMapDialog::NewMapDialog(Sheet sheet, bool asksMapSize, QWidget* parent)
    : QDialog(parent),
      sheet_(std::move(sheet)),
      grid_(control<QComboBox>("newGrid", tr("The shape of the map's cells"))),
      width_(sideBox("newWidth", tr("Cells across"))),
      height_(sideBox("newHeight", tr("Cells down"))),
      tileWidth_(pixelBox("tileWidth", tr("Width, in pixels"), 1, sheet_.tileSize.width())),
      tileHeight_(pixelBox("tileHeight", tr("Height, in pixels"), 1, sheet_.tileSize.height())),
      margin_(pixelBox("sheetMargin", tr("Pixels round all the tiles"), 0, sheet_.guess.margin)),
      spacing_(pixelBox("sheetSpacing", tr("Pixels between tiles"), 0, sheet_.guess.spacing)),
      key_(control<QCheckBox>(
          "useKey", {}, tr("%1 is transparent").arg(QColor(sheet_.guess.key.value_or(0)).name()))),
      preview_(new QLabel),
      count_(new QLabel) {
    const bool isPicture = !sheet_.corner.isNull();
    setWindowTitle((asksMapSize ? tr("New Map from %1") : tr("Add %1"))
                       .arg(QFileInfo(sheet_.guess.path).fileName()));
    width_->setValue(40);
    height_->setValue(30);
    key_->setChecked(sheet_.guess.key.has_value());
    preview_->setFixedSize(440, 340);
    preview_->setAlignment(Qt::AlignCenter);

    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    const auto addRow = [&](const QString& label, QWidget* field, bool isShown) {
        addField(*form, label, field);
        form->setRowVisible(field, isShown);
    };
    addRow(tr("Map size"), rowOf({width_, new QLabel(QChar(0xD7)), height_}), asksMapSize);
    using enum GridKind;
    listGrids(*grid_, {{Square}, {Isometric}, {Staggered}, {Hex}, {Hex, true}},
              sheet_.guess.grid());
    addRow(tr("Grid"), grid_, asksMapSize);
    addRow(isPicture ? tr("Tile size") : tr("Cell size"),
           rowOf({tileWidth_, new QLabel(QChar(0xD7)), tileHeight_}), true);
    addRow(tr("Margin"), margin_, isPicture);
    addRow(tr("Spacing"), spacing_, isPicture);
    addRow({}, key_, key_->isChecked());
    addRow({}, count_, isPicture);
    QDialogButtonBox* buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    accept_ =
        buttons->addButton(asksMapSize ? tr("Create") : tr("Add"), QDialogButtonBox::AcceptRole);

    auto* row = new QWidget;
    withoutMargins(boxLayout<QHBoxLayout>(row, {fields, preview_}));
    boxLayout<QVBoxLayout>(this, {row, buttons});
    accept_->setDefault(true);
    preview_->setVisible(isPicture);
    showCut();
}

QSpinBox* NewMapDialog::pixelBox(const char* name, const QString& label, int least, int value) {
    auto* box = control<QSpinBox>(name, label, label);
    box->setRange(least, maxCellPixels);
    box->setValue(value);
    connect(box, &QSpinBox::valueChanged, this, &NewMapDialog::showCut);
    return box;
}

Extent NewMapDialog::mapSize() const {
    return {width_->value(), height_->value()};
}

QSize NewMapDialog::tileSize() const {
    return {tileWidth_->value(), tileHeight_->value()};
}

Scene NewMapDialog::cells() const {
    const Topology grid = *gridNamed(grid_->currentData().toString());
    // An isometric tile may be taller than its diamond, which is half as high as it is wide.
    const bool isDiamond = grid.kind == GridKind::Isometric || grid.kind == GridKind::Staggered;
    return Scene::onGrid(
        grid, isDiamond ? tileSize().boundedTo({maxCellPixels, (tileSize().width() + 1) / 2})
                        : tileSize());
}

Element NewMapDialog::tileset() const {
    return sheetElement(sheet_.guess.path, tileSize(), margin_->value(), spacing_->value(),
                        key_->isChecked() ? sheet_.guess.key : std::nullopt);
}

/// Shows the sheet's top left corner, large enough to see whether the lines fall between its tiles.
void NewMapDialog::showCut() {
    if (sheet_.corner.isNull()) return;
    const QSize pitch = tileSize() + QSize(spacing_->value(), spacing_->value());
    const auto fitting = [&](int length, int step) {
        return std::max(0, (length - margin_->value() + spacing_->value()) / step);
    };
    const Extent tiles{fitting(sheet_.size.width(), pitch.width()),
                       fitting(sheet_.size.height(), pitch.height())};
    count_->setText(tr("%1 × %2 tiles").arg(tiles.width).arg(tiles.height));
    accept_->setEnabled(tiles.cellCount() > 0);

    const QSizeF room = preview_->size();
    const double whole =
        std::min(room.width() / sheet_.size.width(), room.height() / sheet_.size.height());
    const double scale = std::max(whole, 24.0 / std::max(8, pitch.width()));
    QPixmap picture(
        (QSizeF(sheet_.corner.size()) * scale).boundedTo(room).toSize().expandedTo({1, 1}));
    picture.fill(QColor(0x8d949e));
    QPainter painter(&picture);
    painter.scale(scale, scale);
    painter.drawImage(0, 0, sheet_.corner);
    painter.setPen(QPen(QColor(0xff2d95), 0));
    const QSize seen = (room / scale).toSize();
    forEachPoint({std::min(tiles.width, seen.width() / pitch.width() + 1),
                  std::min(tiles.height, seen.height() / pitch.height() + 1)},
                 [&](Point tile) {
                     painter.drawRect(QRectF(QPointF(margin_->value() + tile.x * pitch.width(),
                                                     margin_->value() + tile.y * pitch.height()),
                                             tileSize()));
                 });
    painter.end();
    preview_->setPixmap(picture);
}

}  // namespace tilewave
