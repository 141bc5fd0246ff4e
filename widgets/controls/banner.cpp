#include "widgets/controls/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "widgets/controls/icons.h"
#include "widgets/controls/tile_caption.h"

namespace tilewave {

Banner::Banner(const char* name, QWidget* parent)
    : QFrame(parent), picture_(new QLabel), text_(new QLabel), offers_(new QVBoxLayout) {
    setObjectName(name);
    setCursor(Qt::ArrowCursor);
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setMinimumWidth(1);  // a long path must not widen the window

    auto* close = new QToolButton;
    close->setIcon(iconOf(Glyph::Close));
    close->setAutoRaise(true);
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(close, &QToolButton::clicked, this, &Banner::dismissed);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 6, 6);
    layout->addWidget(picture_);
    layout->addWidget(text_, 1);
    layout->addLayout(offers_);
    layout->addWidget(close, 0, Qt::AlignTop);
    hide();
}

void Banner::showNotice(const Notice& notice, const Source* source) {
    for (QPushButton* former : findChildren<QPushButton*>()) {
        former->hide();
        former->deleteLater();  // this may be running inside the button's own click
    }
    for (const Offer& offer : notice.offers) {
        auto* button = new QPushButton(QString(offer.label).replace(u'&', "&&"));
        connect(button, &QPushButton::clicked, this, offer.take);
        offers_->addWidget(button);
    }
    QPixmap picture = QPixmap::fromImage(notice.picture);
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture_->setPixmap(picture);
    picture_->setVisible(!picture.isNull());
    offers_->setDirection(picture.isNull() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    message_ = source != nullptr ? withCaptions(notice.text, *source) : notice.text;
    text_->setTextFormat(message_ == notice.text ? Qt::PlainText : Qt::RichText);
    text_->setText(message_ == notice.text ? message_ : withPictures(notice.text, *source, 24));
    setVisible(!notice.text.isEmpty());
}

QString Banner::message() const {
    return isHidden() ? QString() : message_;
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.fillRect(rect(), QColor(240, 160, 40, 60));
    painter.fillRect(0, 0, 4, height(), QColor(232, 146, 24));
}

}  // namespace tilewave
