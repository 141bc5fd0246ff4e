#include "widgets/menus/gallery_menu.h"

#include <QListWidget>
#include <QWidgetAction>

#include "core/explain/thumbnail.h"
#include "core/sources/loading/load_source.h"
#include "widgets/controls/card_delegate.h"
#include "widgets/controls/form.h"

namespace tilewave {

GalleryMenu::GalleryMenu(const QString& title, QWidget* parent)
    : QMenu(title, parent), cards_(control<QListWidget>("gallery", {}, tr("Built-in sources"))) {
    constexpr int columns = 3;
    setObjectName("new");
    CardDelegate::install(*cards_, {160, 100});
    cards_->addItems(builtInTitles());
    cards_->setFrameShape(QFrame::NoFrame);
    cards_->setMouseTracking(true);
    cards_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    cards_->setFixedSize(
        columns * cards_->gridSize().width() + 2,
        (cards_->count() + columns - 1) / columns * cards_->gridSize().height() + 2);
    auto* action = new QWidgetAction(this);
    action->setDefaultWidget(cards_);
    addAction(action);

    connect(cards_, &QListWidget::entered, cards_, &QListWidget::setCurrentIndex);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(cards_, signal, this, [this](const QModelIndex& card) {
            for (QWidget* menu = this; menu->inherits("QMenu"); menu = menu->parentWidget())
                menu->hide();
            emit chosen(builtInNames()[card.row()]);
        });
    connect(this, &QMenu::aboutToShow, this, &GalleryMenu::drawThumbnails,
            Qt::SingleShotConnection);
}

void GalleryMenu::drawThumbnails() {
    for (int row = 0; row < cards_->count(); ++row)
        drawing_.enqueue(
            {}, [this, row, room = cards_->iconSize(), ratio = devicePixelRatioF()](Job& job) {
                Generator generator(loadBuiltIn(builtInNames()[row]));
                generator.settings.size = generator.model->is3d()       ? Extent{8, 8, 5}
                                          : generator.model->window > 1 ? Extent{53, 33}
                                          : generator.model->terrain    ? Extent{30, 19}
                                                                        : Extent{13, 8};
                return [this, row, picture = thumbnailOf(generator, room, ratio, job)] {
                    cards_->item(row)->setData(Qt::DecorationRole, QPixmap::fromImage(picture));
                };
            });
}

}  // namespace tilewave
