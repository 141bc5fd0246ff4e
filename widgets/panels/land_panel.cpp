#include "widgets/panels/land_panel.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "core/text/wording.h"
#include "widgets/canvas/autotile_chart.h"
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

    auto* form = new QFormLayout(this);
    addField(*form, tr("Numbers"), rowOf(numbers));
    form->addRow(chart);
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
