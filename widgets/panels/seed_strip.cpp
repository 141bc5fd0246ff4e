#include "widgets/panels/seed_strip.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>

#include "core/engine/generation/generation.h"
#include "core/explain/thumbnail.h"
#include "widgets/controls/card_delegate.h"
#include "widgets/controls/form.h"

namespace tilewave {
namespace {

constexpr QSize thumbnailSize(90, 57);

/// Larger maps get thumbnails only when asked, since each costs as much as the map itself.
constexpr std::uint64_t mostBytesUnasked = std::uint64_t(8) << 20U;

}  // namespace

SeedStrip::SeedStrip(Document& document)
    : document_(document),
      list_(control<QListWidget>("seeds", tr("Other seeds. Click one to take it."),
                                 tr("Other seeds"))),
      more_(control<QToolButton>("moreSeeds", tr("Show the next seeds"), tr("More"))),
      shown_(document.generator()) {
    CardDelegate::install(*list_, thumbnailSize);
    list_->setWrapping(false);
    list_->setFixedHeight(list_->gridSize().height());
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->viewport()->setAutoFillBackground(false);
    boxLayout<QHBoxLayout>(this, {list_, more_}, {list_})->setContentsMargins(6, 0, 6, 2);

    settled_.setSingleShot(true);
    settled_.setInterval(300);
    settled_.callOnTimeout(this, &SeedStrip::drawMissing);
    connect(more_, &QToolButton::clicked, this, &SeedStrip::showMore);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(list_, signal, this, [this](const QModelIndex& card) { pick(card.row()); });
    connect(&document, &Document::changed, this, &SeedStrip::follow);
}

int SeedStrip::room() const {
    return std::max(1, list_->width() / list_->gridSize().width());
}

void SeedStrip::follow() {
    if (!isVisible()) return;
    Generator wanted = document_.generator();
    // Choosing a seed that is already in the strip does not scroll the strip.
    const std::uint64_t place = wanted.settings.seed - shown_.settings.seed;
    if (place < std::uint64_t(room())) wanted.settings.seed = shown_.settings.seed;
    if (!wanted.asksTheSameAs(shown_) || wanted.source != shown_.source ||
        wanted.smooth != shown_.smooth || list_->count() != room()) {
        shown_ = std::move(wanted);
        list();
        const bool isCheap = workingMemory(*shown_.model, shown_.settings.size) <= mostBytesUnasked;
        more_->setText(isCheap ? tr("More") : tr("Show"));
        if (isCheap) settled_.start();
    }
    list_->setCurrentRow(int(document_.settings().seed - shown_.settings.seed));
}

void SeedStrip::list() {
    drawing_.abandon();
    settled_.stop();
    drawn_ = 0;
    list_->clear();
    for (int i = 0; i < room(); ++i) list_->addItem(QString::number(shown_.settings.seed + i));
}

void SeedStrip::drawMissing() {
    if (drawing_.isRunning()) return;
    for (int row = drawn_; row < list_->count(); ++row) {
        Generator generator = shown_;
        generator.settings.seed += row;
        drawing_.enqueue(
            tr("Trying other seeds"), [=, this, ratio = devicePixelRatioF()](Job& job) {
                return [this, row, picture = thumbnailOf(generator, thumbnailSize, ratio, job)] {
                    QListWidgetItem* card = list_->item(row);
                    card->setData(Qt::DecorationRole, QPixmap::fromImage(picture));
                    if (picture.isNull()) card->setText(tr("%1: no map").arg(card->text()));
                    drawn_ = row + 1;
                };
            });
    }
}

void SeedStrip::showMore() {
    more_->setText(tr("More"));
    if (drawn_ > 0) {
        shown_.settings.seed += list_->count();
        list();
    }
    drawMissing();
}

void SeedStrip::pick(int row) {
    Settings settings = document_.settings();
    settings.seed = shown_.settings.seed + row;
    document_.setSettings(settings);
    follow();  // a locked layer has kept its seed
}

}  // namespace tilewave
