#include "widgets/menus/gallery_menu.h"

#include <QListWidget>
#include <QWidgetAction>

#include "core/explain/thumbnail.h"
#include "core/project/built_in_projects.h"
#include "core/sources/loading/load_source.h"
#include "widgets/controls/card_delegate.h"
#include "widgets/controls/form.h"

namespace tilewave {
namespace {

QImage cardPicture(const QString& name, QSize room, qreal ratio, Job& job) {
    if (builtInProjectNames().contains(name))
        return thumbnailOf(builtInProject(name, job), room, ratio, job);
    Generator generator(loadBuiltIn(name));
    generator.settings.size = generator.model->is3d()       ? Extent{8, 8, 5}
                              : generator.model->window > 1 ? Extent{53, 33}
                              : generator.model->hasRungs() ? Extent{30, 19}
                                                            : Extent{13, 8};
    return thumbnailOf(generator, room, ratio, job);
}

}  // namespace

GalleryMenu::GalleryMenu(const QString& title, Cards cards, QWidget* parent)
    : QMenu(title, parent),
      names_(builtInNames()),
      cards_(control<QListWidget>("gallery", {}, tr("Built-in sources"))) {
    constexpr int columns = 4;
    setObjectName("new");
    CardDelegate::install(*cards_, {160, 100});
    cards_->addItems(builtInTitles());
    if (cards == Cards::ProjectsToo) {
        names_ << builtInProjectNames();
        cards_->addItems(builtInProjectTitles());
    }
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
            emit chosen(names_[card.row()]);
        });
    connect(this, &QMenu::aboutToShow, this, &GalleryMenu::drawThumbnails,
            Qt::SingleShotConnection);
}

void GalleryMenu::drawThumbnails() {
    for (int row = 0; row < cards_->count(); ++row)
        drawing_.enqueue({}, [this, row, name = names_[row], room = cards_->iconSize(),
                              ratio = devicePixelRatioF()](Job& job) {
            return [this, row, picture = cardPicture(name, room, ratio, job)] {
                cards_->item(row)->setData(Qt::DecorationRole, QPixmap::fromImage(picture));
            };
        });
}

}  // namespace tilewave
