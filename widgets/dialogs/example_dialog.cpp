#include "widgets/dialogs/example_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

#include "core/formats/tiled/scene.h"
#include "core/render/3d/painter_3d.h"
#include "core/text/wording.h"
#include "widgets/canvas/map_view.h"
#include "widgets/controls/card_delegate.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {

/// One floor from above, with the one under it faint.
class ExamplePlan final : public MapView {
public:
    ExamplePlan(const TileMap& cells, const Art3d& art) : cells_(cells), art_(art) {
        setPointing(true);
        const QVector3D box = art.space().boxSize();
        setMapSize({cells.width(), cells.height()}, art.tileSize(), box.z() / box.x(),
                   Scene::onGrid(art.space().grid(), {64, 64}).layoutOf(cells.extent()));
    }

    int floor = 0;

private:
    void drawForeground(QPainter* painter, const QRectF& /*rect*/) override {
        painter->fillRect(cellLayout().boundsOf({0, 0, cells_.width(), cells_.height()}),
                          QColor(0x1c2433));
        painter->setPen(QPen(QColor(128, 128, 128, 120), 0));
        forEachPoint({cells_.width(), cells_.height()}, [&](Point at) {
            const QRectF box(cellLayout().cornerOf(at), QSizeF(1, 1));
            for (at.z = std::max(0, floor - 1); at.z <= floor; ++at.z) {
                painter->setOpacity(at.z < floor ? 0.3 : 1);
                if (cells_.at(at) != TileId::None)
                    painter->drawImage(box, pictureOf(cells_.at(at)));
            }
            painter->drawPolygon(cellLayout().outlineOf(at));
        });
    }

    const QImage& pictureOf(TileId tile) {
        QImage& picture = pictures_[tile];
        return picture.isNull() ? picture = art_.draw(tile, 0, 2 * art_.tileSize()) : picture;
    }

    const TileMap& cells_;
    const Art3d& art_;
    std::map<TileId, QImage> pictures_;
};

ExampleDialog::ExampleDialog(std::shared_ptr<const Source> source, QWidget* parent)
    : QDialog(parent),
      source_(std::move(source)),
      tiles_(source_->model.tiles),
      cells_({8, 8, 6}, TileId::None),
      preview_(new QLabel) {
    setWindowTitle(tr("Teach by Example"));
    if (const NamedMap old = source_->request.kit.value_or(KitRecipe()).example;
        !old.cells.values().empty()) {
        std::ranges::copy_if(old.tiles, std::back_inserter(tiles_), [this](const Tile& tile) {
            return std::ranges::count(tiles_, tile) == 0;
        });
        cells_ = cellsInTermsOf(old, tiles_, {});
    }
    art_ = std::make_shared<Art3d>(source_->shapes->set(), tiles_);
    plan_ = new ExamplePlan(cells_, *art_);
    plan_->setObjectName("examplePlan");
    plan_->setAccessibleName(tr("Example"));
    preview_->setFixedSize(340, 340);
    auto* floor =
        control<QSpinBox>("exampleFloor", tr("The floor to place modules on"), tr("Floor"));
    floor->setRange(0, cells_.extent().depth - 1);
    auto* buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* row = new QHBoxLayout;
    row->addWidget(createPalette());
    row->addWidget(plan_, 1);
    auto* side = new QVBoxLayout;
    side->addWidget(rowOf({new QLabel(tr("Floor")), floor}));
    side->addWidget(preview_, 1);
    row->addLayout(side);
    auto* column = new QVBoxLayout(this);
    column->addWidget(wrappedLabel(tr(
        "Modules that touch here may always do so, however they are turned. A cell that you leave "
        "teaches nothing on the lowest floor, and is empty above it. The right button erases.")));
    column->addLayout(row, 1);
    column->addWidget(buttons);
    resize(1100, 560);

    connect(plan_, &MapView::pressed, this, [this](QPoint cell, Qt::MouseButton button) {
        erases_ = button == Qt::RightButton;
        place(cell);
    });
    connect(plan_, &MapView::dragged, this, &ExampleDialog::place);
    connect(floor, &QSpinBox::valueChanged, this, [this](int number) {
        plan_->floor = number;
        showExample();
    });
    showExample();
}

QWidget* ExampleDialog::createPalette() {
    constexpr int pictureSize = 56;
    auto* list = control<QListWidget>("exampleModules", {}, tr("Modules to place"));
    CardDelegate::install(*list, {pictureSize, pictureSize}, fontMetrics().averageCharWidth() * 22);
    list->setFixedWidth(2 * list->gridSize().width() + 24);
    for (std::size_t i = 0; i < source_->model.tiles.size(); ++i) {
        auto* item = new QListWidgetItem(labelOf(tiles_[i]), list);
        item->setToolTip(plainTip(item->text()));
        item->setData(Qt::DecorationRole,
                      tilePicture(*source_, tileAt(i), pictureSize, devicePixelRatioF()));
    }
    list->setCurrentRow(0);
    connect(list, &QListWidget::currentRowChanged, this,
            [this](int row) { brush_ = tileAt(std::max(row, 0)); });
    return list;
}

NamedMap ExampleDialog::example() const {
    NamedMap example{{}, cells_};
    for (TileId& tile : example.cells.values()) {
        if (tile == TileId::None) continue;
        const Tile& own = tiles_[index(tile)];
        tile = tileAt(std::ranges::find(example.tiles, own) - example.tiles.begin());
        if (index(tile) == example.tiles.size()) example.tiles.push_back(own);
    }
    return example.tiles.empty() ? NamedMap() : example;
}

void ExampleDialog::place(QPoint cell) {
    const Point at{cell.x(), cell.y(), plan_->floor};
    const TileId tile = erases_ ? TileId::None : brush_;
    if (cells_.extent().contains(at) && std::exchange(cells_.at(at), tile) != tile) showExample();
}

void ExampleDialog::showExample() {
    QImage picture = pictureOf3dMap(*art_, cells_, art_->space().grid(),
                                    preview_->size() * devicePixelRatioF(), {});
    picture.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(QPixmap::fromImage(picture));
    plan_->viewport()->update();
}

}  // namespace tilewave
