#include "widgets/panels/things_panel.h"

#include <map>

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>

#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/session/document.h"

namespace tilewave {
namespace {

constexpr int thingPixels = 72;
constexpr std::size_t mostListedThings = 500;

/// The cells round its first copy, as the example has them.
QPixmap thingPicture(const Source& source, const Thing& thing, qreal ratio) {
    const int pixels = qRound(thingPixels * ratio);
    const int side =
        std::clamp(pixels / std::max(thing.size.width, thing.size.height), 1, pixels / 3);
    const QPoint corner =
        (QPoint(pixels, pixels) - QPoint(thing.size.width, thing.size.height) * side) / 2;
    QPixmap picture(pixels, pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    std::map<TileId, QImage> tiles;
    forEachPoint(thing.size, [&](Point at) {
        const TileId tile = source.model.example->cells.at(thing.copies.front() + at);
        if (tile == TileId::None) return;
        if (!tiles.contains(tile)) tiles[tile] = source.art->portrait(tile, side);
        painter.drawImage(corner + QPoint(at.x, at.y) * side, tiles[tile]);
    });
    painter.end();
    picture.setDevicePixelRatio(ratio);
    return picture;
}

}  // namespace

ThingsPanel::ThingsPanel(Document& document)
    : document_(document),
      summary_(wrappedLabel()),
      list_(control<QListWidget>("things", {}, tr("Things"))),
      frequency_(control<QComboBox>("frequency",
                                    tr("How often the chosen things are wanted. One that is unique "
                                       "is not made again if the map has it already."))) {
    summary_->setForegroundRole(QPalette::PlaceholderText);
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setMinimumHeight(thingPixels);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setIconSize({thingPixels, thingPixels});
    list_->setGridSize({thingPixels + 12, thingPixels + 8 + fontMetrics().height()});
    frequency_->addItems(
        {tr("As in the example"), tr("Absent"), tr("Unique"), tr("Rarer"), tr("Commoner")});

    auto* form = withoutMargins(new QFormLayout);
    addField(*form, tr("How often"), frequency_);
    boxLayout<QVBoxLayout>(this, {summary_, list_}, {list_})->insertLayout(1, form);
    layout()->setContentsMargins(4, 4, 4, 4);

    connect(list_, &QListWidget::itemSelectionChanged, this, &ThingsPanel::showSettings);
    connect(frequency_, &QComboBox::activated, this, &ThingsPanel::apply);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible()) showSettings();
    });
}

void ThingsPanel::listExample() {
    const QSignalBlocker quiet(list_);
    listed_ = document_.model().example.maps;
    things_ = listed_ ? listThings(*listed_) : std::vector<ListedThing>();
    things_.resize(std::min(things_.size(), mostListedThings));
    list_->clear();
    for (const ListedThing& listed : things_) {
        auto* item = new QListWidgetItem(
            thingPicture(document_.source(), *listed.thing, devicePixelRatioF()), {}, list_);
        item->setToolTip(
            tr("%1, at %2 in the example").arg(labelOf(listed.thing->size), labelOf(listed.cell)));
    }
    summary_->setText(things_.empty()
                          ? tr("No things of several tiles were found in the example.")
                          : tr("These are kept whole. Click one to choose how often it comes."));
}

void ThingsPanel::showSettings() {
    if (listed_ != document_.model().example.maps) listExample();
    const auto& wishes = document_.settings().things;
    frequency_->setEnabled(!list_->selectedItems().isEmpty());
    frequency_->setCurrentIndex(0);
    for (int row = 0; row < list_->count(); ++row) {
        const auto wish = wishes.find(things_[row].thing->key);
        const int choice = wish == wishes.end() ? 0 : 1 + int(wish->second);
        list_->item(row)->setText(choice == 0 ? tr("× %1").arg(things_[row].copies)
                                              : frequency_->itemText(choice));
        if (list_->item(row)->isSelected()) frequency_->setCurrentIndex(choice);
    }
}

void ThingsPanel::apply(int row) {
    Settings settings = document_.settings();
    for (const QListWidgetItem* item : list_->selectedItems()) {
        const ThingKey key = things_[list_->row(item)].thing->key;
        if (row == 0)
            settings.things.erase(key);
        else
            settings.things[key] = Frequency(row - 1);
    }
    document_.setSettings(settings);
}

}  // namespace tilewave
