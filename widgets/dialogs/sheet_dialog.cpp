#include "widgets/dialogs/sheet_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPixmap>
#include <QPushButton>
#include <QSpinBox>

#include "core/engine/edit/shapes.h"
#include "core/files/input_error.h"
#include "core/render/autotile/board_art.h"
#include "core/render/autotile/sheet.h"
#include "core/render/autotile/sheet_guess.h"
#include "core/render/map_renderer.h"
#include "core/text/wording.h"
#include "widgets/controls/card_delegate.h"
#include "widgets/controls/form.h"

namespace tilewave {
namespace {

constexpr QSize sheetRoom(300, 150);
constexpr QSize sheetPreviewSize(176, 128);

std::array<QSpinBox*, 2> placeBoxes(const char* column, const char* row) {
    std::array boxes = {control<QSpinBox>(column, SheetDialog::tr("The column, counted from 0")),
                        control<QSpinBox>(row, SheetDialog::tr("The row, counted from 0"))};
    boxes[0]->setPrefix(SheetDialog::tr("column "));
    boxes[1]->setPrefix(SheetDialog::tr("row "));
    for (QSpinBox* box : boxes) {
        box->setMaximum(9999);
        box->setAccessibleName(box->toolTip());
    }
    return boxes;
}

Point valueOf(const std::array<QSpinBox*, 2>& boxes) {
    return {boxes[0]->value(), boxes[1]->value()};
}

/// Draws land that has every kind of edge and corner, and a lone cell. Safe on any thread.
QImage previewOf(std::shared_ptr<const Autotiles> tiles, qreal ratio) {
    static constexpr std::array rows = {"...........", ".####...#..", ".#####.....", ".##.#####..",
                                        ".#####..##.", "..####..##.", "...#.......", "..........."};
    const TileMap board =
        boardOf(regionWhere({11, 8}, [](Point at) { return rows[at.y][at.x] == '#'; }));
    const MapRenderer renderer(drawingOf(board, boardArtOf(std::move(tiles))),
                               std::round(16 * ratio));
    QImage picture = renderer.render(renderer.pixelsOf({0, 0, board.width(), board.height()}));
    picture.setDevicePixelRatio(ratio);
    return picture;
}

/// The sheet, fitted into `room`, with the tiles that the request takes from it outlined.
QPixmap markedSheet(const QImage& sheet, const std::optional<SheetRequest>& request, QSize room,
                    qreal ratio) {
    const QSize size = sheet.size().scaled(room * ratio, Qt::KeepAspectRatio).expandedTo({1, 1});
    const qreal scale = qreal(size.width()) / sheet.width();
    QPixmap picture(size);
    picture.fill(QColor(128, 128, 128, 60));
    QPainter painter(&picture);
    painter.drawImage(0, 0,
                      sheet.scaled(size, Qt::IgnoreAspectRatio,
                                   scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation));
    if (request) {
        const qreal tile = request->tileSize * scale;
        const auto outline = [&](Point corner, Extent tiles, const QColor& colour) {
            painter.setPen(QPen(colour, 2 * ratio));
            const QRectF box(corner.x * tile, corner.y * tile, tiles.width * tile,
                             tiles.height * tile);
            painter.drawRect((box & picture.rect()).adjusted(ratio, ratio, -ratio, -ratio));
        };
        const bool fillsRows = request->layout->form == Layout::Form::Sequence;
        outline(request->origin,
                fillsRows ? Extent{sheet.width(), sheet.height()} : request->layout->size,
                QColor(0xe0356b));
        if (request->water) outline(*request->water, {}, QColor(0x2f7fc4));
    }
    painter.end();
    picture.setDevicePixelRatio(ratio);
    return picture;
}

}  // namespace

SheetDialog::SheetDialog(QImage sheet, const SheetRequest& guess, QWidget* parent)
    : QDialog(parent),
      sheet_(std::move(sheet)),
      path_(guess.path),
      layouts_(control<QListWidget>("layouts", {}, tr("Layouts"))),
      tileSize_(control<QSpinBox>("tileSize", tr("A tile's width and height, in pixels"))),
      origin_(placeBoxes("originColumn", "originRow")),
      hasWater_(control<QCheckBox>("hasWater",
                                   tr("Without one, cells off the land are exported empty."),
                                   tr("The sheet has a tile for water"))),
      water_(placeBoxes("waterColumn", "waterRow")),
      picture_(new QLabel),
      verdict_(wrappedLabel()) {
    setWindowTitle(tr("The Layout of %1").arg(QFileInfo(path_).fileName()));
    layOut();
    layouts_->setCurrentRow(int(guess.layout - allLayouts().data()));
    origin_[0]->setValue(guess.origin.x);
    origin_[1]->setValue(guess.origin.y);

    for (QSpinBox* box : {tileSize_, origin_[0], origin_[1], water_[0], water_[1]})
        connect(box, &QSpinBox::valueChanged, this, &SheetDialog::readAll);
    connect(hasWater_, &QCheckBox::toggled, this, &SheetDialog::readAll);
    connect(layouts_, &QListWidget::currentRowChanged, this, &SheetDialog::showChoice);
    connect(layouts_, &QListWidget::itemDoubleClicked, use_, &QPushButton::click);
    readAll();
}

std::shared_ptr<const Autotiles> SheetDialog::tiles() const {
    return readings_.empty() ? nullptr : readings_.at(layouts_->currentRow()).tiles;
}

void SheetDialog::layOut() {
    CardDelegate::install(*layouts_, sheetPreviewSize);
    const QSize card = layouts_->gridSize();
    layouts_->setMinimumSize(4 * card.width() + 24, 2 * card.height() + 8);
    layouts_->addItems(layoutNames());
    tileSize_->setRange(0, std::min(sheet_.width(), sheet_.height()));
    tileSize_->setSpecialValueText(tr("The largest that fits"));
    picture_->setFixedSize(sheetRoom);
    picture_->setAlignment(Qt::AlignCenter);
    verdict_->setObjectName("verdict");
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    use_ = buttons->addButton(tr("Use This Layout"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout;
    addField(*form, tr("Tile size"), tileSize_);
    addField(*form, tr("Starts at"), rowOf({origin_[0], origin_[1]}));
    addField(*form, {}, hasWater_);
    addField(*form, tr("Water at"), rowOf({water_[0], water_[1]}));
    auto* grid = new QGridLayout(this);
    grid->addWidget(new QLabel(tr("Choose the layout whose coast runs on unbroken.")), 0, 0, 1, 2);
    grid->addWidget(layouts_, 1, 0, 1, 2);
    grid->addWidget(picture_, 2, 0);
    grid->addLayout(form, 2, 1, Qt::AlignVCenter);
    grid->addWidget(verdict_, 3, 0, 1, 2);
    grid->addWidget(buttons, 4, 0, 1, 2);
}

SheetDialog::Reading SheetDialog::read(const QImage& sheet, SheetRequest request, qreal ratio) {
    if (request.tileSize == 0)
        request.tileSize = likelyTileSize(sheet.size(), *request.layout, request.origin);
    if (request.tileSize == 0)
        return {{},
                {},
                tr("This layout does not fit the sheet. Give the tile size, or choose another.")};
    try {
        const auto tiles = std::make_shared<const Autotiles>(cutSheet(sheet, request));
        return {tiles, previewOf(tiles, ratio), describeMissingMasks(*tiles)};
    } catch (const InputError& error) {
        return {{}, {}, error.message()};
    }
}

void SheetDialog::readAll() {
    SheetRequest request{path_, nullptr, tileSize_->value(), valueOf(origin_)};
    if (hasWater_->isChecked()) request.water = valueOf(water_);
    for (QSpinBox* box : water_) box->setEnabled(hasWater_->isChecked());
    use_->setEnabled(false);
    reading_.start({}, [this, request, sheet = sheet_, ratio = devicePixelRatioF()](Job& job) {
        std::vector<Reading> readings;
        for (const Layout& layout : allLayouts()) {
            job.checkpoint();
            SheetRequest laidOut = request;
            laidOut.layout = &layout;
            readings.push_back(read(sheet, laidOut, ratio));
        }
        return [this, readings] { showReadings(readings); };
    });
}

void SheetDialog::showReadings(const std::vector<Reading>& readings) {
    readings_ = readings;
    for (int row = 0; row < layouts_->count(); ++row)
        layouts_->item(row)->setData(Qt::DecorationRole,
                                     QPixmap::fromImage(readings_[row].preview));
    showChoice();
}

void SheetDialog::showChoice() {
    if (readings_.empty() || layouts_->currentRow() < 0) return;
    const Reading& reading = readings_[layouts_->currentRow()];
    use_->setEnabled(reading.tiles && !reading_.isRunning());
    picture_->setPixmap(markedSheet(sheet_, reading.tiles ? reading.tiles->sheet : std::nullopt,
                                    sheetRoom, devicePixelRatioF()));
    verdict_->setText(!reading.problem.isEmpty() ? reading.problem
                                                 : tr("All %1 tiles are there, %2 pixels a side.")
                                                       .arg(masksOf(reading.tiles->kind).size())
                                                       .arg(reading.tiles->sheet->tileSize));
}

}  // namespace tilewave
