#include "widgets/design/sheet_picker.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "widgets/controls/form.h"
#include "widgets/panels/sheet_palette.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

SheetPicker::SheetPicker(const ToolState& toolState, const QString& hint) {
    const Scene scene = toolState.document().project().tiled->scene;
    QComboBox* tilesets = narrowBox("pickerTilesets", tr("The map's tilesets"), tr("Tileset"));
    for (const TilesetList::Entry& entry : scene.tilesets.entries())
        tilesets->addItem(entry.set->name(), entry.first);
    tilesets->setCurrentIndex(std::max(0, tilesets->findData(toolState.sheet())));
    auto* sheet = new SheetPalette;
    sheet->setObjectName("pickerSheet");
    sheet->setMinimumSize(QSize(26, 22) * fontMetrics().height());
    QLabel* label = wrappedLabel(
        tilesets->count() > 0 ? hint
                              : tr("The map has no tileset yet. Add one from the Tileset menu."));
    withoutMargins(boxLayout<QVBoxLayout>(this, {label, tilesets, sheet}, {sheet}));
    tilesets->setVisible(tilesets->count() > 1);

    connectAndCall(tilesets, &QComboBox::activated, sheet,
                   [=] { sheet->showTileset(scene, tilesets->currentData().toUInt()); });
    connect(sheet, &SheetPalette::picked, this, [this, sheet](const Stamp& stamp) {
        sheet->mark(stamp.gids());
        emit picked(stamp);
    });
}

void askForTiles(const ToolState& toolState, QWidget* window, const QString& title,
                 const QString& hint, const std::function<void(const Stamp&)>& then) {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(title);
    auto* picker = new SheetPicker(toolState, hint);
    QDialogButtonBox* buttons =
        dialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    boxLayout<QVBoxLayout>(dialog, {picker, buttons}, {picker});
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(false);
    const auto chosen = std::make_shared<Stamp>();
    QObject::connect(picker, &SheetPicker::picked, ok, [chosen, ok](const Stamp& stamp) {
        *chosen = stamp;
        ok->setEnabled(true);
    });
    openDialog(dialog, [chosen, then] { then(*chosen); });
}

}  // namespace tilewave
