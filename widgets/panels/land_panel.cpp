#include "widgets/panels/land_panel.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "core/text/wording.h"
#include "widgets/canvas/autotile_chart.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

LandPanel::LandPanel(ToolState& toolState, const LandBoard& board, const LandActions& controls)
    : document_(toolState.document()) {
    auto* chart = new AutotileChart(board);
    connect(&toolState, &ToolState::cursorChanged, chart, [chart, &toolState] {
        if (const std::optional<Point> cell = toolState.cursorCell()) chart->setCell(*cell);
    });
    QList<QWidget*> numbers;
    for (QAction* action : controls.numbers) numbers << buttonFor(action);
    QLabel* hint = wrappedLabel(
        tr("Drag to paint land, and drag with the right button to erase it.\n\nA cell's number is "
           "the sum of its land neighbours, and picks its tile. With 4 bits, up is 1, right 2, "
           "down 4 and left 8. With 8 bits the corners count too, where both their sides are "
           "land."));
    hint->setForegroundRole(QPalette::PlaceholderText);

    const QString ofSquares = hint->text();
    const QString fourBits = controls.numbers[1]->text();
    auto* form = new QFormLayout(this);
    addField(*form, tr("Numbers"), rowOf(numbers));
    form->addRow(chart);
    addField(*form, tr("Grid"), createGrid());
    connectAndCall(&board, &LandBoard::replaced, this, [=, &board] {
        const bool isHexagonal = board.autotiles().isHexagonal();
        chart->setVisible(!isHexagonal);
        numbers.back()->setVisible(!isHexagonal);
        controls.numbers[1]->setText(isHexagonal ? tr("&6-bit") : fourBits);
        numbers[1]->setProperty("text", controls.numbers[1]->iconText());
        hint->setText(
            isHexagonal ? tr("Drag to paint land, and drag with the right button to erase it.\n\nA "
                             "hexagon's number is the sum of its land neighbours, and picks one of "
                             "64 tiles. Its six sides count 1, 2, 4, 8, 16 and 32, clockwise.")
                        : ofSquares);
    });
    addField(*form, tr("Size"), createSize());
    addField(*form, tr("Land"), rowOf({buttonFor(controls.mask), buttonFor(controls.clear)}));
    addField(*form, tr("Art"), createArtName());
    addField(*form, {}, rowOf({buttonFor(controls.sheet), buttonFor(controls.coast)}));
    addField(*form, {}, rowOf({checkBoxFor(controls.autotiling), checkBoxFor(controls.water)}));
    form->addRow(hint);
}

QWidget* LandPanel::createSize() {
    QSpinBox* width = sideBox("landWidth", tr("Width, in cells"));
    QSpinBox* height = sideBox("landHeight", tr("Height, in cells"));
    const auto show = [=, this] {
        const QSignalBlocker quietWidth(width);
        const QSignalBlocker quietHeight(height);
        const Extent size = document_.project().size;
        if (width->value() != size.width) width->setValue(size.width);
        if (height->value() != size.height) height->setValue(size.height);
    };
    const auto apply = [=, this] {
        const Extent size{width->value(), height->value()};
        document_.changeLand(tr("Resize Land"), [&](Land& land) {
            document_.project().requireResizable(size);
            land.cells = land.cells.reframed(size);
        });
        show();
    };
    for (QSpinBox* side : {width, height}) connect(side, &QSpinBox::valueChanged, this, apply);
    connect(&document_, &Document::changed, this, show);
    show();
    return rowOf({width, new QLabel(QChar(0xD7)), height});
}

QWidget* LandPanel::createGrid() {
    QComboBox* box =
        narrowBox("landGrid", tr("The shape of the cells. All the layers of a map share it."));
    const auto show = [=, this] {
        listGrids(
            *box,
            {{GridKind::Square}, {GridKind::Isometric}, {GridKind::Hex}, {GridKind::Hex, true}},
            document_.project().topology());
        box->setEnabled(document_.project().layers.size() == 1 && !document_.project().tiled);
    };
    connectAndCall(&document_, &Document::changed, this, show);
    connect(box, &QComboBox::currentIndexChanged, this, [=, this] {
        document_.changeLand(tr("Change Grid"), [&](Land& land) {
            land.tiles = std::make_shared<const Autotiles>(
                onGrid(*land.tiles, *gridNamed(box->currentData().toString()),
                       document_.active().title()));
        });
        show();
    });
    return box;
}

QWidget* LandPanel::createArtName() {
    QLabel* name = wrappedLabel();
    connectAndCall(&document_, &Document::changed, this, [this, name] {
        if (!document_.isOnLand()) return;
        const std::optional<SheetRequest>& sheet = document_.active().land->tiles->sheet;
        name->setText(
            sheet ? tr("%1 (%2)").arg(QFileInfo(sheet->path).fileName(), nameOf(*sheet->layout))
                  : tr("The built-in coast"));
    });
    return name;
}

}  // namespace tilewave
